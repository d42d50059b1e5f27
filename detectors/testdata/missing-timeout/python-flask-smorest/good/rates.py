import requests
from flask_smorest import Blueprint

blp = Blueprint("rates", __name__)


@blp.route("/rates")
def rates():
    reply = requests.get("https://rates.example.com/latest", timeout=10)
    reply.raise_for_status()
    return reply.json()
