import logging
from collections.abc import Callable

from redis import Redis

log = logging.getLogger(__name__)


class SitemapJob:
    def __init__(self, redis: Redis, render: Callable[[str], int]):
        self._redis = redis
        self._render = render

    def run(self, site: str) -> bool:
        lock = self._redis.lock(f"sitemap:{site}")
        if not lock.acquire(blocking=False):  # want lock-without-expiry
            log.info("another node is rebuilding %s", site)
            return False
        try:
            log.info("%s: %d urls", site, self._render(site))
        finally:
            lock.release()
        return True
