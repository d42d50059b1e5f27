import os

DATABASES = {"default": {"ATOMIC_REQUESTS": bool(os.environ.get("ATOMIC", "1"))}}
