imports: [pg-promise]
library: pg-promise
sources: [https://www.npmjs.com/package/pg-promise/v/12.7.1]
types:
  pg-promise:
    names: [pg-promise]
    members:
      "()": {returns: pg-promise.Main}
  pg-promise.Main:
    names: [pg-promise.IMain]
    members:
      "()": {effect: connect, returns: pg-promise.Database}
    fixes:
      pool-per-request: call pgp(config) once in a module and import the result; each call opens its own pool
  pg-promise.Queries:
    names: [pg-promise.IBaseProtocol, pg-promise.ITask]
    members:
      none|result|multi|multiResult: {effect: query, with: {sql: 0.text|0, args: 0.values|1}, traits: [async]}
      query|any|many|manyOrNone|map|each: {effect: query, with: {sql: 0.text|0, args: 0.values|1}, returns: rows, traits: [async]}
      one: {effect: query, with: {sql: 0.text|0, args: 0.values|1, limit: =1, raises: =true}, returns: row, traits: [async]}
      oneOrNone: {effect: query, with: {sql: 0.text|0, args: 0.values|1, limit: =1}, returns: row, traits: [async]}
      task|taskIf: {scope: call, run: last, gives: [self], traits: [async]}
      tx|txIf: {scope: transaction, run: last, gives: [pg-promise.Transaction], with: {isolation: 0.mode}, traits: [async]}
      batch: {scope: call, run: "0", traits: [async, waits]}
    fixes:
      partial-commit: run the writes on the t of db.tx(async (t) => { ... })
      dedup-not-atomic: insert the marker and do the work on the t of one db.tx
      write-escapes-transaction: run it on the callback's t; db takes another connection and commits alone
      lost-update: compute in SQL (SET n = n + $1), or SELECT ... FOR UPDATE inside db.tx
      unchecked-write-result: run it with result() and stop when rowCount is 0
  pg-promise.Database:
    names: [pg-promise.IDatabase]
    extends: pg-promise.Queries
    handle: pool
  pg-promise.Transaction:
    extends: pg-promise.Queries
    handle: transaction
