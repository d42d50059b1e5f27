import hmac
import os

from fastapi import APIRouter, Header, HTTPException, Request
from pydantic import BaseModel

router = APIRouter()
GANTRY_TOKEN = os.environ["GANTRY_TOKEN"]


class Crossing(BaseModel):
    event_id: str
    tag_id: str
    toll_cents: int


@router.post("/webhooks/gantry", status_code=204)
async def gantry_webhook(crossing: Crossing, request: Request, x_gantry_token: str = Header()):
    if not hmac.compare_digest(x_gantry_token, GANTRY_TOKEN):
        raise HTTPException(401)
    async with request.app.state.pool.acquire(timeout=3) as conn, conn.transaction():
        fresh = await conn.fetchval(
            "INSERT INTO gantry_events (id) VALUES ($1) ON CONFLICT DO NOTHING RETURNING id", crossing.event_id
        )
        if fresh is None:
            return
        await conn.execute(
            "INSERT INTO toll_accounts (tag_id, owed_cents) VALUES ($1, $2) "
            "ON CONFLICT (tag_id) DO UPDATE SET owed_cents = toll_accounts.owed_cents + $2",
            crossing.tag_id,
            crossing.toll_cents,
        )
