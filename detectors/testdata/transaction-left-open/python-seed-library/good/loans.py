import logging
import sqlite3

log = logging.getLogger(__name__)


class SeedLibrary:
    def __init__(self, path: str):
        self.conn = sqlite3.connect(path, isolation_level=None, timeout=5)

    def packets(self, variety: str) -> int:
        row = self.conn.execute("SELECT packets FROM varieties WHERE name = ?", (variety,)).fetchone()
        return row[0] if row else 0

    def borrow(self, variety: str, member: str) -> bool:
        self.conn.execute("BEGIN IMMEDIATE")
        try:
            if self.packets(variety) < 1:
                self.conn.execute("ROLLBACK")
                return False
            self.conn.execute("UPDATE varieties SET packets = packets - 1 WHERE name = ?", (variety,))
            self.conn.execute("INSERT INTO loans (variety, member) VALUES (?, ?)", (variety, member))
            self.conn.execute("COMMIT")
        except sqlite3.Error:
            log.exception("loan of %s", variety)
            self.conn.rollback()
            return False
        return True
