imports: [github.com/jackc/pgx]
library: pgx
sources: [https://github.com/jackc/pgx/tree/v5.13.0]
uses: [sql]
types:
  pgx:
    names: [github.com/jackc/pgx]
    members:
      Connect|ConnectConfig|ConnectWithOptions: {effect: acquire, with: {context: "0"}, returns: pgx.Conn, traits: [must-release, takes-context]}
      BeginFunc: {scope: transaction, run: "2", with: {context: "0"}, gives: [pgx.Tx]}
      BeginTxFunc: {scope: transaction, run: "3", with: {context: "0", isolation: 2.IsoLevel}, gives: [pgx.Tx]}
      ForEachRow: {effect: release, with: {transaction: "0"}}
      CollectRows|CollectOneRow|CollectExactlyOneRow: {effect: release, with: {transaction: "0"}, returns: "@0"}
      AppendRows: {effect: release, with: {transaction: "1"}, returns: "@1"}
      Serializable: {property: true, returns: "@=serializable"}
      RepeatableRead: {property: true, returns: "@=repeatable read"}
      ReadCommitted: {property: true, returns: "@=read committed"}
    fixes:
      connection-leak: defer conn.Close(ctx) right after the error check, or share a pgxpool.Pool
  pgxpool:
    names: [github.com/jackc/pgx/pgxpool]
    members:
      New|NewWithConfig|Connect|ConnectConfig: {effect: connect, returns: pgx.Pool}
    fixes:
      pool-per-request: call pgxpool.New once at start-up and share the pool
  pgx.stdlib:
    names: [github.com/jackc/pgx/stdlib]
    members:
      OpenDB: {effect: connect, returns: sql.DB}
      OpenDBFromPool: {returns: sql.DB}
  pgx.Runner:
    members:
      Exec: {effect: query, with: {context: "0", sql: "1", args: "2.."}, traits: [takes-context]}
      Query: {effect: query, with: {context: "0", sql: "1", args: "2.."}, returns: pgx.Rows, traits: [takes-context, must-release]}
      QueryRow: {effect: query, with: {context: "0", sql: "1", args: "2..", limit: =1}, returns: pgx.Row, traits: [takes-context]}
      CopyFrom: {effect: db-write, with: {context: "0", verb: =insert, table: "1", data: "3"}, traits: [takes-context]}
      SendBatch: {effect: query, merge: "1", with: {context: "0"}, returns: pgx.BatchResults, traits: [takes-context, must-release]}
      Begin: {effect: begin, with: {context: "0"}, returns: pgx.Tx, traits: [takes-context]}
      BeginTx: {effect: begin, with: {context: "0", isolation: 1.IsoLevel}, returns: pgx.Tx, traits: [takes-context]}
      BeginFunc: {scope: transaction, run: "1", with: {context: "0"}, gives: [pgx.Tx]}
      BeginTxFunc: {scope: transaction, run: "2", with: {context: "0", isolation: 1.IsoLevel}, gives: [pgx.Tx]}
    fixes:
      partial-commit: run both writes on the tx of pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { ... })
      dual-write: INSERT the message into an outbox table on the same tx, and send it from a relay
      write-escapes-transaction: call tx.Exec (with sqlc, queries.WithTx(tx)); the pool takes another connection and commits alone
      commit-after-error: return the error; to go on after a failed statement, wrap it in a savepoint with tx.Begin(ctx)
      transaction-left-open: defer tx.Rollback(ctx) right after Begin, or use pgx.BeginFunc
      dedup-not-atomic: INSERT the marker and do the work inside one pgx.BeginFunc
      duplicate-delivery: on the same tx, INSERT the event id ... ON CONFLICT DO NOTHING, and stop if tag.RowsAffected() is 0
      lost-update: let the database compute it (SET n = n + $1), or read with SELECT ... FOR UPDATE on the tx that writes
      check-then-act: put the condition in the write (WHERE, or ON CONFLICT DO NOTHING on a unique key) and check tag.RowsAffected()
      lock-scope: run SELECT ... FOR UPDATE and the write on the same tx; on the pool the lock ends with the statement
      lock-order-deadlock: lock both rows in one SELECT ... WHERE id = ANY($1) ORDER BY id FOR UPDATE
      unchecked-write-result: read tag.RowsAffected() and treat 0 as having lost
      stale-event-overwrite: add AND version < $n to the UPDATE, with the event's version
      shifting-pagination: page with WHERE id > $1 ORDER BY id LIMIT n, not OFFSET
      unbounded-query: add a LIMIT and page by key
      connection-leak: defer rows.Close() (or conn.Release()) right after the error check, or use pgx.CollectRows
      dropped-deadline: pass the caller's ctx, not context.Background()
      swallowed-error: check the error that Exec or Commit returns, and return or log it
  pgx.Pool:
    names: [github.com/jackc/pgx/pgxpool.Pool]
    extends: pgx.Runner
    handle: pool
    members:
      Acquire: {effect: acquire, with: {context: "0"}, returns: pgx.Conn, traits: [takes-context, must-release]}
      AcquireFunc: {scope: call, run: "1", gives: [pgx.Conn]}
  pgx.Conn:
    names: [github.com/jackc/pgx.Conn, github.com/jackc/pgx/pgxpool.Conn]
    extends: pgx.Runner
    handle: connection
    members:
      Release|Close: {effect: release}
      Conn|Hijack: {returns: self}
  pgx.Tx:
    names: [github.com/jackc/pgx.Tx, github.com/jackc/pgx/pgxpool.Tx]
    extends: pgx.Runner
    handle: transaction
    members:
      Commit: {effect: commit, with: {context: "0"}}
      Rollback: {effect: rollback, with: {context: "0"}}
      Conn: {returns: self}
  pgx.Row:
    names: [github.com/jackc/pgx.Row, github.com/jackc/pgx.CollectableRow]
    members:
      Scan: {returns: data, with: {into: "*"}}
  pgx.Rows:
    names: [github.com/jackc/pgx.Rows]
    extends: pgx.Row
    members:
      Close: {effect: release}
  pgx.Batch:
    names: [github.com/jackc/pgx.Batch]
    members:
      Queue: {mutates: true, with: {sql: "0", args: "1.."}}
  pgx.BatchResults:
    names: [github.com/jackc/pgx.BatchResults]
    members:
      Query|QueryRow: {returns: pgx.Row}
      Close: {effect: release}
