from pydantic import BaseModel


class BookmarkCreate(BaseModel):
    url: str
    title: str


class Bookmark(BookmarkCreate):
    id: int
    username: str
