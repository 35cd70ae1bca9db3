def test_a_token_is_required(client):
    assert client.get("/bookmarks").status_code in (401, 403)


def test_users_see_only_their_own_bookmarks(client, sign_in):
    sign_in("first")
    created = client.post("/bookmarks", json={"url": "https://example.com", "title": "Example"})
    assert created.status_code == 201
    assert client.get("/bookmarks").json() == [created.json()]
    sign_in("second")
    assert client.get("/bookmarks").json() == []
