imports: [mysql.connector]
library: MySQL Connector/Python
uses: [dbapi]
sources: [https://dev.mysql.com/doc/connector-python/en/connector-python-api-mysqlconnection-autocommit.html, https://dev.mysql.com/doc/connector-python/en/connector-python-api-mysqlconnection-in-transaction.html]
types:
  mysql_connector:
    names: [mysql.connector]
    extends: dbapi.fixes
    members:
      connect: {effect: acquire, with: {autocommit: autocommit}, returns: mysql_connector.Connection, traits: [blocking]}
  mysql_connector.Connection:
    names: [mysql.connector.connection.MySQLConnection]
    extends: dbapi.Connection
    fields: {autocommit: autocommit}
    members:
      start_transaction: {effect: begin}
