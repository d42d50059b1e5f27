imports: [github.com/beego/beego/client/orm]
library: Beego ORM
sources: [https://github.com/beego/beego/blob/v2.3.10/client/orm/types.go, https://github.com/beego/beego/blob/v2.3.10/client/orm/orm.go]
types:
  beego.orm:
    names: [github.com/beego/beego/client/orm]
    members:
      NewOrm|NewOrmUsingDB|NewOrmWithDB: {returns: beego.Ormer}
      ColValue: {with: {relative: =true, args: "*"}, returns: beego.ColValue}
  beego.ColValue: {}
  beego.Fixes:
    fixes:
      partial-commit: run both writes on the txOrm of o.DoTx
      dedup-not-atomic: insert the marker and do the work inside one o.DoTx
      write-escapes-transaction: write through the TxOrmer; the Ormer takes another connection and commits alone
      transaction-left-open: use o.DoTx, or defer tx.RollbackUnlessCommit() right after Begin
      lost-update: update with orm.ColValue(orm.ColAdd, n), or read with ReadForUpdate inside o.DoTx
      check-then-act: put the condition in Filter and check the count that Update returns, or add a unique index
      unchecked-write-result: Update returns the number of rows; treat 0 as having lost
      unbounded-query: add Limit and page by key
  # A QueryExecutor is either of the two kinds, so it has no handle of its own.
  beego.Executor:
    names: [github.com/beego/beego/client/orm.QueryExecutor]
    extends: beego.Fixes
    members:
      Read: {effect: db-read, with: {verb: =select, into: "0", where: "0", limit: =1}}
      ReadWithCtx: {effect: db-read, with: {context: "0", verb: =select, into: "1", where: "1", limit: =1}}
      ReadForUpdate: {effect: db-read, with: {verb: =select, into: "0", where: "0", limit: =1, lock: =true}}
      ReadForUpdateWithCtx: {effect: db-read, with: {context: "0", verb: =select, into: "1", where: "1", limit: =1, lock: =true}}
      ReadOrCreate: {effect: db-write, with: {verb: =get-or-create, into: "0", where: "0"}}
      ReadOrCreateWithCtx: {effect: db-write, with: {context: "0", verb: =get-or-create, into: "1", where: "1"}}
      Insert: {effect: db-write, with: {verb: =insert, data: "0"}}
      InsertWithCtx: {effect: db-write, with: {context: "0", verb: =insert, data: "1"}}
      InsertMulti: {effect: db-write, with: {verb: =insert, data: "1"}}
      InsertMultiWithCtx: {effect: db-write, with: {context: "0", verb: =insert, data: "2"}}
      InsertOrUpdate: {effect: db-write, with: {verb: =upsert, data: "0", conflict: =true}}
      InsertOrUpdateWithCtx: {effect: db-write, with: {context: "0", verb: =upsert, data: "1", conflict: =true}}
      Update: {effect: db-write, with: {verb: =save, data: "0", fields: 1..}}
      UpdateWithCtx: {effect: db-write, with: {context: "0", verb: =save, data: "1", fields: 2..}}
      Delete: {effect: db-write, with: {verb: =delete, data: "0"}}
      DeleteWithCtx: {effect: db-write, with: {context: "0", verb: =delete, data: "1"}}
      Raw: {with: {sql: "0", args: 1..}, returns: beego.Raw}
      RawWithCtx: {with: {context: "0", sql: "1", args: 2..}, returns: beego.Raw}
      QueryTable: {with: {table: "0"}, returns: beego.Query}
      QueryTableWithCtx: {with: {context: "0", table: "1"}, returns: beego.Query}
  beego.Ormer:
    names: [github.com/beego/beego/client/orm.Ormer]
    extends: beego.Executor
    handle: pool
    members:
      Begin|BeginWithCtx|BeginWithOpts|BeginWithCtxAndOpts: {effect: begin, with: {isolation: last.Isolation}, returns: beego.Tx}
      DoTx|DoTxWithCtx|DoTxWithOpts|DoTxWithCtxAndOpts: {scope: transaction, run: last, with: {isolation: 0.Isolation|1.Isolation}, gives: [data, beego.Tx]}
  beego.Tx:
    names: [github.com/beego/beego/client/orm.TxOrmer]
    extends: beego.Executor
    handle: transaction
    members:
      Commit: {effect: commit}
      Rollback|RollbackUnlessCommit: {effect: rollback}
  beego.Raw:
    names: [github.com/beego/beego/client/orm.RawSeter]
    extends: beego.Fixes
    members:
      SetArgs: {with: {args: "*"}}
      Exec: {effect: query}
      QueryRow: {effect: query, with: {into: "*", limit: =1}}
      QueryRows|Values|ValuesList|ValuesFlat|RowsToMap|RowsToStruct: {effect: query, with: {into: "0"}}
  beego.Query:
    names: [github.com/beego/beego/client/orm.QuerySeter]
    extends: beego.Fixes
    fluent: true
    members:
      Filter|FilterRaw|Exclude: {with: {where: "0:1"}}
      SetCond: {with: {where: "0"}}
      Limit: {with: {limit: "0", offset: "1"}}
      Offset: {with: {offset: "0"}}
      GroupBy|Distinct|Aggregate: {with: {capacity: =true}}
      ForUpdate: {with: {lock: =true}}
      GetCond|PrepareInsert|PrepareInsertWithCtx: {returns: data}
      Count: {effect: db-read, with: {verb: =count}}
      CountWithCtx: {effect: db-read, with: {context: "0", verb: =count}}
      Exist: {effect: db-read, with: {verb: =exists}, traits: [infallible]}
      ExistWithCtx: {effect: db-read, with: {context: "0", verb: =exists}, traits: [infallible]}
      One: {effect: db-read, with: {verb: =select, into: "0", limit: =1}}
      OneWithCtx: {effect: db-read, with: {context: "0", verb: =select, into: "1", limit: =1}}
      All|Values|ValuesList|ValuesFlat: {effect: db-read, with: {verb: =select, into: "0"}}
      AllWithCtx|ValuesWithCtx|ValuesListWithCtx|ValuesFlatWithCtx: {effect: db-read, with: {context: "0", verb: =select, into: "1"}}
      Update: {effect: db-write, with: {verb: =update, data: "0"}}
      UpdateWithCtx: {effect: db-write, with: {context: "0", verb: =update, data: "1"}}
      Delete: {effect: db-write, with: {verb: =delete}}
      DeleteWithCtx: {effect: db-write, with: {context: "0", verb: =delete}}
