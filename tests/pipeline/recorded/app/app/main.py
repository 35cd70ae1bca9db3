from fastapi import FastAPI

from app.routers import bookmarks

app = FastAPI(title="Bookmarks")
app.include_router(bookmarks.router)
