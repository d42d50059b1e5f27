import hmac
import os

from cachetools import TTLCache
from fastapi import APIRouter, Header, HTTPException, Request
from pydantic import BaseModel

router = APIRouter()
GANTRY_TOKEN = os.environ["GANTRY_TOKEN"]
recent_events = TTLCache(maxsize=100_000, ttl=86_400)


class Crossing(BaseModel):
    event_id: str
    tag_id: str
    toll_cents: int


@router.post("/webhooks/gantry", status_code=204)
async def gantry_webhook(crossing: Crossing, request: Request, x_gantry_token: str = Header()):
    if not hmac.compare_digest(x_gantry_token, GANTRY_TOKEN):
        raise HTTPException(401)
    if crossing.event_id in recent_events:  # want in-memory-dedup
        return
    async with request.app.state.pool.acquire(timeout=3) as conn, conn.transaction():
        await conn.execute(
            "INSERT INTO toll_accounts (tag_id, owed_cents) VALUES ($1, $2) "
            "ON CONFLICT (tag_id) DO UPDATE SET owed_cents = toll_accounts.owed_cents + $2",
            crossing.tag_id,
            crossing.toll_cents,
        )
    recent_events[crossing.event_id] = True
