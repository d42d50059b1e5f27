import asyncio

from sanic import Blueprint, json

health = Blueprint("health")


@health.get("/status")
async def status(request):
    await asyncio.sleep(2)
    return json({"ok": True})
