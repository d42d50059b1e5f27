import requests


def save_incident(base, incident, known_id):
    if known_id:
        reply = requests.put(f"{base}/incidents/{known_id}", json=incident, timeout=5)
    else:
        reply = requests.post(f"{base}/incidents", json=incident, timeout=5)
    reply.raise_for_status()
