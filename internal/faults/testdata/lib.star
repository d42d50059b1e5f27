"""What the specs of these tests share."""

def new_bank(charges):
    def charge(request):
        charges[request["headers"].get("idempotency-key", len(charges))] = request["body"]
        return json_response(201, {"id": len(charges)})

    return mock_service("bank", interface("main", "http"), routes = {"POST /charges": dynamic(charge)})

def new_shop(name = "shop", env = {}, **options):
    port = free_port()
    return service(name, "./shop", interface("main", "http", port), env = dict(env, PORT = port), healthcheck = http("/health", timeout = "60s"), **options)
