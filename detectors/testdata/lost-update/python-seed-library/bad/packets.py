import os

from flask import Flask, abort
from pymongo import MongoClient

app = Flask(__name__)
varieties = MongoClient(os.environ["MONGO_URL"], timeoutMS=3000).seedbank.varieties


@app.post("/varieties/<slug>/donations/<int:packets>")
def donate(slug, packets):
    variety = varieties.find_one({"_id": slug})
    if variety is None:
        abort(404)
    on_shelf = variety.get("packets", 0) + packets
    varieties.update_one({"_id": slug}, {"$set": {"packets": on_shelf}})  # want lost-update
    return {"name": variety["name"]}, 201
