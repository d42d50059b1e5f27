import time

from quart import Quart

app = Quart(__name__)


@app.get("/status")
async def status():
    time.sleep(2)  # want blocked-event-loop
    return {"ok": True}
