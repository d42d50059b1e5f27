from requests_oauthlib import OAuth2Session


def calendars(token):
    reply = OAuth2Session(token=token).get("https://calendar.example.com/lists", timeout=10)
    reply.raise_for_status()
    return reply.json()
