import sqlite3

from flask_caching import Cache

pages = Cache()


def set_hours(conn: sqlite3.Connection, shop, hours):
    conn.execute("UPDATE shops SET hours = ? WHERE id = ?", (hours, shop))
    pages.delete(f"shops:{shop}")  # want invalidate-before-commit
    conn.commit()
