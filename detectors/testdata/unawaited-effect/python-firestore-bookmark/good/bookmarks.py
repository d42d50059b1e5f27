from fastapi import FastAPI
from google.cloud import firestore

app = FastAPI()
store = firestore.AsyncClient()


@app.put("/readers/{reader}/bookmark")
async def keep_place(reader: str, page: int):
    await store.collection("bookmarks").document(reader).set({"page": page})
