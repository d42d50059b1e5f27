imports: [xorm.io/xorm, github.com/go-xorm/xorm, github.com/xorm-io/xorm]
library: xorm
sources: [https://gitea.com/xorm/xorm/src/tag/v1.4.3/session.go, https://gitea.com/xorm/xorm/src/tag/v1.4.3/engine.go]
uses: [sql]
types:
  xorm:
    names: [xorm.io/xorm, github.com/go-xorm/xorm, github.com/xorm-io/xorm]
    members:
      NewEngine|NewEngineGroup|NewEngineWithParams: {effect: connect, returns: xorm.Engine}
    fixes:
      pool-per-request: call xorm.NewEngine once at start-up and share it
  xorm.Statements:
    fluent: true
    members:
      Context: {with: {context: "0"}}
      Table: {with: {table: "0"}}
      Where|And|Or: {with: {where: "*"}}
      In|NotIn: {with: {where: "0:1"}}
      ID: {with: {where: "0"}}
      Cols: {with: {fields: "*"}}
      Limit: {with: {limit: "0", offset: "1"}}
      Distinct|GroupBy: {with: {capacity: =true}}
      ForUpdate: {with: {lock: =true}}
      Incr|Decr|SetExpr: {with: {data: "0:1|0", relative: =true}}
      SQL: {with: {sql: "0", args: 1..}}
      Exec|Query|QueryString|QueryInterface: {effect: query, with: {sql: "0", args: 1..}}
      # The fields that are set in the bean are conditions too.
      Get: {effect: query, with: {verb: =select, into: "0", where: "0", limit: =1}}
      Find|FindAndCount: {effect: query, with: {verb: =select, into: "0", where: 1..}}
      Exist: {effect: db-read, with: {verb: =exists, table: "0", where: "0"}}
      Count|Sum|SumInt|Sums|SumsInt: {effect: db-read, with: {verb: =count, table: "0", where: "0"}}
      Iterate: {scope: each, run: "1", gives: [data, data]}
      Rows: {effect: db-read, with: {verb: =select, table: "0"}, returns: sql.Rows, traits: [must-release]}
      Insert|InsertOne|InsertMulti: {effect: db-write, with: {verb: =insert, data: "0"}}
      Update: {effect: db-write, with: {verb: =update, data: "0", where: 1..}}
      Delete|Truncate: {effect: db-write, with: {verb: =delete, data: "0", where: "0"}}
      Sync|Sync2|Ping|TableName|TableInfo|Dialect|DriverName|Quote|IsTableExist|IsInTx|LastSQL: {returns: data}
    fixes:
      partial-commit: run both writes on the session of engine.Transaction(func(s *xorm.Session) (any, error) { ... })
      dedup-not-atomic: insert the marker and do the work inside one engine.Transaction
      write-escapes-transaction: write through the session; the engine takes another connection and commits alone
      commit-after-error: return the error before sess.Commit()
      transaction-left-open: defer sess.Close() right after NewSession; it rolls back what was not committed
      connection-leak: defer sess.Close() (or rows.Close()) right away
      lost-update: use Incr or Decr, a field tagged version, or ForUpdate() inside the transaction
      check-then-act: put the condition in Where and check the count that Update returns, or add a unique index
      unchecked-write-result: Update returns the number of rows; treat 0 as having lost
      shifting-pagination: page with Where("id > ?", lastID).Asc("id"), not with Limit's offset
      unbounded-query: add Limit and page by key, or use Iterate
  xorm.Engine:
    names: [xorm.io/xorm.Engine, xorm.io/xorm.EngineGroup, xorm.io/xorm.EngineInterface, xorm.io/xorm.Interface, github.com/go-xorm/xorm.Engine, github.com/xorm-io/xorm.Engine]
    extends: xorm.Statements
    handle: pool
    members:
      NewSession: {effect: acquire, returns: xorm.Session, traits: [infallible]}
      Transaction: {scope: transaction, run: "0", gives: [xorm.Tx]}
      Close: {effect: release}
  xorm.Session:
    names: [xorm.io/xorm.Session, github.com/go-xorm/xorm.Session, github.com/xorm-io/xorm.Session]
    extends: xorm.Statements
    handle: connection
    members:
      Begin|BeginTx: {effect: begin, with: {isolation: 0.Isolation}}
      Commit: {effect: commit}
      Rollback: {effect: rollback}
      # Close rolls back a transaction that is still open.
      Close: {effect: rollback}
  xorm.Tx:
    extends: xorm.Session
    handle: transaction
