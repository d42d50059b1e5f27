imports: [github.com/gobuffalo/pop]
library: Pop
sources: [https://github.com/gobuffalo/pop/tree/v6.4.1]
types:
  pop:
    names: [github.com/gobuffalo/pop]
    members:
      Connect|NewConnection: {returns: pop.Connection}
      Q: {returns: "@0"}
  pop.Statements:
    fluent: true
    members:
      Where: {with: {where: "*"}}
      BelongsTo|BelongsToAs|BelongsToThrough: {with: {where: "0"}}
      Select: {with: {fields: "*"}}
      Limit: {with: {limit: "0"}}
      Paginate: {with: {limit: "1", offset: "0"}}
      PaginateFromParams: {with: {limit: =true}}
      GroupBy: {with: {capacity: =true}}
      RawQuery: {with: {sql: "0", args: 1..}}
      Exec|ExecWithCount: {effect: query}
      Find: {effect: query, with: {verb: =select, into: "0", where: "1", limit: =1}}
      First|Last: {effect: query, with: {verb: =select, into: "0", limit: =1}}
      All: {effect: query, with: {verb: =select, into: "0"}}
      Exists: {effect: db-read, with: {verb: =exists, table: "0"}}
      Count|CountByField: {effect: db-read, with: {verb: =count, table: "0"}}
      UpdateQuery: {effect: db-write, with: {verb: =update, data: "0", fields: 1..}}
      Delete: {effect: db-write, with: {verb: =delete, table: "0"}}
      ToSQL: {returns: data}
    fixes:
      partial-commit: run both writes on the tx of db.Transaction(func(tx *pop.Connection) error { ... })
      dedup-not-atomic: create the marker and do the work inside one db.Transaction
      commit-after-error: return the error from the Transaction callback, so that it rolls back
      lost-update: compute it in SQL with RawQuery, or read with SELECT ... FOR UPDATE inside db.Transaction
      check-then-act: add a unique index, or put the condition in the UPDATE and check what ExecWithCount returns
      unchecked-write-result: use ExecWithCount and treat 0 as having lost
      shifting-pagination: page with Where("id > ?", lastID).Order("id").Limit(n), not Paginate
      unbounded-query: add Limit and page by key
  pop.Query:
    names: [github.com/gobuffalo/pop.Query]
    extends: pop.Statements
    fluent: true
  # One Go type is both the pool and a transaction, and projects wrap it in ways that hide which. It is given the
  # handle `connection`, so that no write is said to escape a transaction, and one from out of view may be in one.
  pop.Connection:
    names: [github.com/gobuffalo/pop.Connection]
    extends: pop.Statements
    handle: connection
    fluent: true
    members:
      WithContext: {with: {context: "0"}}
      Reload: {effect: db-read, with: {verb: =select, into: "0", where: "0", limit: =1}}
      # The names after the model are the columns to leave out, except for UpdateColumns.
      Create|ValidateAndCreate: {effect: db-write, with: {verb: =insert, data: "0"}}
      Save|ValidateAndSave|Update|ValidateAndUpdate: {effect: db-write, with: {verb: =save, data: "0"}}
      UpdateColumns: {effect: db-write, with: {verb: =save, data: "0", fields: 1..}}
      Destroy: {effect: db-write, with: {verb: =delete, data: "0"}}
      Transaction: {scope: transaction, run: "0", gives: [self]}
      NewTransaction|NewTransactionContext|NewTransactionContextOptions: {effect: begin, with: {context: "0", isolation: 1.Isolation}, returns: pop.Tx}
      TX.Commit: {effect: commit}
      TX.Rollback: {effect: rollback}
      Open|Close|Load|Rollback|TruncateAll|Context|String|URL|MigrationURL|MigrationTableName: {returns: data}
  pop.Tx:
    extends: pop.Connection
    handle: transaction
    fluent: true
    members:
      # On a transaction, Transaction opens no second one.
      Transaction: {scope: call, run: "0", gives: [self]}
