imports: [flask_caching]
library: Flask-Caching
sources: [https://github.com/pallets-eco/flask-caching/blob/HEAD/src/flask_caching/__init__.py, https://github.com/pallets-eco/cachelib/blob/HEAD/src/cachelib/base.py]
types:
  # With no timeout an entry lasts for CACHE_DEFAULT_TIMEOUT, which is 300 seconds unless it is set.
  flask_caching.Cache:
    names: [flask_caching.Cache]
    traits: [cache]
    members:
      get|get_many|get_dict: {effect: kv-read, with: {table: 0|key, verb: =select}}
      has: {effect: kv-read, with: {table: 0|key, verb: =exists}}
      set: {effect: kv-write, with: {table: 0|key, data: 1|value, verb: =upsert, expiry: 2|timeout|=300}}
      set_many: {effect: kv-write, with: {table: 0|mapping, data: 0|mapping, verb: =upsert, expiry: 1|timeout|=300}}
      add: {effect: kv-write, with: {table: 0|key, data: 1|value, verb: =insert, conflict: =true, expiry: 2|timeout|=300}}
      delete|delete_many|unlink: {effect: kv-write, with: {table: 0|key, verb: =delete}, traits: [idempotent]}
    fixes:
      check-then-act: use cache.add(), which does not overwrite, and act on its result
      invalidate-before-commit: call cache.delete() after the commit
