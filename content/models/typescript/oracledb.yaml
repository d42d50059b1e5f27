imports: [oracledb]
library: node-oracledb
sources: [https://github.com/oracle/node-oracledb/blob/0ebd920f512d/doc/src/user_guide/txn_management.rst, https://github.com/oracle/node-oracledb/blob/04971d81d581/examples/connectionpool.js, https://github.com/oracle/node-oracledb/blob/01bb7be4c1ab/lib/connection.js]
types:
  oracledb:
    names: [oracledb]
    extends: oracledb.Source
    fields: {autoCommit: autocommit}
    members:
      createPool: {effect: connect, with: {capacity: 0.poolMax}, returns: oracledb.Pool}
      getPool: {returns: oracledb.Pool}
  oracledb.Source:
    members:
      getConnection: {cases: [{when: {last: "?"}, scope: call, run: last, gives: [data, oracledb.Connection]}, {effect: acquire, returns: oracledb.Connection, traits: [async, must-release]}]}
    fixes:
      connection-leak: call connection.close() in a finally block
      pool-per-request: call createPool once at start-up
  oracledb.Pool:
    names: [oracledb.Pool]
    extends: oracledb.Source
    handle: pool
    members:
      close: {effect: release}
  # Nothing is committed until commit() or a statement with autoCommit, and closing rolls back.
  oracledb.Connection:
    names: [oracledb.Connection]
    handle: session
    members:
      # A rule cannot both write and commit, so the transaction is left unknown: else it would seem to outlast an autoCommit.
      execute|executeMany:
        effect: query
        with: {sql: "0", args: "1", limit: 2.maxRows, capacity: 2.resultSet, autocommit: 2.autoCommit}
        cases:
          - {when: {last: "?"}, with: {transaction: =true}}
          - {when: {role.autocommit: "true"}, traits: [async]}
          - {when: {2.autoCommit: "true"}, traits: [async]}
          - {with: {transaction: =true}, traits: [async]}
      commit: {effect: commit, cases: [{when: {last: "?"}}, {traits: [async]}]}
      rollback: {effect: rollback}
      close|release: {effect: release}
    fixes:
      connection-leak: call connection.close() in a finally block
      partial-commit: leave autoCommit off, and call connection.commit() after the last write
