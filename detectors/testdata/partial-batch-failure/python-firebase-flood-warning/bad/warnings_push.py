from firebase_admin import messaging


def warn_residents(tokens, river):
    alert = messaging.MulticastMessage(tokens=tokens, data={"river": river})
    messaging.send_each_for_multicast(alert)  # want partial-batch-failure
