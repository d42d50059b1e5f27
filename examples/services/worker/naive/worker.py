"""Sends a receipt for each job in a Redis list."""

import json
import logging
import os
import random
import time

import redis
import requests

MAILER_URL = os.environ["MAILER_URL"]
ATTEMPTS = 5

log = logging.getLogger("worker")
queue = redis.Redis.from_url(os.environ["REDIS_URL"], socket_timeout=5)


def send_receipt(job):
    for attempt in range(ATTEMPTS):
        try:
            reply = requests.post(
                f"{MAILER_URL}/messages",
                json={"to": job["to"], "order_id": job["order_id"]},
                headers={"Idempotency-Key": job["id"]},
                timeout=2,
            )
            if reply.status_code < 500:
                break
        except (requests.ConnectionError, requests.Timeout):
            if attempt == ATTEMPTS - 1:
                raise
        time.sleep(random.uniform(0, 0.1 * 2**attempt))
    reply.raise_for_status()


def main():
    while True:
        popped = queue.blpop("jobs", timeout=1)
        if popped is None:
            continue
        _, raw = popped
        try:
            send_receipt(json.loads(raw))
        except Exception:
            log.exception("setting aside job %r", raw)
            queue.rpush("jobs:dead", raw)


if __name__ == "__main__":
    main()
