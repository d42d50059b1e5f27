import time

from ninja import NinjaAPI

api = NinjaAPI()


@api.get("/status")
async def status(request):
    time.sleep(2)  # want blocked-event-loop
    return {"ok": True}
