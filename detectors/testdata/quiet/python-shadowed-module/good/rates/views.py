import requests


def latest(request):
    return requests.get("https://rates.example/latest").text
