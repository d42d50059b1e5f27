import os

import psycopg2
import requests
from flask import Flask, request

GATE, MAILER = os.environ["GATE"], os.environ["MAILER"]
app = Flask(__name__)
conn = psycopg2.connect(os.environ["DATABASE_URL"])
seen = set()


@app.get("/queue")
def show_queue():
    reply = requests.get(f"{GATE}/queue")
    reply.raise_for_status()
    return reply.json()


@app.post("/badges")
def issue_badge():
    requests.put(f"{GATE}/badges/ann", timeout=1)
    return {"issued": True}


@app.post("/lockers")
def open_locker():
    for attempt in range(20):
        reply = requests.put(f"{GATE}/lockers/7", timeout=1)
        if reply.status_code < 500:
            return {"open": reply.ok}, reply.status_code
    raise RuntimeError("the gate is down")


@app.post("/visits")
def record_visit():
    try:
        with conn, conn.cursor() as db:
            db.execute("INSERT INTO visits (member) VALUES (%s)", (request.json["member"],))
    except Exception:
        pass
    return {"recorded": True}


@app.post("/transfers")
def transfer():
    amount = request.json["amount"]
    db = conn.cursor()
    db.execute("UPDATE wallets SET balance = balance - %s WHERE id = 1", (amount,))
    conn.commit()
    db.execute("UPDATE wallets SET balance = balance + %s WHERE id = 2", (amount,))
    conn.commit()
    return {"moved": amount}


@app.post("/members")
def join():
    with conn, conn.cursor() as db:
        db.execute("INSERT INTO members (email) VALUES (%s)", (request.json["email"],))
        requests.post(f"{MAILER}/welcomes", json=request.json, timeout=1).raise_for_status()
    return {"joined": True}


@app.post("/webhooks/gifts")
def gift_webhook():
    event = request.json
    if event["id"] in seen:
        return {"booked": True}
    with conn, conn.cursor() as db:
        db.execute("INSERT INTO gifts (amount) VALUES (%s)", (event["amount"],))
    seen.add(event["id"])
    return {"booked": True}


@app.get("/health")
def health():
    return {}


app.run(host="127.0.0.1", port=int(os.environ["PORT"]))
