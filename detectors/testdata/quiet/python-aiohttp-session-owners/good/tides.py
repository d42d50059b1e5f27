import aiohttp


class Tides:
    def __init__(self):
        self.session = aiohttp.ClientSession(raise_for_status=True)

    async def table(self, url):
        return await (await self.session.get(url)).json()


async def closed_by_hand(url):
    session = aiohttp.ClientSession(raise_for_status=True)
    try:
        return await (await session.get(url)).json()
    finally:
        await session.close()
