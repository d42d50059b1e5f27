import asyncio

from litestar import get


@get("/status")
async def status():
    await asyncio.sleep(2)
    return {"ok": True}
