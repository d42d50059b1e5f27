import asyncio

from ninja import NinjaAPI

api = NinjaAPI()


@api.get("/status")
async def status(request):
    await asyncio.sleep(2)
    return {"ok": True}
