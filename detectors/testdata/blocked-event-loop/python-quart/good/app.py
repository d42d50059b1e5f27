import asyncio

from quart import Quart

app = Quart(__name__)


@app.get("/status")
async def status():
    await asyncio.sleep(2)
    return {"ok": True}
