import os

import psycopg
from celery import Celery

celery = Celery("privacy", broker=os.environ["BROKER_URL"])


@celery.task(acks_late=True, autoretry_for=(psycopg.OperationalError,), retry_backoff=True, max_retries=8)
def erase_member(member_id: int):
    with psycopg.connect(os.environ["DATABASE_URL"], connect_timeout=5) as conn:
        conn.execute("DELETE FROM messages WHERE author_id = %s", (member_id,))
        conn.execute("DELETE FROM members WHERE id = %s", (member_id,))
