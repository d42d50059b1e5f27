imports: [databases]
library: databases
uses: [dbapi]
sources: [https://github.com/encode/databases/blob/HEAD/databases/core.py]
types:
  # Each task has its own connection, so a statement joins the transaction that its task has open.
  databases.Database:
    names: [databases.Database, databases.core.Database, databases.core.Connection]
    extends: dbapi.fixes
    handle: ambient
    members:
      connection: {returns: self}
      execute|execute_many: {effect: query, merge: 0|query, with: {sql: 0|query, args: 1|values}, traits: [async]}
      fetch_all: {effect: query, merge: 0|query, with: {sql: 0|query, args: 1|values}, returns: rows, traits: [async]}
      fetch_one|fetch_val: {effect: query, merge: 0|query, with: {sql: 0|query, args: 1|values, limit: =1}, returns: row, traits: [async]}
      transaction: {scope: transaction, with: {isolation: isolation}, returns: databases.Transaction}
    fixes:
      partial-commit: run both statements inside `async with database.transaction():`
      lost-update: use UPDATE ... SET n = n + 1, or SELECT ... FOR UPDATE inside database.transaction()
  # A rule opens a scope or begins, not both, so the rarer `await database.transaction()` is not seen to begin.
  databases.Transaction:
    traits: [async]
    members:
      start: {effect: begin}
      commit: {effect: commit}
      rollback: {effect: rollback}
