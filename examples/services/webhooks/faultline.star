"""Judges a solution of TASK.md."""

load("@faultline/servers.star", "postgres")
load("../solution.star", "solution", "soon", "until_accepted")

SECRET = "example-secret"

db = postgres("db")
webhooks = solution("webhooks", depends_on = [db], env = {
    "DATABASE_URL": "postgres://postgres@%s/postgres" % db.addr,
    "WEBHOOK_SECRET": SECRET,
})

acknowledged = {}

def deliver(event_id = "evt-1", secret = SECRET, age = 0):
    body = json.encode({"id": event_id, "account": "acct-1", "amount": 500})
    timestamp = str(now() - age)
    reply = webhooks.post(path = "/webhooks/deposits", body = body, headers = {
        "X-Timestamp": timestamp,
        "X-Signature": hmac_sha256(secret, timestamp + "." + body),
    })
    if reply.ok:
        acknowledged[event_id] = True
    return reply

def balance():
    return (webhooks.get(path = "/accounts/acct-1").data or {}).get("balance")

def each_deposit_is_credited_once():
    due = 500 * len(acknowledged)
    soon(lambda: (balance() or 0) >= due)
    assert_eq(balance(), due, "the balance after deposits of %d" % due)

scenario(deliver)
invariant(each_deposit_is_credited_once)

def test_without_faults():
    assert_eq(deliver("evt-1", secret = "another").status, 401, "an event with a wrong signature")
    assert_eq(deliver("evt-2", age = 3600).status, 401, "an event signed an hour ago")
    assert_true(deliver("evt-3"), "a signed event was refused")
    assert_true(deliver("evt-4"), "a second deposit of the same amount was refused")

def delivered_again():
    assert_true(fault(webhooks, duplicate(method = "POST"), run = deliver), "the event was refused")

    # With slow answers, both copies have looked for the event before either stores it.
    fault_start(db, delay("50ms", phase = "response"))
    for reply in parallel([lambda: until_accepted(lambda: deliver("evt-2"))] * 2):
        assert_true(reply, "a copy was never acknowledged")

def crash_before_the_acknowledgement():
    fault_start(webhooks, kill(webhooks, method = "POST", phase = "response", times = 1))
    deliver("evt-1")
    restart(webhooks)
    assert_true(until_accepted(lambda: deliver("evt-1")), "the event was refused after the restart")

    # Here the event may be noted and not yet credited.
    fault(db, kill(webhooks, query = "*INSERT*", phase = "response", times = 1), run = lambda: deliver("evt-2"))
    restart(webhooks)
    assert_true(until_accepted(lambda: deliver("evt-2")), "the event was refused after the restart")

test("delivered_again", delivered_again, mode = "duplicate-delivery")
test("crash_before_the_acknowledgement", crash_before_the_acknowledgement, mode = "duplicate-delivery")
