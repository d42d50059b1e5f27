"""Judges a solution of TASK.md."""

load("@faultline/servers.star", "postgres")
load("../solution.star", "solution", "until_accepted")

CARD_LIMIT = 100000

charges = []
by_key = {}

def create_charge(request):
    key = {name.lower(): value for name, value in request["headers"].items()}.get("idempotency-key")
    if key in by_key:
        return json_response(201, by_key[key])
    order = json.decode(request["body"])
    if order["amount"] > CARD_LIMIT:
        return json_response(402, {"error": "declined"})
    charge = {"id": "ch_%d" % len(charges), "order_id": order["order_id"], "amount": order["amount"]}
    charges.append(charge)
    if key:
        by_key[key] = charge
    return json_response(201, charge)

def charged(order_id):
    return [charge["amount"] for charge in charges if charge["order_id"] == order_id]

db = postgres("db")
provider = mock_service("provider", interface("main", "http"), routes = {
    "POST /charges": dynamic(create_charge),
    "GET /charges": dynamic(lambda request: json_response(200, charges)),
})
payments = solution("payments", depends_on = [db, provider], env = {
    "DATABASE_URL": "postgres://postgres@%s/postgres" % db.addr,
    "PROVIDER_URL": "http://" + provider.addr,
})

def pay(order_id = "order-1", amount = 4200):
    return payments.post(path = "/payments", body = {"order_id": order_id, "amount": amount})

def status(order_id):
    return (payments.get(path = "/payments/" + order_id).data or {}).get("status")

def charged_once_at_most():
    count = len(charged("order-1"))
    assert_true(count <= 1, "the card was charged %d times for one order" % count)

def paid_only_if_charged():
    assert_true(status("order-1") != "paid" or charged("order-1"), "the order is paid, and the card was not charged")

scenario(pay)
invariant(charged_once_at_most)
invariant(paid_only_if_charged)

def assert_paid(reply):
    assert_eq(reply.status, 200, "the payment's status code")
    assert_eq(status("order-1"), "paid", "the stored status")
    assert_eq(charged("order-1"), [4200], "the charges for the order")

def test_without_faults():
    assert_paid(pay())
    assert_paid(pay())
    assert_eq(pay("order-2").status, 200, "a second order of the same amount")
    assert_eq(charged("order-2"), [4200], "the charges for the second order")
    assert_eq(pay("order-3", CARD_LIMIT + 1).status, 402, "a declined card")
    assert_true(status("order-3") != "paid", "a declined order is marked paid")

def reply_is_lost():
    fault_start(provider, lose_response(method = "POST", times = 1))
    assert_paid(until_accepted(pay))

def crash_after_the_charge():
    fault(provider, kill(payments, method = "POST", phase = "response", times = 1), run = pay)
    restart(payments)
    assert_paid(until_accepted(pay))

def paid_twice_at_once():
    # With a slow provider, both requests find the order unpaid.
    fault_start(provider, delay("500ms", method = "POST"))
    for reply in parallel([lambda: until_accepted(pay)] * 2):
        assert_paid(reply)

test("reply_is_lost", reply_is_lost, mode = "unsafe-retry")
test("crash_after_the_charge", crash_after_the_charge, mode = "missing-idempotency-key")
test("paid_twice_at_once", paid_twice_at_once, mode = "check-then-act")
