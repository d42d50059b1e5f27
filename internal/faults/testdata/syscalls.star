load("lib.star", "new_shop")

shop = new_shop(ops = {"wal": op(syscalls = ["write"], path = "*.wal")})
TRACED = ["write", "fsync"]

def note():
    return shop.post("/journal", body = "x")

def test_deny():
    assert_true("input/output error" in fault(shop, fsync = deny("eio", label = "disk"), run = note).body)
    assert_eventually(service = "shop", syscall = "fsync", decision = "deny*", path = "*.wal", label = "disk")
    assert_true(note().ok)

def test_op():
    assert_eq(fault(shop, wal = deny("ENOSPC", nth = 2), run = lambda: [note().status for _ in range(3)]), [200, 502, 200])
    assert_eq(shop.get("/journal").body, "xx")

def test_delay():
    assert_true(fault(shop, fsync = delay("40ms"), run = note).duration_ms >= 40)

def test_trace():
    note()
    assert_never(type = "syscall")
    trace(shop, syscalls = TRACED, run = note)
    assert_before(first = {"syscall": "write", "path": "*.wal"}, then = {"syscall": "fsync"})

def test_kill_at_a_syscall():
    assert_true(fault(shop, wal = kill(shop, nth = 2), run = lambda: note() and note()).error)
    restart(shop)
    assert_eq(shop.get("/journal").body, "x")

# want test_swallowed: pass/ FAULT_FIRED_BUT_SUCCESS TEST_NO_ASSERTIONS
def test_swallowed():
    fault(shop, fsync = deny("EIO"), run = note)

# want test_outside_the_filter: error/error FAULT_NOT_FILTERABLE | connect is not in the syscall filter
def test_outside_the_filter():
    fault(shop, run = note, **{"conn" + "ect": deny("EIO")})

no_files = fault_assumption("no_files", target = shop, open = deny("EMFILE", path = "*.wal"))
fault_scenario("assumed", scenario = note, faults = no_files, expect = lambda reply: "too many open files" in reply.body)

def test_assumed_by_hand():
    assert_eq(fault(no_files, run = note).status, 502)

def under(**actions):
    return fault(shop, run = note, **actions)

def test_named_by_a_helpers_caller():
    assert_eq(under(fsync = deny("EIO")).status, 502)

def test_named_in_a_variable():
    for calls in [["close"]]:
        trace(shop, syscalls = calls, run = note)
    assert_eventually(syscall = "close")

# want test_each_rule_has_its_own_hits: pass/ FAULT_NOT_FIRED
def test_each_rule_has_its_own_hits():
    assert_eq(fault(shop, fsync = [deny("EIO", path = "*.db"), deny("EIO", path = "*.wal")], run = note).status, 502)
