import stripe


def start_checkout(order):
    return stripe.PaymentIntent.create(amount=order.total, currency="usd").client_secret
