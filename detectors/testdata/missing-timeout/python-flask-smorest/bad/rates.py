import requests
from flask_smorest import Blueprint

blp = Blueprint("rates", __name__)


@blp.route("/rates")
def rates():
    reply = requests.get("https://rates.example.com/latest")  # want missing-timeout
    reply.raise_for_status()
    return reply.json()
