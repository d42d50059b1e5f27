imports: [pyodbc]
library: pyodbc
uses: [dbapi]
sources: [https://github.com/mkleehammer/pyodbc/blob/HEAD/src/pyodbc.pyi, https://github.com/mkleehammer/pyodbc/issues/48]
types:
  pyodbc:
    names: [pyodbc]
    extends: dbapi.fixes
    members:
      connect: {effect: acquire, with: {autocommit: autocommit}, returns: pyodbc.Connection, traits: [blocking]}
  # A with block commits but does not close.
  pyodbc.Connection:
    names: [pyodbc.Connection]
    extends: dbapi.Connection
    exit: commit
    fields: {autocommit: autocommit, timeout: timeout}
    members:
      cursor: {returns: pyodbc.Cursor}
      execute: {effect: query, with: {sql: "0", args: 1..}, returns: pyodbc.Cursor, traits: [blocking]}
  pyodbc.Cursor:
    names: [pyodbc.Cursor]
    extends: dbapi.Cursor
    exit: commit
    members:
      execute: {effect: query, mutates: true, with: {sql: "0", args: 1..}, returns: self, traits: [blocking]}
      fetchval: {returns: row}
      commit: {effect: commit, traits: [blocking]}
      rollback: {effect: rollback}
