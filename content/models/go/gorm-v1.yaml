imports: [github.com/jinzhu/gorm]
library: GORM v1
sources: [https://github.com/jinzhu/gorm/blob/v1.9.16/main.go]
uses: [sql]
types:
  gormv1:
    names: [github.com/jinzhu/gorm]
    members:
      Open: {effect: connect, returns: gormv1.DB}
      Expr: {returns: gormv1.Expr, with: {relative: =true, args: "*"}}
    fixes:
      pool-per-request: gorm.Open builds a pool; call it once at start-up and share the *gorm.DB
  gormv1.Expr: {}
  gormv1.DB:
    names: [github.com/jinzhu/gorm.DB]
    handle: pool
    fluent: true
    members:
      Model|Table: {with: {table: "0"}}
      Where|Not|Or: {with: {where: "*"}}
      Select: {with: {fields: "*"}}
      Limit: {with: {limit: "0"}}
      Offset: {with: {offset: "0"}}
      Group: {with: {capacity: =true}}
      Set: {cases: [{when: {"0": "gorm:query_option"}, with: {lock: "1"}}, {when: {"0": "gorm:insert_option"}, with: {conflict: =true}}, {returns: self}]}
      Raw: {with: {sql: "0", args: 1..}}
      Exec: {effect: query, with: {sql: "0", args: 1..}}
      First|Take|Last|FirstOrInit: {effect: query, with: {verb: =select, into: "0", where: 1.., limit: =1}}
      Find|Scan: {effect: query, with: {verb: =select, into: "0", where: 1..}}
      Pluck: {effect: query, with: {verb: =select, into: "1"}}
      Count: {effect: db-read, with: {verb: =count, into: "0"}}
      Row: {effect: query, with: {verb: =select, limit: =1}, returns: sql.Row}
      Rows: {effect: query, with: {verb: =select}, returns: sql.Rows, traits: [must-release]}
      ScanRows: {returns: data, with: {into: "1"}}
      Create: {effect: db-write, with: {verb: =insert, data: "0"}}
      Save: {effect: db-write, with: {verb: =save, data: "0"}}
      FirstOrCreate: {effect: db-write, with: {verb: =get-or-create, into: "0", where: 1..}}
      Update|UpdateColumn: {effect: db-write, with: {verb: =update, data: "0:1|0"}}
      Updates|UpdateColumns: {effect: db-write, with: {verb: =update, data: "0"}}
      Delete: {effect: db-write, with: {verb: =delete, data: "0", where: 1..}}
      Transaction: {scope: transaction, run: "0", gives: [gormv1.Tx]}
      Begin|BeginTx: {effect: begin, with: {context: "0", isolation: 1.Isolation}, returns: gormv1.Tx}
      Commit: {effect: commit}
      Rollback|RollbackUnlessCommitted: {effect: rollback}
      Close: {effect: release}
      DB: {returns: sql.DB}
      AutoMigrate|Association|Related|Callback|Dialect|NewScope|NewRecord|RecordNotFound|HasTable|Get|GetErrors|AddError|QueryExpr|SubQuery: {returns: data}
    fixes:
      partial-commit: run both writes on the tx of db.Transaction(func(tx *gorm.DB) error { ... })
      dedup-not-atomic: create the marker and do the work inside one db.Transaction
      write-escapes-transaction: write through tx; the outer db takes another connection and commits alone
      transaction-left-open: use db.Transaction, or defer tx.RollbackUnlessCommitted() right after Begin
      lost-update: 'use Update("n", gorm.Expr("n + ?", delta)), or read with Set("gorm:query_option", "FOR UPDATE") inside db.Transaction'
      check-then-act: put the condition in Where and check RowsAffected, or add a unique index
      unchecked-write-result: .Error is nil when no row matched; check result.RowsAffected
      shifting-pagination: page with Where("id > ?", lastID).Order("id"), not Offset
      unbounded-query: add Limit and page by key
      swallowed-error: GORM reports failure in the result's .Error; check it
  gormv1.Tx:
    extends: gormv1.DB
    handle: transaction
    fluent: true
    members:
      Transaction: {scope: call, run: "0", gives: [self]}
