from itertools import count

from app.schemas import Bookmark, BookmarkCreate


class Shelf:
    """Everyone's bookmarks, in memory."""

    def __init__(self) -> None:
        self._ids = count(1)
        self._bookmarks: dict[int, Bookmark] = {}

    async def add(self, username: str, draft: BookmarkCreate) -> Bookmark:
        bookmark = Bookmark(id=next(self._ids), username=username, **draft.model_dump())
        self._bookmarks[bookmark.id] = bookmark
        return bookmark

    async def owned_by(self, username: str) -> list[Bookmark]:
        return [bookmark for bookmark in self._bookmarks.values() if bookmark.username == username]


_shelf = Shelf()


def get_shelf() -> Shelf:
    return _shelf
