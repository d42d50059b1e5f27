import asyncio
import httpx
import itertools
from fastapi import FastAPI

app = FastAPI()
c = httpx.AsyncClient()
@app.post("/p")
async def many(urls: list[str]):
    for part in itertools.batched(urls, 10):
        for r in await asyncio.gather(*(c.get(u) for u in part)):
            r.raise_for_status()
