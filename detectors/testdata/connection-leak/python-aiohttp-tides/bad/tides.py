import aiohttp


async def tide_table(url):
    session = aiohttp.ClientSession(raise_for_status=True)  # want connection-leak
    reply = await session.get(url)
    return await reply.json()
