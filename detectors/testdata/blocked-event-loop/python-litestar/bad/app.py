import time

from litestar import get


@get("/status")
async def status():
    time.sleep(2)  # want blocked-event-loop
    return {"ok": True}
