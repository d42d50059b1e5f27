import requests


def run_now(work):
    work()


@run_now
def announce():
    requests.get("https://status.example/up", timeout=3).raise_for_status()


def start():
    outcome = announce()
    return outcome
