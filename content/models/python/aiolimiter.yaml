imports: [aiolimiter]
library: aiolimiter
sources: [https://github.com/mjpieters/aiolimiter/blob/HEAD/src/aiolimiter/leakybucket.py, https://github.com/mjpieters/aiolimiter/blob/3fd81e847222/src/aiolimiter/__init__.py]
types:
  # It bounds how many calls start in a period, not how many are under way.
  aiolimiter.AsyncLimiter:
    names: [aiolimiter.AsyncLimiter]
    members:
      (): {scope: limit, with: {capacity: 0|max_rate}, returns: aiolimiter.AsyncLimiter}
