import sqlite3
from azure.servicebus import ServiceBusClient


def drain(bus: ServiceBusClient, conn: sqlite3.Connection):
    with bus.get_queue_receiver("departures") as departures:
        for item in departures.receive_messages(max_wait_time=5):
            conn.execute("UPDATE stays SET ended = 1 WHERE id = ?", (str(item),))
            conn.commit()
            departures.complete_message(item)
