import random
import time

from redis import Redis, WatchError


class Contended(Exception):
    pass


def spend(redis: Redis, card: str, cents: int) -> bool:
    key = f"laundry:{card}"
    for attempt in range(5):
        with redis.pipeline() as pipe:
            try:
                pipe.watch(key)
                balance = int(pipe.get(key) or 0)
                if balance < cents:
                    return False
                pipe.multi()
                pipe.set(key, balance - cents)
                pipe.execute()
                return True
            except WatchError as error:
                if "ConnectionError" in str(error):
                    raise
                time.sleep(random.uniform(0, 0.02 * 2**attempt))
    raise Contended(card)
