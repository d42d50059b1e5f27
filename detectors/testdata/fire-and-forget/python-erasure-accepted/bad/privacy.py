import os

import psycopg
from celery import Celery

celery = Celery("privacy", broker=os.environ["BROKER_URL"])


def erase_member(member_id: int):
    with psycopg.connect(os.environ["DATABASE_URL"], connect_timeout=5) as conn:
        conn.execute("DELETE FROM messages WHERE author_id = %s", (member_id,))
        conn.execute("DELETE FROM members WHERE id = %s", (member_id,))
