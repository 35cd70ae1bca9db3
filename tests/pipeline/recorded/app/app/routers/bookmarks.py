from fastapi import APIRouter, Depends

from app.auth import current_username
from app.schemas import Bookmark, BookmarkCreate
from app.services.shelf import Shelf, get_shelf

router = APIRouter(prefix="/bookmarks")


@router.post("", status_code=201)
async def add_bookmark(
    draft: BookmarkCreate, username: str = Depends(current_username), shelf: Shelf = Depends(get_shelf)
) -> Bookmark:
    return await shelf.add(username, draft)


@router.get("")
async def list_bookmarks(
    username: str = Depends(current_username), shelf: Shelf = Depends(get_shelf)
) -> list[Bookmark]:
    return await shelf.owned_by(username)
