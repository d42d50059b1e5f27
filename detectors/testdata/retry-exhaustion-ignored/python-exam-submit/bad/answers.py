import logging
import random
import time
from dataclasses import dataclass
from datetime import datetime, timezone

from pymongo.database import Database
from pymongo.errors import AutoReconnect

log = logging.getLogger(__name__)


@dataclass
class Receipt:
    candidate: str
    submitted_at: datetime


def submit(db: Database, candidate: str, answers: dict) -> Receipt:
    now = datetime.now(timezone.utc)
    tries = 0
    while tries < 3:  # want retry-exhaustion-ignored
        try:
            db.scripts.replace_one({"_id": candidate}, {"answers": answers, "at": now}, upsert=True)
            break
        except AutoReconnect:
            tries += 1
            log.warning("script of %s, try %d", candidate, tries)
            time.sleep(random.uniform(0, 2**tries))
    return Receipt(candidate, now)
