imports: [slonik]
library: Slonik
sources: [https://www.npmjs.com/package/slonik/v/47.3.2]
types:
  slonik:
    names: [slonik]
    members:
      createPool: {effect: connect, returns: slonik.Pool}
      sql|sql.unsafe|sql.fragment: {with: {sql: "0"}, returns: slonik.Statement}
      sql.type|sql.typeAlias: {returns: slonik.Tag}
    fixes:
      pool-per-request: call createPool once at start-up and share the pool
  slonik.Tag:
    members:
      "()": {with: {sql: "0"}, returns: slonik.Statement}
  slonik.Statement: {}
  slonik.Queries:
    names: [slonik.CommonQueryMethods]
    members:
      query: {effect: query, merge: "0", traits: [async]}
      any|anyFirst|many|manyFirst: {effect: query, merge: "0", returns: rows, traits: [async]}
      one|oneFirst: {effect: query, merge: "0", with: {limit: =1, raises: =true}, returns: row, traits: [async]}
      maybeOne|maybeOneFirst|exists: {effect: query, merge: "0", with: {limit: =1}, returns: row, traits: [async]}
      transaction: {scope: transaction, run: "0", gives: [slonik.Transaction], traits: [async]}
    fixes:
      partial-commit: run the writes on the connection of pool.transaction(async (connection) => { ... })
      write-escapes-transaction: run it on the callback's connection; the pool takes another one and commits alone
      unchecked-write-result: read rowCount from the result, and stop when it is 0
  slonik.Pool:
    names: [slonik.DatabasePool]
    extends: slonik.Queries
    handle: pool
    members:
      connect: {scope: call, run: "0", gives: [self], traits: [async]}
      end: {effect: release, traits: [async]}
  slonik.Transaction:
    names: [slonik.DatabaseTransactionConnection]
    extends: slonik.Queries
    handle: transaction
