imports: [github.com/go-pg/pg]
library: go-pg
sources: [https://github.com/go-pg/pg/tree/v10.15.0, https://github.com/go-pg/pg/tree/v6.15.1]
types:
  gopg:
    names: [github.com/go-pg/pg]
    members:
      Connect: {effect: connect, returns: gopg.DB, traits: [infallible]}
      In|Array|Ident|Safe: {returns: "@0"}
    fixes:
      pool-per-request: pg.Connect builds a pool; call it once at start-up and share it
  gopg.Statements:
    members:
      Exec: {effect: query, with: {sql: "0", args: 1..}}
      ExecContext: {effect: query, with: {context: "0", sql: "1", args: 2..}}
      # The forms that end in One fail unless there is exactly one row.
      ExecOne: {effect: query, with: {sql: "0", args: 1.., raises: =true}}
      ExecOneContext: {effect: query, with: {context: "0", sql: "1", args: 2.., raises: =true}}
      Query: {effect: query, with: {into: "0", sql: "1", args: 2..}}
      QueryContext: {effect: query, with: {context: "0", into: "1", sql: "2", args: 3..}}
      QueryOne: {effect: query, with: {into: "0", sql: "1", args: 2.., limit: =1}}
      QueryOneContext: {effect: query, with: {context: "0", into: "1", sql: "2", args: 3.., limit: =1}}
    fixes:
      partial-commit: run both writes on the tx of db.RunInTransaction
      dedup-not-atomic: insert the marker and do the work inside one db.RunInTransaction
      write-escapes-transaction: start the query from tx; db takes another connection and commits alone
      transaction-left-open: use db.RunInTransaction, or defer tx.Rollback() right after Begin
      commit-after-error: return the error before tx.Commit()
      lost-update: use Set("n = n + ?", delta), or read with For("UPDATE") inside the transaction
      check-then-act: put the condition in Where and check RowsAffected, or insert with OnConflict("DO NOTHING") on a unique key
      unchecked-write-result: read result.RowsAffected() and treat 0 as having lost
      shifting-pagination: page with Where("id > ?", lastID).Order("id"), not Offset
      unbounded-query: add Limit and page by key, or use ForEach
  gopg.DB:
    names: [github.com/go-pg/pg.DB, github.com/go-pg/pg.DBI, github.com/go-pg/pg/orm.DB]
    extends: gopg.Statements
    handle: pool
    members:
      WithContext: {with: {context: "0"}}
      WithTimeout: {with: {timeout: "0"}}
      WithParam: {returns: self}
      Model: {with: {table: "0", into: "0", data: "0"}, returns: gopg.Query}
      ModelContext: {with: {context: "0", table: "1", into: "1", data: "1"}, returns: gopg.Query}
      # Version 6 has these four, which go by the primary key. Version 10 has none of them.
      Select: {effect: db-read, with: {verb: =select, into: "0", where: "0", limit: =1}}
      Insert: {effect: db-write, with: {verb: =insert, data: "0"}}
      Update: {effect: db-write, with: {verb: =save, data: "0"}}
      Delete|ForceDelete: {effect: db-write, with: {verb: =delete, data: "0"}}
      Begin|BeginContext: {effect: begin, with: {context: "0"}, returns: gopg.Tx}
      RunInTransaction: {scope: transaction, run: last, gives: [gopg.Tx]}
      Close: {effect: release}
  gopg.Tx:
    names: [github.com/go-pg/pg.Tx]
    extends: gopg.DB
    handle: transaction
    members:
      Begin: {returns: self}
      Commit|CommitContext: {effect: commit}
      Rollback|RollbackContext|Close|CloseContext: {effect: rollback}
  gopg.Query:
    names: [github.com/go-pg/pg.Query, github.com/go-pg/pg/orm.Query]
    extends: gopg.Statements
    fluent: true
    members:
      DB: {mutates: true, with: {transaction: "0"}}
      Context: {mutates: true, with: {context: "0"}}
      Table|TableExpr: {mutates: true, with: {table: "0"}}
      Where|WhereOr|WhereIn|WhereInOr|WhereInMulti|WhereGroup|WhereOrGroup: {mutates: true, with: {where: "*"}}
      WherePK: {mutates: true, with: {limit: =1}}
      Column: {mutates: true, with: {fields: "*"}}
      Set: {mutates: true, with: {data: "*"}}
      Limit: {mutates: true, with: {limit: "0"}}
      Offset: {mutates: true, with: {offset: "0"}}
      Group|GroupExpr|Distinct|DistinctOn: {mutates: true, with: {capacity: =true}}
      For: {mutates: true, with: {lock: "0"}}
      OnConflict: {mutates: true, with: {conflict: =true}}
      Select|SelectAndCount: {effect: db-read, with: {verb: =select, into: "0"}}
      First|Last: {effect: db-read, with: {verb: =select, limit: =1}}
      Count: {effect: db-read, with: {verb: =count}}
      Exists: {effect: db-read, with: {verb: =exists}}
      ForEach: {scope: each, run: "0", gives: [data]}
      Insert: {effect: db-write, with: {verb: =insert}}
      SelectOrInsert: {effect: db-write, with: {verb: =get-or-create}}
      Update|UpdateNotZero: {effect: db-write, with: {verb: =update}}
      Delete|ForceDelete: {effect: db-write, with: {verb: =delete}}
      CreateTable|DropTable: {returns: data}
