"""A club with one fault for each recipe that no example service stages. It runs club/app.py."""

load("@faultline/servers.star", "postgres")

sent = []

def note(request):
    sent.append(request["path"])
    return json_response(200, {})

db = postgres("db", sql = [
    "CREATE TABLE wallets (id int PRIMARY KEY, balance int); INSERT INTO wallets VALUES (1, 100), (2, 0)",
    "CREATE TABLE visits (member text); CREATE TABLE members (email text); CREATE TABLE events (id text PRIMARY KEY)",
    "CREATE TABLE gifts (amount int)",
])
mailer = mock_service("mailer", interface("main", "http"), routes = {"POST /welcomes": dynamic(note)})
gate = mock_service("gate", interface("main", "http"), routes = {
    "GET /queue": json_response(200, {"length": 3}),
    "PUT /badges/ann": status_only(204),
    "PUT /lockers/7": status_only(204),
})
port = free_port()
club = service(
    "club",
    getenv("PYTHON", "/usr/bin/python3"),
    interface("main", "http", port),
    args = ["-B", "club/app.py"],
    env = {"PORT": port, "DATABASE_URL": "postgres://postgres@%s/postgres" % db.addr, "MAILER": "http://" + mailer.addr, "GATE": "http://" + gate.addr},
    depends_on = [db, mailer, gate],
    healthcheck = http("/health", timeout = "1m"),
)

def show_queue():
    return club.get("/queue")

def issue_badge():
    return club.post("/badges")

def open_locker():
    return club.post("/lockers")

def record_visit():
    return club.post("/visits", body = {"member": "ann"})

def transfer():
    return club.post("/transfers", body = {"amount": 30})

def join():
    return club.post("/members", body = {"email": "ann@example.com"})

def gift_webhook():
    return club.post("/webhooks/gifts", body = {"id": "evt-1", "amount": 5})

def number(sql):
    return int(db.query(sql = "SELECT %s AS n" % sql).data[0]["n"])

def the_books_agree():
    assert_eq(number("(SELECT sum(balance) FROM wallets)"), 100, "the money in all wallets")
    assert_true(len(sent) <= number("(SELECT count(*) FROM members)"), "a welcome went to someone who is no member")
    assert_true(number("(SELECT count(*) FROM gifts)") <= 1, "one gift was booked twice")

[scenario(fn) for fn in (show_queue, issue_badge, open_locker, record_visit, transfer, join, gift_webhook)]
invariant(the_books_agree)
