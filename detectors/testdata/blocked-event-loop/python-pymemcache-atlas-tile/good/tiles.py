from pymemcache.client.base import Client
from fastapi import FastAPI

app = FastAPI()
memcached = Client("memcached", timeout=2)


@app.post("/tiles")
def redraw(region: str):
    memcached.delete(f"tiles:{region}")
