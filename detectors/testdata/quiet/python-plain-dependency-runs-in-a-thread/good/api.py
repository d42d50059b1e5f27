import requests
from fastapi import Depends, FastAPI

app = FastAPI()


def current_rates():
    reply = requests.get("https://rates.example/latest", timeout=3)
    reply.raise_for_status()
    return reply.json()


@app.get("/rates")
async def rates(found=Depends(current_rates)):
    return found
