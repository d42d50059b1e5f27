import httpx
from fastapi import FastAPI

app = FastAPI()
viewers = {}


@app.post("/leave")
async def leave(stream: str):
    count = viewers.get(stream, 1) - 1
    if count == 0:
        viewers.pop(stream, None)
        async with httpx.AsyncClient() as client:
            reply = await client.delete(f"https://relay.example/{stream}")
            reply.raise_for_status()
    else:
        viewers[stream] = count
