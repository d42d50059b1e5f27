import sqlite3

from kombu import Consumer


def listen(channel, queues, conn: sqlite3.Connection):
    def returned(body, envelope):
        envelope.ack()  # want ack-before-processing
        conn.execute("UPDATE skates SET hired = 0 WHERE id = ?", (body["pair"],))
        conn.commit()

    Consumer(channel, queues).register_callback(returned)
