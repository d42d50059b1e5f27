seen = []

def echo(request):
    seen.append(request)
    return json_response(200, {"q": request["query"], "body": request["body"], "sig": request["headers"].get("x-SIG")}, {"X-Count": len(seen)})

web = mock_service("web", interface("main", "HTTP"), routes = {
    "GET /items/*": json_response(200, {"any": True}),
    "GET /items/1": json_response(status = 200, body = {"id": 1}),
    "get /text": text_response(202, "café"),
    "DELETE /items/*": status_only(204),
    "* /echo": dynamic(echo),
    "GET /broken": dynamic(lambda request: 7),
})
both = mock_service("both", interface("page", "http"), interface("line", "tcp"), routes = {"PING": text_response(body = "PONG")}, default = status_only(418))

def test_routes():
    assert_eq(web.get("/items/1").data, {"id": 1})
    assert_eq(web.main.get(path = "/items/2").data, {"any": True})
    reply = web.get("/text")
    assert_eq((reply.status, reply.body, reply.data, reply.ok, reply.error), (202, "café", None, True, ""))
    assert_eq(web.delete("/items/1").status, 204)
    assert_eq((web.get("/nowhere").status, web.get("/nowhere").ok), (404, False))

def test_default_and_tcp():
    assert_eq(both.page.get().status, 418)
    assert_eq(both.line.send(data = "PING"), "PONG")
    assert_eq(fault(both.line, drop(), run = lambda: both.line.send("PING")), "")

def test_dynamic_sees_the_request():
    signature = hmac_sha256("key", "The quick brown fox jumps over the lazy dog")
    assert_eq(signature, "f7bc83f430538424b13298e6aa6fb143ef4d59a14946175997479dbc2d1a3cd8")
    reply = web.put("/echo?a=1", body = {"n": 1}, headers = {"X-Sig": signature})
    assert_eq(reply.data, {"q": {"a": "1"}, "body": '{"n":1}', "sig": signature})
    assert_eq((reply.headers["x-count"], seen[0]["method"], "content-type" in seen[0]["headers"]), ("1", "PUT", True))
    assert_true(now() > 1700000000)

def test_globals_start_afresh():
    web.patch("/echo")
    assert_eq(len(seen), 1)

# want test_bad_dynamic: error/error | returned 7
def test_bad_dynamic():
    web.get("/broken")

# want test_ambiguous_step: error/error | mocks.star:\d+: both has several interfaces
def test_ambiguous_step():
    both.get()

def test_rules():
    get = lambda: web.get("/items/1")
    assert_eq(fault(web.main, response(status = 503, body = {"why": "busy"}), run = get).data, {"why": "busy"})
    assert_eq(fault(web, error(message = "no", status = 429), run = get).status, 429)
    assert_true(fault(web.main, drop(method = "GET"), run = get).error)
    assert_never(type = "mock")
    assert_true(fault(web.main, delay(delay = "30ms"), run = get).duration_ms >= 30)
    assert_eq(fault(web.main, delay("1m"), run = lambda: web.get(timeout = "20ms")).error, "timed out")
    assert_eq(get().status, 200, "rules are lifted")

def test_nth_and_times():
    statuses = lambda: [web.get("/items/1").status for _ in range(4)]
    assert_eq(fault(web.main, error(nth = 2), run = statuses), [200, 500, 200, 200])
    assert_eq(fault(web.main, error(times = 2), response(status = 201), run = statuses), [500, 500, 201, 201])

def test_duplicate_and_lose():
    fault(web.main, duplicate(), run = lambda: web.post("/echo"))
    lost = fault(web.main, lose_response(), run = lambda: web.post("/echo"))
    assert_eq((len(seen), lost.ok), (3, False))
    assert_before(first = {"type": "mock"}, then = {"action": "lose_response"})

def test_unscoped():
    fault_start(web.main, error())
    assert_eq(web.get("/text").status, 500)
    fault_stop(web)
    assert_eq(web.get("/text").status, 202)

def test_hold_until():
    replies = fault(web.main, hold(until = 3), run = lambda: parallel(lambda: web.get("/text"), lambda: web.get("/echo"), web.get))
    assert_eq([r.status for r in replies], [202, 200, 404])
    assert_true(events(action = "hold")[-1] < events(type = "mock")[0])

def test_hold_and_release():
    def free():
        await_event(match.event(action = "hold"))
        assert_eq((len(seen), len(events(type = "step_recv"))), (1, 0))
        release()

    fault(web.main, hold(phase = "response"), run = lambda: parallel(lambda: web.get("/echo"), free))

# want test_hold_is_bounded: fail/timeout TIMEOUT_DURING_FAULT | mocks.star:\d+: the test timed out after 1s
test("hold_is_bounded", body = lambda: fault(web.main, hold(), run = lambda: web.get()), timeout = "1s")

# want test_timeout_unfired: fail/timeout FAULT_NOT_FIRED TIMEOUT_NO_FAULT_FIRED
test("timeout_unfired", faults = fault_assumption("down", target = web.main, rules = [drop()]), body = lambda: sleep("1m"), timeout = "30ms")

# want test_timeout_plain: fail/timeout TIMEOUT_NO_FAULTS
test("timeout_plain", body = lambda: await_event(type = "nothing"), timeout = "30ms")

# want test_wrong_protocol: error/error | cannot honour
def test_wrong_protocol():
    fault(both.line, duplicate(), run = lambda: None)

# want test_two_faults: fail/assertion ASSERTION_MISMATCH MULTIPLE_FAULTS_INTERACTION | never \(assert_eq failed: 500 != 200\)
def test_two_faults():
    fault(web.main, drop(times = 1), error(), run = lambda: assert_eq([web.get(), web.get()][1].status, 200, "never"))

# want test_nothing: pass/ TEST_NO_ASSERTIONS
def test_nothing():
    pass

# want test_unfired: pass/ FAULT_NOT_FIRED
def test_unfired():
    assert_true(fault(web.main, drop(path = "/other"), run = lambda: web.get("/text")).ok)

# want test_halt: halted/ | not today
def test_halt():
    halt("not today")

# want test_assumed: halted/
test("assumed", assume = lambda: False, body = lambda: fail("ran"))

# want test_branch_fails: fail/assertion ASSERTION_MISMATCH | boom
def test_branch_fails():
    parallel(lambda: sleep("1m"), lambda: fail("boom"))

def test_branches_share_values():
    shared = []

    def spin():
        while not shared:
            pass
        return shared[0]

    assert_eq(parallel(spin, lambda: shared.append(1)), [1, None])

# want test_branches_are_bounded: error/error | more than 1000 functions
def test_branches_are_bounded():
    parallel(test_branches_are_bounded, test_branches_are_bounded)

# want test_late_declaration: error/error | top level
def test_late_declaration():
    mock_service("late", interface("main", "http"))
