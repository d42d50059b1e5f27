import stripe

client = stripe.StripeClient("key")


def start(request, amount):
    return client.v1.payment_intents.create(params={"amount": amount, "currency": "eur"}).client_secret
