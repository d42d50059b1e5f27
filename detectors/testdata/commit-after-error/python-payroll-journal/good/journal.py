import logging
from contextlib import closing

import pymysql

logger = logging.getLogger(__name__)


class JournalWriter:
    """Posts a pay run to the general ledger; its lines must sum to zero."""

    def __init__(self, pool):
        self._pool = pool

    def post(self, run_id: int, lines: list[tuple[str, int]]) -> None:
        if sum(cents for _, cents in lines):
            raise ValueError("journal does not balance")
        with closing(self._pool.connection()) as conn, conn.cursor() as cur:
            conn.begin()
            try:
                cur.execute("INSERT INTO journals (run_id) VALUES (%s)", (run_id,))
                journal_id = cur.lastrowid
                for account, cents in lines:
                    try:
                        cur.execute(
                            "INSERT INTO journal_lines (journal_id, account, cents) VALUES (%s, %s, %s)",
                            (journal_id, account, cents),
                        )
                    except pymysql.MySQLError:
                        logger.exception("run %s: line for %s rejected", run_id, account)
                        raise
                conn.commit()
            except BaseException:
                conn.rollback()
                raise
