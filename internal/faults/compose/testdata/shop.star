# Imported from docker-compose.yml. Paths are relative to this file, so keep it in that folder.
# Settle each comment marked GAP, then run `faultline test`.
# Variables were replaced by their values: look for secrets before you commit it.

load("@faultline/servers.star", postgres_server = "postgres", redis_server = "redis")

db = postgres_server(
    "db",
    user = "shop",
    password = "swordfish",
    database = "orders",
    args = ["-c", "max_connections=50"],
    sql = [
        """CREATE TABLE \"orders\" (id int);
INSERT INTO orders VALUES (1);
""",
    ],
)

redis = redis_server("redis", password = "sesame", args = ["--maxmemory", "64mb"])

# GAP: this command ran inside its build; see that it runs on this machine
web = service(
    "web",
    "/shop",
    interface("main", "http", 8000),
    args = ["serve"],
    cwd = "web",
    env = {
        "DATABASE_URL": "postgres://shop:swordfish@" + db.main.addr + "/orders",
        "GREETING": "say \"hello\"",
        "PORT": "8000",
        "REDIS_HOST": redis.main.proxy_host,
        "REDIS_PASSWORD": "sesame",
        "REDIS_PORT": str(redis.main.proxy_port),
    },
    healthcheck = http("http://127.0.0.1:8000/ready", timeout = "30s"),
    depends_on = [db, redis],
)

def happy_path():
    # Replace this with the request that matters most, and assert what it must leave behind.
    reply = web.main.get(path = "/ready")
    assert_true(reply.ok, reply.error)
    return reply

scenario(happy_path)

def test_write_fault():
    def while_writes_fail():
        # Send a request here, and assert that the failure is reported and nothing is half done.
        pass

    fault(db, write = deny("EIO"), run = while_writes_fail)

# Left out:
#   db: setting listen_addresses, volumes
#   redis: setting port
#   web: restart
