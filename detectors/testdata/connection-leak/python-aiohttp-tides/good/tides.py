import aiohttp


async def tide_table(url):
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        reply = await session.get(url)
        return await reply.json()
