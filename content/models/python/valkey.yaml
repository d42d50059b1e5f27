imports: [valkey]
library: valkey-py
uses: [redis]
sources: [https://github.com/valkey-io/valkey-py/blob/HEAD/valkey/__init__.py, https://github.com/valkey-io/valkey-py/blob/HEAD/valkey/asyncio/__init__.py, https://github.com/valkey-io/valkey-py/blob/03f7946eab8f/valkey/commands/core.py, https://github.com/valkey-io/valkey-py/blob/0592263ca6c4/README.md]
types:
  # A fork of redis-py, with the same commands.
  valkey:
    names: [valkey]
    extends: redis
  valkey.Valkey:
    names: [valkey.Valkey, valkey.StrictValkey, valkey.ValkeyCluster, valkey.Redis, valkey.StrictRedis, valkey.client.Valkey]
    extends: redis.Redis
  valkey.asyncio:
    names: [valkey.asyncio]
    extends: redis.asyncio
  valkey.AsyncValkey:
    names: [valkey.asyncio.Valkey, valkey.asyncio.StrictValkey, valkey.asyncio.ValkeyCluster]
    extends: redis.AsyncRedis
