import requests
from requests.adapters import HTTPAdapter
class Bounded(HTTPAdapter):
    def send(self, request, **kwargs):
        kwargs["timeout"] = kwargs.get("timeout") or 5
        return super().send(request, **kwargs)
session = requests.Session()
session.mount("https://", Bounded())
def enrol(url):
    session.post(url, json={}).raise_for_status()
