from flask import Flask, request
app = Flask(__name__)
from pymongo import MongoClient, ASCENDING
db = MongoClient().shop
db.members.create_index([("email", ASCENDING)], unique=True)
@app.post("/members")
def join():
    email = request.json["email"]
    if db.members.find_one({"email": email}) is None:
        db.members.insert_one({"email": email})
    return {}
