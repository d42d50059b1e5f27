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
    # There is one worker, so whatever is still active was cut short by a crash.
    while queue.lmove("jobs:active", "jobs", "RIGHT", "LEFT"):
        log.warning("took back an unfinished job")

    while True:
        # The job stays in Redis until it is done.
        raw = queue.blmove("jobs", "jobs:active", 1, "LEFT", "RIGHT")
        if raw is None:
            continue
        try:
            send_receipt(json.loads(raw))
        except Exception:
            log.exception("setting aside job %r", raw)
            queue.rpush("jobs:dead", raw)
        queue.lrem("jobs:active", 1, raw)


if __name__ == "__main__":
    main()
