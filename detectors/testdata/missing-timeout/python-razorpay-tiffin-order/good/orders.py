import os

import razorpay
from flask import Flask

app = Flask(__name__)
till = razorpay.Client(auth=(os.environ["KEY_ID"], os.environ["KEY_SECRET"]))


@app.get("/payments/<payment_id>")
def status(payment_id):
    return till.payment.fetch(payment_id, timeout=10)["status"]
