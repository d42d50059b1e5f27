"""Judges a solution of TASK.md."""

load("@faultline/servers.star", "redis")
load("../solution.star", "solution", "soon")

sent = []
keys = []

def send_message(request):
    key = {name.lower(): value for name, value in request["headers"].items()}.get("idempotency-key")
    if not key or key not in keys:
        keys.append(key)
        sent.append(json.decode(request["body"])["order_id"])
    return json_response(202, {})

queue = redis("queue")
mailer = mock_service("mailer", interface("main", "http"), routes = {"POST /messages": dynamic(send_message)})
worker = solution("worker", serves = False, depends_on = [queue, mailer], env = {
    "REDIS_URL": "redis://" + queue.addr,
    "MAILER_URL": "http://" + mailer.addr,
})

queued = []

def enqueue():
    order_id = "order-%d" % (len(queued) + 1)
    queued.append(order_id)
    return queue.command("RPUSH", "jobs", json.encode({"id": "job-" + order_id, "to": "buyer@example.com", "order_id": order_id}))

def each_receipt_is_sent_once():
    soon(lambda: all([order_id in sent for order_id in queued]))
    assert_eq(sorted(sent), queued, "the receipts that were sent")

scenario(enqueue)
invariant(each_receipt_is_sent_once)

def test_bad_job_and_bad_mailer():
    fault_start(mailer, error(status = 503, times = 1), lose_response(nth = 2))
    queue.command("RPUSH", "jobs", "not JSON")
    enqueue()
    enqueue()
    each_receipt_is_sent_once()

def crash_in_a_job():
    fault_start(mailer, kill(worker, times = 1))
    enqueue()
    assert_true(soon(lambda: events(type = "service_killed")), "the worker never called the mailer")
    restart(worker)

test("crash_in_a_job", crash_in_a_job, mode = "ack-before-processing")
