import asyncio
import logging
import random

import httpx

log = logging.getLogger(__name__)
TRANSIENT = frozenset({429, 502, 503, 504})


class VatRegistry:
    max_attempts = 4

    def __init__(self, client: httpx.AsyncClient):
        self.client = client

    async def trader(self, country: str, number: str) -> dict:
        attempt = 0
        while True:
            attempt += 1
            try:
                response = await self.client.get(f"/traders/{country}/{number}", timeout=5)
                response.raise_for_status()
                return response.json()
            except httpx.HTTPStatusError as exc:
                if exc.response.status_code not in TRANSIENT or attempt >= self.max_attempts:
                    raise
                log.info("registry answered %s, trying again", exc.response.status_code)
                await asyncio.sleep(2**attempt * random.uniform(0.2, 0.6))
