imports: [oracledb]
library: python-oracledb
uses: [dbapi]
sources: [https://github.com/oracle/python-oracledb/blob/HEAD/doc/src/user_guide/txn_management.rst, https://github.com/oracle/python-oracledb/blob/HEAD/doc/src/user_guide/connection_handling.rst]
types:
  oracledb:
    names: [oracledb]
    extends: dbapi.fixes
    members:
      connect: {effect: acquire, returns: oracledb.Connection, traits: [blocking]}
      create_pool: {effect: connect, returns: oracledb.Pool}
    fixes:
      pool-per-request: call create_pool() once, at start-up
  oracledb.Pool:
    handle: pool
    members:
      acquire: {effect: acquire, returns: oracledb.Connection, traits: [blocking]}
  # A with block closes without committing.
  oracledb.Connection:
    names: [oracledb.Connection]
    extends: dbapi.Connection
    exit: release
    fields: {autocommit: autocommit}
    members:
      begin: {effect: begin}
