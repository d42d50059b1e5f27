from functools import lru_cache

import requests
from fastapi import FastAPI

app = FastAPI()


@lru_cache(maxsize=1)
def issuer_keys():
    reply = requests.get("https://issuer.example/keys", timeout=3)
    reply.raise_for_status()
    return reply.json()


@app.get("/keys")
async def keys():
    return issuer_keys()
