import sqlite3

from flask_mail import Mail

postbox = Mail()


def enrol(conn: sqlite3.Connection, address):
    conn.execute("INSERT INTO singers (address) VALUES (?)", (address,))
    conn.commit()
    postbox.send_message("Welcome to the choir", recipients=[address])
