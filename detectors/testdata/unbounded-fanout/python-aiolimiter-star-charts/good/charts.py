import asyncio

import httpx
from aiolimiter import AsyncLimiter

pace = AsyncLimiter(5, 1)


async def chart(client: httpx.AsyncClient, star):
    async with pace:
        reply = await client.get(f"https://charts.example.com/{star['id']}")
    reply.raise_for_status()
    return reply.json()


async def chart_all(client: httpx.AsyncClient, stars):
    return await asyncio.gather(*(chart(client, star) for star in stars))
