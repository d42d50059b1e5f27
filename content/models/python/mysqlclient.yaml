imports: [MySQLdb]
library: mysqlclient
uses: [dbapi]
sources: [https://github.com/PyMySQL/mysqlclient/blob/HEAD/src/MySQLdb/connections.py, https://github.com/PyMySQL/mysqlclient/blob/HEAD/src/MySQLdb/__init__.py]
types:
  mysqlclient:
    names: [MySQLdb]
    extends: dbapi.fixes
    members:
      connect|Connect: {effect: acquire, with: {autocommit: autocommit}, returns: mysqlclient.Connection, traits: [blocking]}
  # A with block closes without committing.
  mysqlclient.Connection:
    names: [MySQLdb.connections.Connection]
    extends: dbapi.Connection
    exit: release
    members:
      begin: {effect: begin}
      autocommit: {mutates: true, with: {autocommit: "0"}}
