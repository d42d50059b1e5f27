imports: [asyncpg]
library: asyncpg
uses: [dbapi]
sources: [https://github.com/MagicStack/asyncpg/blob/HEAD/asyncpg/connection.py, https://github.com/MagicStack/asyncpg/blob/HEAD/asyncpg/pool.py]
types:
  asyncpg:
    names: [asyncpg]
    members:
      connect: {effect: acquire, with: {timeout: command_timeout}, returns: asyncpg.Connection, traits: [async, must-release]}
      create_pool: {effect: connect, with: {timeout: command_timeout}, returns: asyncpg.Pool}
    fixes:
      pool-per-request: call create_pool() once, at start-up
      connection-leak: await conn.close() in a finally block
  asyncpg.queries:
    extends: dbapi.fixes
    members:
      execute|executemany: {effect: query, with: {sql: 0|query, args: 1.., timeout: timeout}, traits: [async]}
      fetch|fetchmany: {effect: query, with: {sql: 0|query, args: 1.., timeout: timeout}, returns: rows, traits: [async]}
      fetchrow|fetchval: {effect: query, with: {sql: 0|query, args: 1.., timeout: timeout, limit: =1}, returns: row, traits: [async]}
      copy_records_to_table: {effect: db-write, with: {table: "0", verb: =insert, data: records}, traits: [async]}
    fixes:
      partial-commit: run both statements on one connection, inside `async with conn.transaction():`
      write-escapes-transaction: call it on the connection that opened the transaction; the pool picks another one
      lost-update: use UPDATE ... SET n = n + 1, or SELECT ... FOR UPDATE inside conn.transaction()
      unchecked-write-result: add RETURNING and use fetchval(), which gives None when no row matched
      connection-leak: use `async with pool.acquire() as conn:`
  asyncpg.Pool:
    names: [asyncpg.Pool, asyncpg.pool.Pool]
    extends: asyncpg.queries
    handle: pool
    members:
      acquire: {effect: acquire, returns: asyncpg.Connection, traits: [must-release]}
      release: {effect: release, with: {transaction: 0|connection}, traits: [async]}
  asyncpg.Connection:
    names: [asyncpg.Connection, asyncpg.connection.Connection, asyncpg.pool.PoolConnectionProxy]
    extends: asyncpg.queries
    handle: connection
    exit: release
    members:
      transaction: {scope: transaction, with: {isolation: isolation}, returns: asyncpg.Transaction}
      cursor: {effect: query, with: {sql: 0|query, args: 1.., capacity: prefetch|=50}, returns: rows}
      close: {effect: release, traits: [async]}
  asyncpg.Transaction:
    traits: [async]
    members:
      start: {effect: begin}
      commit: {effect: commit}
      rollback: {effect: rollback}
