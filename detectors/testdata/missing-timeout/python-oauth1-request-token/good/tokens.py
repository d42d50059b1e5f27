from requests_oauthlib import OAuth1Session


def request_token(key):
    return OAuth1Session(key).fetch_request_token("https://photos.example.com/request_token", timeout=10)
