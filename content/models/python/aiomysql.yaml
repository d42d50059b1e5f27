imports: [aiomysql]
library: aiomysql
uses: [dbapi]
sources: [https://github.com/aio-libs/aiomysql/blob/HEAD/docs/connection.rst, https://github.com/aio-libs/aiomysql/blob/HEAD/aiomysql/pool.py]
types:
  aiomysql:
    names: [aiomysql]
    extends: dbapi.fixes
    members:
      connect: {effect: acquire, with: {autocommit: autocommit}, returns: aiomysql.Connection, traits: [async]}
      create_pool: {effect: connect, with: {autocommit: autocommit}, returns: aiomysql.Pool}
    fixes:
      pool-per-request: call create_pool() once, at start-up
  aiomysql.Pool:
    names: [aiomysql.Pool, aiomysql.pool.Pool]
    handle: pool
    members:
      acquire: {effect: acquire, returns: aiomysql.Connection, traits: [must-release]}
      release: {effect: release, with: {transaction: 0|conn}}
    fixes:
      connection-leak: call pool.release(conn) in a finally block
  aiomysql.Connection:
    names: [aiomysql.Connection, aiomysql.connection.Connection]
    extends: dbapi.Connection
    exit: release
    members:
      cursor: {returns: aiomysql.Cursor}
      begin: {effect: begin, traits: [async]}
      commit: {effect: commit, traits: [async]}
      rollback: {effect: rollback, traits: [async]}
      autocommit: {mutates: true, with: {autocommit: 0|value}}
      ensure_closed: {effect: release, traits: [async]}
  aiomysql.Cursor:
    extends: dbapi.Cursor
    members:
      execute|executemany: {effect: query, mutates: true, with: {sql: 0|query, args: 1|args}, returns: self, traits: [async]}
