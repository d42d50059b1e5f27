imports: [mssql]
library: node-mssql
sources: [https://github.com/tediousjs/node-mssql/blob/074a7e88d936/lib/global-connection.js, https://github.com/tediousjs/node-mssql/blob/0235fd1e1ed5/lib/base/transaction.js, https://github.com/tediousjs/node-mssql/blob/053a2fcb5609/lib/base/request.js]
types:
  # connect gives the one global pool, so calling it for each request builds nothing.
  mssql:
    names: [mssql]
    members:
      connect: {returns: mssql.Pool}
  mssql.Pool:
    names: [mssql.ConnectionPool]
    handle: pool
    members:
      "()": {effect: connect, returns: mssql.Pool}
      connect: {returns: self}
      request: {returns: mssql.Request}
      transaction: {returns: mssql.Transaction}
      close: {effect: release}
    fixes:
      pool-per-request: build one ConnectionPool at start-up, or use sql.connect(), which reuses the global pool
  mssql.Transaction:
    names: [mssql.Transaction]
    handle: connection
    members:
      begin: {effect: begin, with: {isolation: "0"}, returns: self, cases: [{when: {last: "?"}}, {traits: [async]}]}
      commit: {effect: commit, cases: [{when: {last: "?"}}, {traits: [async]}]}
      rollback: {effect: rollback}
      request: {returns: mssql.Request}
    fixes:
      transaction-left-open: call transaction.rollback() on every path that does not commit
  mssql.Request:
    names: [mssql.Request]
    members:
      "()": {with: {transaction: "0"}}
      input|output: {returns: self}
      query|batch: {effect: query, with: {sql: "0"}, cases: [{when: {last: "?"}}, {traits: [async]}]}
    fixes:
      write-escapes-transaction: make the request with transaction.request(); pool.request() takes any free connection
      partial-commit: begin a Transaction, and make both requests with transaction.request()
