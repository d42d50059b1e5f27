"""Judges a solution of TASK.md."""

load("@faultline/servers.star", "postgres", "redis")
load("../solution.star", "solution", "soon")

db = postgres("db")
broker = redis("broker")
orders = solution("orders", depends_on = [db, broker], env = {
    "DATABASE_URL": "postgres://postgres@%s/postgres" % db.addr,
    "REDIS_URL": "redis://" + broker.addr,
})

ORDER = {"id": "order-1", "total": 4200}

def place_order():
    return orders.post(path = "/orders", body = ORDER)

def stored():
    return orders.get(path = "/orders/order-1").data == ORDER

def announced():
    entries = broker.command("XRANGE", "orders", "-", "+").data["value"]
    return ["order", ORDER] in [[fields[0], json.decode(fields[1])] for _, fields in entries]

def the_warehouse_hears_of_what_is_stored():
    if stored():
        assert_true(soon(announced), "the order is stored, and the warehouse never heard of it")
    else:
        assert_true(not announced(), "the warehouse heard of an order that is not stored")

scenario(place_order)
invariant(the_warehouse_hears_of_what_is_stored)

def test_without_faults():
    assert_eq(orders.get(path = "/orders/order-1").status, 404, "an order that was never placed")
    assert_eq(place_order().status, 201, "a new order")
    assert_eq(place_order().status, 409, "an order whose id is taken")
    assert_true(stored(), "the order was not stored")

def crash_at(phase):
    def body():
        fault_start(broker, kill(orders, command = "XADD", phase = phase, times = 1))
        accepted = place_order().ok
        assert_true(soon(lambda: events(type = "service_killed")), "the service never published the order")
        restart(orders)
        assert_true(stored() or not accepted, "an accepted order was lost")

    return body

test("crash_before_publishing", crash_at("request"), mode = "dual-write")
test("crash_after_publishing", crash_at("response"), mode = "dual-write")
