"""What the six specs share: the service under test, which is chosen from outside them."""

def solution(name, env = {}, serves = True, **options):
    """Starts `run` in the folder that SOLUTION names, from the spec's own folder if it is relative."""
    folder = getenv("SOLUTION", "hardened")
    if not serves:
        return service(name, folder + "/run", cwd = folder, env = env, **options)
    port = free_port()
    return service(
        name,
        folder + "/run",
        interface("main", "http", port),
        cwd = folder,
        env = dict(env, PORT = port),
        # The first start of a Go solution compiles it.
        healthcheck = http("http://127.0.0.1:%d/health" % port, timeout = "3m"),
        **options
    )

def soon(condition):
    """Returns whether a condition comes true within the five seconds that the tasks allow."""
    for _ in range(100):
        if condition():
            return True
        sleep("50ms")
    return condition()

def until_accepted(send):
    """Repeats a request as a client does, while it gets no answer or a 5xx, and returns the last reply."""
    replies = []

    def attempt():
        replies.append(send())
        return 0 < replies[-1].status and replies[-1].status < 500

    soon(attempt)
    return replies[-1]
