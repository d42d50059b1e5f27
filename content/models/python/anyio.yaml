imports: [anyio]
library: AnyIO
sources: [https://github.com/agronholm/anyio/blob/HEAD/src/anyio/to_thread.py, https://github.com/agronholm/anyio/blob/HEAD/src/anyio/_core/_tasks.py, https://github.com/agronholm/anyio/blob/HEAD/src/anyio/_core/_eventloop.py, https://github.com/agronholm/anyio/blob/HEAD/src/anyio/_core/_synchronization.py, https://github.com/agronholm/anyio/blob/HEAD/src/anyio/abc/_tasks.py]
types:
  anyio:
    names: [anyio]
    members:
      sleep: {effect: sleep, with: {delay: 0|delay}, traits: [async, infallible]}
      fail_after|move_on_after|fail_at|move_on_at: {scope: deadline, with: {timeout: 0|delay|deadline}}
      to_thread.run_sync: {scope: offload, run: "0", gives: ["@1", "@2", "@3", "@4"], traits: [async]}
      create_task_group: {returns: anyio.TaskGroup}
    fixes:
      unawaited-effect: await the call; a coroutine that is never awaited does not run
  anyio.TaskGroup:
    names: [anyio.abc.TaskGroup]
    members:
      start_soon: {scope: spawn, run: "0", gives: ["@1", "@2", "@3", "@4"], traits: [waits]}
    fixes:
      unbounded-fanout: run each task under one anyio.Semaphore or CapacityLimiter
  anyio.Lock:
    names: [anyio.Lock]
    exit: release
    members:
      (): {scope: lock, returns: anyio.Lock}
      acquire: {effect: lock, traits: [async]}
      release: {effect: unlock}
    fixes:
      process-local-lock: an anyio.Lock covers one event loop; let the store enforce the rule with a row lock or a conditional write
  anyio.Semaphore:
    names: [anyio.Semaphore, anyio.CapacityLimiter]
    members:
      (): {scope: limit, with: {capacity: 0|initial_value|total_tokens}, returns: anyio.Semaphore}
