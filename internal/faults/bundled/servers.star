"""PostgreSQL and Redis as ordinary services, each on a free port with data of its own."""

def postgres(name = "postgres", user = "postgres", database = None, password = None, sql = [], args = [], port = None, **options):
    """Declares a PostgreSQL server that trusts local clients. `sql` runs before each test."""
    port = port or free_port()
    database = database or user
    data = data_dir(name)
    server = _postgres_program("postgres")
    statements = [sql] if type(sql) == "string" else sql
    main = interface("main", "postgres", port, user = user, password = password, database = database)

    def seed():
        if database != "postgres":
            _must(main.exec(sql = 'CREATE DATABASE "%s"' % database.replace('"', '""'), database = "postgres"))
        for statement in statements:
            _must(main.exec(sql = statement))

    # A killed process loses nothing that it has written, so fsync would only cost time.
    settings = [
        "listen_addresses=127.0.0.1",
        "unix_socket_directories=",
        "fsync=off",
        "shared_buffers=16MB",
        "dynamic_shared_memory_type=mmap",
    ]
    return service(name, server, main, **dict(dict(
        setup = [[_postgres_program("initdb"), "-D", data, "-U", user, "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync", "--wal-segsize=1"]],
        args = ["-D", data, "-p", port] + [word for setting in settings for word in ("-c", setting)] + args,
        cwd = data,
        unprivileged = True,
        healthcheck = ready(),
        seed = seed,
    ), **options))

def redis(name = "redis", password = None, args = [], port = None, **options):
    """Declares a Redis server that keeps its data across a restart."""
    port = port or free_port()
    login = ["--requirepass", password] if password else []
    return service(name, find_program("redis-server", "valkey-server"), interface("main", "redis", port, password = password), **dict(dict(
        args = ["--bind", "127.0.0.1", "--port", port, "--dir", data_dir(name), "--save", "", "--appendonly", "yes", "--appendfsync", "no"] + login + args,
        healthcheck = ready(),
    ), **options))

def _postgres_program(name):
    # Debian, Red Hat and Homebrew keep the server off the PATH.
    folders = ["/usr/lib/postgresql/*/bin/", "/usr/pgsql-*/bin/", "/opt/homebrew/opt/postgresql*/bin/", "/usr/local/opt/postgresql*/bin/"]
    return find_program(name, *[folder + name for folder in folders])

def _must(reply):
    if not reply.ok:
        fail(reply.error)
