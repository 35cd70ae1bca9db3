import pytest
from fastapi.testclient import TestClient

from app.auth import current_username
from app.main import app
from app.services.shelf import Shelf, get_shelf


@pytest.fixture
def client():
    shelf = Shelf()
    app.dependency_overrides[get_shelf] = lambda: shelf
    yield TestClient(app)
    app.dependency_overrides.clear()


@pytest.fixture
def sign_in():
    def as_user(username):
        app.dependency_overrides[current_username] = lambda: username

    return as_user
