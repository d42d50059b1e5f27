import time

from sanic import Blueprint, json

health = Blueprint("health")


@health.get("/status")
async def status(request):
    time.sleep(2)  # want blocked-event-loop
    return json({"ok": True})
