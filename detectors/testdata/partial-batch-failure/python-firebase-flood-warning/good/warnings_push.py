from firebase_admin import messaging


def warn_residents(tokens, river):
    alert = messaging.MulticastMessage(tokens=tokens, data={"river": river})
    outcome = messaging.send_each_for_multicast(alert)
    if outcome.failure_count:
        raise RuntimeError(f"{outcome.failure_count} residents were not warned")
