imports: [gorm.io/gorm]
library: GORM
sources: [https://github.com/go-gorm/gorm/blob/v1.31.2/finisher_api.go, https://github.com/go-gorm/gorm/blob/v1.31.2/chainable_api.go, https://github.com/go-gorm/gorm/tree/v1.31.2/clause]
uses: [sql]
types:
  gorm:
    names: [gorm.io/gorm]
    members:
      Open: {effect: connect, returns: gorm.DB}
      Expr: {returns: gorm.Clause, with: {relative: =true, args: "*"}}
    fixes:
      pool-per-request: gorm.Open builds a pool; call it once at start-up and share the *gorm.DB
  gorm.clause:
    names: [gorm.io/gorm/clause]
    members:
      Locking: {returns: gorm.Clause, with: {lock: =true}}
      OnConflict: {returns: gorm.Clause, with: {conflict: =true}}
      Limit: {returns: gorm.Clause, with: {limit: Limit, offset: Offset}}
      Expr: {returns: gorm.Clause, with: {relative: =true, args: Vars}}
  gorm.Clause: {}
  gorm.DB:
    names: [gorm.io/gorm.DB]
    handle: pool
    fluent: true
    members:
      WithContext: {with: {context: "0"}}
      Session: {with: {context: 0.Context}}
      Model|Table: {with: {table: "0"}}
      Where|Not|Or: {with: {where: "*"}}
      Select: {with: {fields: "*"}}
      Limit: {with: {limit: "0"}}
      Distinct: {with: {capacity: =true}}
      Offset: {with: {offset: "0"}}
      Clauses: {merge: "*"}
      Raw: {with: {sql: "0", args: "1.."}}
      Exec: {effect: query, with: {sql: "0", args: "1.."}, traits: [takes-context]}
      First|Take|Last: {effect: query, with: {verb: =select, into: "0", where: "1..", limit: =1}, traits: [takes-context]}
      FirstOrInit: {effect: db-read, with: {verb: =select, into: "0", where: "1..", limit: =1}, traits: [takes-context]}
      Find|Scan: {effect: query, with: {verb: =select, into: "0", where: "1.."}, traits: [takes-context]}
      Pluck: {effect: query, with: {verb: =select, into: "1"}, traits: [takes-context]}
      Count: {effect: db-read, with: {verb: =count, into: "0"}, traits: [takes-context]}
      Row: {effect: query, with: {verb: =select, limit: =1}, returns: sql.Row, traits: [takes-context]}
      Rows: {effect: query, with: {verb: =select}, returns: sql.Rows, traits: [takes-context, must-release]}
      ScanRows: {returns: data, with: {into: "1"}}
      FindInBatches: {scope: each, run: "2", gives: [self, data]}
      Create|CreateInBatches: {effect: db-write, with: {verb: =insert, data: "0"}, traits: [takes-context]}
      Save: {effect: db-write, with: {verb: =save, data: "0"}, traits: [takes-context]}
      FirstOrCreate: {effect: db-write, with: {verb: =get-or-create, into: "0", where: "1.."}, traits: [takes-context]}
      Update|UpdateColumn: {effect: db-write, with: {verb: =update, data: "0:1"}, traits: [takes-context]}
      Updates|UpdateColumns: {effect: db-write, with: {verb: =update, data: "0"}, traits: [takes-context]}
      Delete: {effect: db-write, with: {verb: =delete, data: "0", where: "1.."}, traits: [takes-context]}
      Association: {returns: gorm.Association, with: {table: "0"}}
      Transaction: {scope: transaction, run: "0", with: {isolation: 1.Isolation}, gives: [gorm.Tx]}
      Connection: {scope: call, run: "0", gives: [self]}
      Begin: {effect: begin, with: {isolation: 0.Isolation}, returns: gorm.Tx, traits: [takes-context]}
      Commit: {effect: commit}
      Rollback: {effect: rollback}
      SavePoint: {effect: query, with: {sql: =SAVEPOINT name}, traits: [infallible]}
      DB: {returns: sql.DB}
      AutoMigrate|Migrator|Callback|ToSQL|Get|InstanceGet|Use|AddError: {returns: data}
    fixes:
      partial-commit: run both writes on the tx of db.Transaction(func(tx *gorm.DB) error { ... })
      dual-write: tx.Create an outbox row inside the same db.Transaction, and send it from a relay
      write-escapes-transaction: write through the callback's tx; the outer db takes another connection and commits alone
      commit-after-error: return the write's .Error from the Transaction callback, so that it rolls back
      transaction-left-open: use db.Transaction, or defer tx.Rollback() right after Begin
      dedup-not-atomic: create the marker and do the work inside one db.Transaction
      duplicate-delivery: "in the same transaction, Create the event id with Clauses(clause.OnConflict{DoNothing: true}), and stop if RowsAffected is 0"
      lost-update: 'use Update("n", gorm.Expr("n + ?", delta)), or read with Clauses(clause.Locking{Strength: "UPDATE"}) inside db.Transaction'
      check-then-act: put the condition in Where and check RowsAffected, or add a uniqueIndex and Create with clause.OnConflict
      lock-scope: take clause.Locking and write on the same tx, inside db.Transaction
      lock-order-deadlock: lock both rows in one query, with Order("id") and clause.Locking
      unchecked-write-result: .Error is nil when no row matched; check result.RowsAffected
      stale-event-overwrite: add Where("version < ?", event.Version) to the update
      shifting-pagination: use FindInBatches, which pages by primary key, not Offset
      unbounded-query: add Limit and page by key, or use FindInBatches
      connection-leak: defer rows.Close() right after the error check
      dropped-deadline: start the chain with db.WithContext(ctx)
      swallowed-error: GORM reports failure in the result's .Error; check it
  gorm.Tx:
    extends: gorm.DB
    handle: transaction
    fluent: true
  gorm.Association:
    names: [gorm.io/gorm.Association]
    members:
      Find: {effect: db-read, with: {verb: =select, into: "0", where: "1.."}}
      Count: {effect: db-read, with: {verb: =count}}
      Append|Replace: {effect: db-write, with: {verb: =upsert, data: "*"}}
      Delete|Clear: {effect: db-write, with: {verb: =delete, where: "*"}}
      Unscoped: {returns: self}
