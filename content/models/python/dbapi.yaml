imports: [sqlite3]
library: sqlite3
sources: [https://github.com/python/cpython/blob/HEAD/Lib/sqlite3/dbapi2.py]
types:
  # The dbapi types are what every DB-API 2.0 driver shares.
  dbapi.fixes:
    fixes:
      partial-commit: run both statements on one connection and commit once, after the last
      dual-write: INSERT an outbox row in the same transaction and let a worker send it
      write-escapes-transaction: run the statement on the connection that holds the transaction
      commit-after-error: roll back or re-raise in the except block
      lost-update: let the database do the arithmetic, as in UPDATE ... SET n = n + 1, or check a version in the WHERE clause
      check-then-act: add a UNIQUE constraint, or put the condition in the UPDATE's WHERE clause and check rowcount
      duplicate-delivery: INSERT the event id into a UNIQUE column in the same transaction, and stop if it is there
      unchecked-write-result: check cursor.rowcount and stop when it is 0
      unbounded-query: add a LIMIT and page by key
      shifting-pagination: page with WHERE id > last_id ORDER BY id in place of OFFSET
      connection-leak: close it in a finally block, or wrap it in contextlib.closing()
      transaction-left-open: call rollback() on every path that does not commit()
      blocked-event-loop: use an async driver, or run the call with asyncio.to_thread()
  dbapi.Connection:
    extends: dbapi.fixes
    handle: session
    members:
      cursor: {returns: dbapi.Cursor}
      commit: {effect: commit, traits: [blocking]}
      rollback: {effect: rollback}
      close: {effect: release}
  dbapi.Cursor:
    names: [sqlite3.Cursor]
    extends: dbapi.fixes
    element: row
    members:
      execute|executemany: {effect: query, mutates: true, with: {sql: 0|query, args: 1|params|vars|args}, returns: self, traits: [blocking]}
      fetchone: {returns: row}
      fetchall|fetchmany: {returns: rows}
      rowcount: {property: true, effect: inspect}
  sqlite3:
    names: [sqlite3]
    extends: dbapi.fixes
    members:
      connect:
        cases:
          - {when: {isolation_level: None}, effect: acquire, with: {autocommit: =true}, returns: sqlite3.Connection, traits: [must-release]}
          - {effect: acquire, with: {autocommit: autocommit}, returns: sqlite3.Connection, traits: [must-release]}
  # A with block commits but does not close.
  sqlite3.Connection:
    names: [sqlite3.Connection]
    extends: dbapi.Connection
    exit: commit
    fields: {autocommit: autocommit}
    members:
      execute|executemany|executescript: {effect: query, with: {sql: "0", args: "1"}, returns: dbapi.Cursor, traits: [blocking]}
    fixes:
      partial-commit: put both statements in one `with conn:` block
