"""Takes payment for orders through a card provider."""

import os
import random
import time
from contextlib import contextmanager
from pathlib import Path

import requests
from flask import Flask, request
from psycopg2.pool import ThreadedConnectionPool

PROVIDER_URL = os.environ["PROVIDER_URL"]
ATTEMPTS = 3

app = Flask(__name__)
pool = ThreadedConnectionPool(1, 16, os.environ["DATABASE_URL"])


@contextmanager
def transaction():
    connection = pool.getconn()
    try:
        with connection, connection.cursor() as cursor:
            yield cursor
    finally:
        pool.putconn(connection)


def charge(order_id, amount):
    """Returns the provider's reply, and tries again if the network fails."""
    for attempt in range(ATTEMPTS):
        try:
            return requests.post(
                f"{PROVIDER_URL}/charges",
                json={"order_id": order_id, "amount": amount},
                # The key is the same on every attempt and after a restart, so the provider charges once.
                headers={"Idempotency-Key": f"order-{order_id}"},
                timeout=2,
            )
        except (requests.ConnectionError, requests.Timeout):
            if attempt == ATTEMPTS - 1:
                raise
            time.sleep(random.uniform(0, 0.1 * 2**attempt))


@app.post("/payments")
def pay():
    order_id, amount = request.json["order_id"], request.json["amount"]
    with transaction() as db:
        db.execute(
            "INSERT INTO payments (order_id, amount) VALUES (%s, %s) ON CONFLICT DO NOTHING",
            (order_id, amount),
        )
        db.execute("SELECT status FROM payments WHERE order_id = %s", (order_id,))
        (status,) = db.fetchone()
    if status == "paid":
        return {"status": "paid"}

    try:
        reply = charge(order_id, amount)
        if reply.status_code == 402:
            return {"status": "declined"}, 402
        reply.raise_for_status()
    except requests.RequestException:
        app.logger.exception("no answer to the charge of order %s", order_id)
        return {"status": "pending"}, 503

    with transaction() as db:
        db.execute(
            "UPDATE payments SET status = 'paid', charge_id = %s WHERE order_id = %s",
            (reply.json()["id"], order_id),
        )
    return {"status": "paid"}


@app.get("/payments/<order_id>")
def show(order_id):
    with transaction() as db:
        db.execute("SELECT status FROM payments WHERE order_id = %s", (order_id,))
        row = db.fetchone()
    if row is None:
        return {"error": "no such payment"}, 404
    return {"status": row[0]}


@app.get("/health")
def health():
    return {"ok": True}


if __name__ == "__main__":
    with transaction() as db:
        db.execute(Path(__file__).with_name("schema.sql").read_text())
    app.run(host="127.0.0.1", port=int(os.environ["PORT"]))
