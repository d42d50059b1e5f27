"""Judges a solution of TASK.md."""

load("@faultline/servers.star", "postgres")
load("../solution.star", "solution", "until_accepted")

STOCK = 3

db = postgres("db")
inventory = solution(
    "inventory",
    depends_on = [db],
    env = {"DATABASE_URL": "postgres://postgres@%s/postgres?sslmode=disable" % db.addr},
    seed = lambda inventory: inventory.put(path = "/items/lamp", body = {"stock": STOCK}),
)

granted = []

def reserve(quantity = 1):
    reply = inventory.post(path = "/items/lamp/reservations", body = {"quantity": quantity})
    if reply.status == 201:
        granted.append(quantity)
    return reply

def stock():
    return (inventory.get(path = "/items/lamp").data or {}).get("stock")

def every_unit_is_accounted_for():
    left = STOCK
    for quantity in granted:
        left -= quantity
    assert_eq(stock(), left, "the stock after %d reservations" % len(granted))

scenario(reserve)
invariant(every_unit_is_accounted_for)

def test_without_faults():
    assert_eq(reserve(2).status, 201, "a reservation within the stock")
    assert_eq(reserve(2).status, 409, "a reservation beyond the stock")
    restart(inventory)  # the invariant then reads what was stored

def orders_race():
    # With slow answers, every order has read the stock before the first of them writes it.
    fault_start(db, delay("100ms", phase = "response"))
    replies = parallel([lambda: until_accepted(reserve)] * (STOCK + 2))
    assert_eq(sorted([reply.status for reply in replies]), [201] * STOCK + [409] * 2, "the answers to orders for %d units" % STOCK)

test("orders_race", orders_race, mode = "lost-update")
