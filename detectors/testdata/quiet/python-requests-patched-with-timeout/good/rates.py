import requests


def latest():
    requests.get("https://rates.example/latest").raise_for_status()
