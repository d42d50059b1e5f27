load("lib.star", "new_bank", "new_shop")

charges = {}
bank = new_bank(charges)
shop = new_shop(env = {"BANK_URL": "http://" + bank.main.addr, "BANK_PORT": bank.port}, depends_on = [bank], observe = ["stdout"])

def checkout():
    return shop.post("/checkout", body = {"order": 7})

def lost_reply():
    fault(bank.main, lose_response(times = 1), run = checkout)
    assert_eq(len(charges), 1)

# want test_lost_reply: fail/assertion ASSERTION_MISMATCH | processes.star:12: assert_eq failed: 2 != 1
test("lost_reply", body = lost_reply, mode = "Missing-Idempotency-Key")

def test_addresses():
    env = lambda name: shop.get("/env/" + name).body
    door = env("FAULTLINE_BANK_MAIN_ADDR")
    assert_true(door != bank.addr)
    assert_eq((env("BANK_URL"), env("FAULTLINE_BANK_MAIN_HOST") + ":" + env("BANK_PORT")), ("http://" + door, door))
    assert_eq(env("FAULTLINE_SHOP_MAIN_PORT"), str(shop.port))
    assert_before(first = {"type": "service_ready", "service": "bank"}, then = {"type": "service_started", "service": "shop"})

def test_source_and_partition():
    def both():
        return [checkout().status, bank.post("/charges").status]

    assert_eq(fault(bank.main, error(), source = shop, run = both), [502, 201])
    assert_eq(fault(bank.main, error(), source = "test", run = both), [200, 500])
    assert_eq(partition(bank, shop, run = both), [502, 201])
    assert_eq(both(), [200, 201])

# want test_crash: fail/error SERVICE_CRASHED | (?s)shop crashed \(exit status 3\).*out of luck
def test_crash():
    shop.get("/crash")
    sleep("1m")

def test_kill_keeps_data():
    shop.post("/journal", body = "a")
    kill(shop)
    assert_true(shop.get("/health").error)
    restart(shop)
    assert_eq(shop.get("/journal").body, "a")

def test_kill_rule():
    reply = fault(bank.main, kill(shop, phase = "response"), run = checkout)
    assert_eq((reply.ok, len(charges)), (False, 1))
    restart(shop)
    assert_true(fault(bank.main, kill(shop), run = checkout).error, "a bare kill in a rule's place is a rule")
    assert_eq((len(charges), len(events(type = "service_killed"))), (1, 2))

def test_kill_and_come_back():
    fault(bank.main, kill(shop, restart = True), run = checkout)
    await_event(lambda e: e.type == "service_ready" and e > events(type = "service_killed")[0])
    assert_eq(checkout().body, "paid")

# want test_kill_rule_dropped: error/error | given to fault
def test_kill_rule_dropped():
    kill(shop, path = "/x")

def test_later_data_is_fresh():
    assert_eq(shop.get("/journal").body, "")

def test_observe():
    shop.post("/say", body = {"level": "warn"})
    assert_eq(await_event(type = "stdout", level = "warn").data, {"level": "warn"})

def test_a_sole_caller_is_given_the_proxy_address():
    assert_eq(shop.get("/env/BANK_URL").body, "http://" + bank.main.proxy_addr)
    assert_eq(fault(bank.main, error(source = shop), error(source = "test", status = 418), run = lambda: [shop.post("/checkout").status, bank.get().status]), [502, 418])
