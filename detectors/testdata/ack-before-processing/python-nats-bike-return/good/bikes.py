import asyncpg
from nats.js.client import JetStreamContext


async def listen(stream: JetStreamContext, pool: asyncpg.Pool):
    async def docked(event):
        await pool.execute("UPDATE bikes SET docked = true WHERE id = $1", event.data.decode())
        await event.ack()

    await stream.subscribe("bikes.docked", cb=docked, manual_ack=True)
