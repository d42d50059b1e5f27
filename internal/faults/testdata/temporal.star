web = mock_service("web", interface("main", "http"), default = json_response(200, {"stock": 3}))

def calls(n):
    return lambda: [web.post("/n/%d" % i, body = {"n": i}) for i in range(n)]

def answered(t):
    return t.count(type = "step_recv")

monitor("everywhere", on = match.event(type = "mock"), check = lambda event, state: event.path != "/forbidden")

# want test_top_level_monitor: fail/assertion ASSERTION_MISMATCH | temporal.star:9: the monitor everywhere failed at .*/forbidden
def test_top_level_monitor():
    web.get("/forbidden")

at_most_two = monitor("at_most_two", on = {"type": "mock"}, state_init = 0, update = lambda event, n: n + 1, check = lambda event, n: n <= 2)

# want test_listed_monitor: fail/assertion ASSERTION_MISMATCH | at_most_two failed .* state 3
test("listed_monitor", body = calls(3), monitors = [at_most_two])
test("listed_monitor_holds", body = calls(2), monitors = [at_most_two])
test("unlisted", body = calls(3))

# want test_local_monitor: fail/assertion ASSERTION_MISMATCH | local failed at .*/n/1
def test_local_monitor():
    calls(3)()
    monitor("local", on = match.any(match.event(type = "mock", n = 1), match.event(type = "mock", n = 2)), check = lambda event, state: False)
    calls(2)()

# want test_monitor_acts: error/error SPEC_FORBIDDEN_LAMBDA | may not call web.main.get
def test_monitor_acts():
    monitor("nosy", on = "mock", check = lambda event, state: web.get())
    web.get()

def test_filters():
    calls(3)()
    assert_eq([e.data["n"] for e in events(service = web, type = "mock", path = "/n/*")], [0, 1, 2])
    assert_eq(len(events(where = lambda e: e.type == "step_recv" and e.fields["status"] == "200")), 3)
    assert_eq(len(events(match.all(match.event(type = "mock"), match.event(n = 2)))), 1)
    assert_eq([e.seq for e in events()], list(range(1, len(events()) + 1)))
    assert_eventually(type = "step_recv", ok = True)
    assert_never(lambda e: e.stock == 4)

# want test_eventually_does_not_wait: fail/assertion ASSERTION_MISMATCH | no event so far matches \(type="mock"\)
def test_eventually_does_not_wait():
    assert_eventually(type = "mock")

# want test_never: fail/assertion ASSERTION_MISMATCH | quiet please
def test_never():
    web.get()
    assert_never(type = "mock", msg = "quiet please")

# want test_before: fail/assertion ASSERTION_MISMATCH | did not come before
def test_before():
    calls(2)()
    assert_before(first = {"path": "/n/1"}, then = {"path": "/n/0"})

test("eventually_met_in_passing", body = calls(3), expect = eventually(lambda t: answered(t) == 2))
test("eventually_waits_out_none", body = calls(1), expect = eventually(lambda t: t.event(type = "step_recv").stock == 3))

# want test_eventually_unmet: fail/assertion ASSERTION_MISMATCH | never true
test("eventually_unmet", body = calls(1), expect = eventually(lambda t: answered(t) == 2))

# want test_eventually_anchored: fail/assertion ASSERTION_MISMATCH
test("eventually_anchored", body = calls(2), expect = eventually(lambda t: t.count(path = "/n/0"), anchor = match.event(path = "/n/1")))

# want test_eventually_open: inconclusive/ | still open
test("eventually_open", body = lambda: sleep("1m"), expect = eventually(lambda t: False), timeout = "30ms")

# want test_eventually_in_body: fail/assertion ASSERTION_MISMATCH
def test_eventually_in_body():
    eventually(lambda t: False)

# want test_always_broken_in_passing: fail/assertion ASSERTION_MISMATCH | always failed
test("always_broken_in_passing", body = calls(3), expect = [always(lambda t: answered(t) != 2)])
test("always_between", body = calls(3), expect = always(lambda t: answered(t) < 2, between = ("body_start", match.event(path = "/n/1"))))

# want test_always_never_judged: fail/assertion ASSERTION_MISMATCH | never be judged
test("always_never_judged", expect = always(lambda t: t.event(type = "typo").stock > 0))

def forever():
    while True:
        web.get()

test("terminated", body = forever, terminate_when = lambda t: answered(t) >= 3, expect = eventually(lambda t: answered(t) == 3))
test("terminated_by_match", body = forever, terminate_when = match.event(type = "mock"), expect = lambda: True)

# want test_never_terminated: fail/timeout TIMEOUT_NO_FAULTS | timed out
test("never_terminated", terminate_when = lambda t: False, timeout = "30ms")

def test_stable():
    parallel(lambda: await_stable("30ms", ignore = match.event(service = "web")), calls(3))
    await_stable(quiescence_window = "10ms")
    assert_eq(await_event(match.event(type = "mock", n = 2)).path, "/n/2")
