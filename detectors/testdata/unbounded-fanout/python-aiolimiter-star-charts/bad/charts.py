import asyncio

import httpx


async def chart(client: httpx.AsyncClient, star):
    reply = await client.get(f"https://charts.example.com/{star['id']}")
    reply.raise_for_status()
    return reply.json()


async def chart_all(client: httpx.AsyncClient, stars):
    return await asyncio.gather(*(chart(client, star) for star in stars))  # want unbounded-fanout
