imports: [threading]
library: threading
sources: [https://github.com/python/cpython/blob/HEAD/Lib/threading.py]
types:
  # The function is tied to the constructor because start() has no argument to select it from.
  threading.Thread:
    names: [threading.Thread]
    members:
      (): {scope: spawn, run: target|1, gives: ["@args.0", "@args.1", "@args.2"], returns: threading.Thread}
      join: {with: {timeout: 0|timeout}, traits: [waits]}
    fixes:
      fire-and-forget: store the work in a durable queue or an outbox row before replying; a thread dies with its process
      unbounded-fanout: use concurrent.futures.ThreadPoolExecutor(max_workers=...)
  threading.Timer:
    names: [threading.Timer]
    extends: threading.Thread
    members:
      (): {scope: spawn, run: function|1, returns: threading.Thread}
  threading.Lock:
    names: [threading.Lock, threading.RLock, threading.Condition]
    exit: release
    members:
      (): {scope: lock, returns: threading.Lock}
      acquire: {effect: lock, with: {timeout: timeout|1}}
      release: {effect: unlock}
    fixes:
      process-local-lock: a threading.Lock covers one process; let the store enforce the rule with a row lock or a conditional write
      lock-held-across-io: copy what you need under the lock and make the call after the with block
      lock-order-deadlock: sort the locks by a stable key before taking them
  threading.Semaphore:
    names: [threading.Semaphore, threading.BoundedSemaphore]
    members:
      (): {scope: limit, with: {capacity: 0|value|=1}, returns: threading.Semaphore}
  threading.Event:
    names: [threading.Event]
    members:
      wait: {effect: sleep, with: {delay: 0|timeout}, traits: [blocking, infallible]}
  threading.Local:
    names: [threading.local]
    traits: [concurrent]
