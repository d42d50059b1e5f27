# Imported from compose.yaml. Paths are relative to this file, so keep it in that folder.
# Settle each comment marked GAP, then run `faultline test`.
# Variables were replaced by their values: look for secrets before you commit it.
# GAP: $NOT_SET_ANYWHERE was not set, and was read as empty

load("@faultline/servers.star", postgres_server = "postgres", redis_server = "redis")

# GAP: install the extensions of postgis in the local PostgreSQL
postgres = postgres_server("postgres")

store = redis_server("store", password = "open")

# GAP: this command ran inside its build; see that it runs on this machine
the_2nd_worker = service("2nd_worker", "celery", args = ["worker"], cwd = "api")

# GAP: this command ran inside image postgres; see that it runs on this machine
# GAP: host postgres has no name here; pass postgres.main.host and postgres.main.port
migrate = service("migrate", "psql", args = ["-h", "postgres", "-f", "schema.sql"])

# GAP: the program is a guess; name the one that image confluentinc/cp-kafka:7.6.0 would run, or use a mock_service
queue = service(
    "queue",
    "cp-kafka",
    interface("main", "tcp", 9092),
    env = {
        "FROM_OVERRIDE": "yes",
    },
    healthcheck = tcp("127.0.0.1:9092"),
)

# GAP: env_file missing.env does not exist; add its variables to env
# GAP: this command ran inside its build; see that it runs on this machine
# GAP: postgres is not on its usual port; see that the program reads DB_PORT
# GAP: /health is a guess; give a path that answers once the service is ready
# GAP: migrate must finish first, but will only be started first; run its command at the start of this one
order_api_v2 = service(
    "order_api_v2",
    "gunicorn",
    interface("main", "http", 8081),
    args = ["--bind", "0.0.0.0:8081", "app:app"],
    cwd = "api",
    env = {
        "BROKERS": queue.main.addr + ",elsewhere:9092",
        "CACHE_ADDR": store.main.addr,
        "CALLBACK": "http://127.0.0.1:18080/done",
        "DB_ENGINE": "postgres",
        "DB_HOST": postgres.main.proxy_host,
        "DB_PORT": str(postgres.main.proxy_port),
        "DSN": "host=127.0.0.1 user=postgres port=" + str(postgres.main.proxy_port),
        "TOKEN": "",
        "URL": "postgres://postgres:1234@" + postgres.main.addr + "/postgres?sslmode=disable",
    },
    healthcheck = http("http://127.0.0.1:8081/health"),
    depends_on = [postgres, store, migrate, queue],
)

# GAP: the program is a guess; name the one that image rediscommander/redis-commander would run, or use a mock_service
# GAP: port 80 is taken or privileged here; make the program listen on 18080
# GAP: /health is a guess; give a path that answers once the service is ready
the_test_ = service(
    "test_",
    "redis-commander",
    interface("main", "http", 18080),
    healthcheck = http("http://127.0.0.1:18080/health"),
)

def happy_path():
    # Replace this with the request that matters most, and assert what it must leave behind.
    reply = order_api_v2.main.get(path = "/health")
    assert_true(reply.ok, reply.error)
    return reply

scenario(happy_path)

def test_write_fault():
    def while_writes_fail():
        # Send a request here, and assert that the failure is reported and nothing is half done.
        pass

    fault(postgres, write = deny("EIO"), run = while_writes_fail)

# Left out:
#   postgres: variable PGDATA
#   order-api.v2: port 9229
#   test: networks
#   debugger: all of it, as it is in profile debug
