imports: [sqlalchemy]
library: SQLAlchemy
sources: [https://github.com/sqlalchemy/sqlalchemy/blob/HEAD/lib/sqlalchemy/ext/asyncio/session.py, https://github.com/sqlalchemy/sqlalchemy/blob/HEAD/lib/sqlalchemy/orm/session.py, https://github.com/sqlalchemy/sqlalchemy/blob/HEAD/lib/sqlalchemy/orm/query.py, https://github.com/sqlalchemy/sqlalchemy/blob/HEAD/lib/sqlalchemy/engine/base.py, https://github.com/sqlalchemy/sqlalchemy/blob/HEAD/lib/sqlalchemy/ext/asyncio/session.py]
types:
  sqlalchemy.fixes:
    fixes:
      partial-commit: make all the writes in one `with session.begin():` block, with no commit() between them
      dual-write: add an outbox row before commit() and let a worker send it
      effect-before-record: commit() a pending row first, then make the call and record its result
      effect-inside-transaction: make the call after commit(), or add an outbox row
      publish-before-commit: send it after commit(); flush() does not make the row visible to others
      write-escapes-transaction: run the statement on the session or connection that holds the transaction
      commit-after-error: call rollback() or re-raise; wrap an optional write in begin_nested()
      lost-update: use update(T).values(n=T.n + 1), read with with_for_update(), or map a version_id_col
      check-then-act: add a UniqueConstraint and use on_conflict_do_nothing(), or read with with_for_update()
      lock-scope: keep with_for_update() and the write in one transaction, with no commit() between them
      duplicate-delivery: insert the event id with on_conflict_do_nothing() in the same transaction, and stop when rowcount is 0
      unchecked-write-result: check result.rowcount and stop when it is 0
      unbounded-query: add limit(), or stream with yield_per
      shifting-pagination: page with where(T.id > last_id).order_by(T.id)
      connection-leak: open it in a with block
      transaction-left-open: use `with session.begin():`, which commits or rolls back on every path
      pool-per-request: call create_engine() once, at start-up
      blocked-event-loop: use AsyncSession, or make the handler a plain def
  sqlalchemy:
    names: [sqlalchemy, sqlalchemy.sql, sqlalchemy.sql.expression, sqlalchemy.future, sqlalchemy.schema, sqlalchemy.sql.schema, sqlalchemy.orm, sqlalchemy.ext.declarative, sqlalchemy.ext.asyncio, sqlalchemy.dialects.postgresql, sqlalchemy.dialects.sqlite, sqlalchemy.dialects.mysql]
    extends: sqlalchemy.fixes
    members:
      create_engine|engine_from_config:
        effect: connect
        with: &isolation {isolation: isolation_level|execution_options.isolation_level}
        returns: sqlalchemy.Engine
        cases: &autocommit [{when: {isolation_level|execution_options.isolation_level: AUTOCOMMIT}, with: {autocommit: =true}}, {}]
      create_async_engine: {effect: connect, with: *isolation, returns: sqlalchemy.AsyncEngine, cases: *autocommit}
      declarative_base|as_declarative: {returns: sqlalchemy.Model}
      select: {merge: "0", with: {table: "0"}, returns: sqlalchemy.Select}
      insert|update|delete: {with: {table: "0", verb: $member}, returns: sqlalchemy.Statement}
      exists: {with: {verb: =exists}, returns: sqlalchemy.Statement}
      func.(count|sum|max|min|avg): {with: {verb: =count}, returns: sqlalchemy.Statement}
      # An index or a filter on one of these is about the column inside.
      func.(lower|upper): {returns: "@0"}
      text: {with: {sql: "0"}, returns: sqlalchemy.Statement}
      Column|mapped_column: {declares: column, with: {fields: name|0, unique: unique|primary_key}}
      UniqueConstraint|PrimaryKeyConstraint: {declares: unique, with: {fields: 0..}}
      Index:
        cases:
          - {when: {unique: "false"}, returns: data}
          - {when: {unique: "*"}, declares: unique, with: {fields: 1..}}
          - {returns: data}
  sqlalchemy.Table:
    names: [sqlalchemy.Table, sqlalchemy.schema.Table, sqlalchemy.sql.schema.Table]
    members:
      (): {declares: table, with: {table: "0", fields: 1..}}
      select|insert|update|delete: {with: {verb: $member}, returns: sqlalchemy.Statement}
  sqlalchemy.Statement:
    fluent: true
    members:
      where|filter: {with: {where: "*"}}
      filter_by: {with: {where: "**"}}
      select_from: {with: {table: "0"}}
      values: {with: {data: "0|**"}}
      bindparams|params: {with: {args: "**|*"}}
      limit|fetch: {with: {limit: "0"}}
      offset: {with: {offset: "0"}}
      slice: {with: {offset: "0", limit: "1"}}
      with_for_update: {with: {lock: =true}}
      execution_options: {with: {capacity: yield_per|stream_results, isolation: isolation_level}}
      on_conflict_do_nothing: {with: {conflict: =true}}
      on_conflict_do_update: {with: {verb: =upsert, conflict: =true, data: set_, where: where}}
      on_duplicate_key_update: {with: {verb: =upsert, conflict: =true, data: "0|**"}}
  sqlalchemy.Select:
    extends: sqlalchemy.Statement
    fluent: true
    defaults: {verb: select}
  sqlalchemy.Result:
    names: [sqlalchemy.Result, sqlalchemy.engine.Result, sqlalchemy.CursorResult]
    element: row
    members:
      scalars|mappings|unique|tuples: {returns: self}
      one_or_none|first|fetchone|scalar|scalar_one_or_none: {returns: row}
      # These raise when there is no row, which checks an update that has RETURNING.
      one|scalar_one: {returns: row, cases: [{when: {role.verb: update}, with: {into: self}}, {}]}
      all|fetchall|fetchmany: {returns: rows}
      rowcount: {property: true, effect: inspect}
  sqlalchemy.Model:
    names: [sqlalchemy.orm.DeclarativeBase, sqlalchemy.orm.DeclarativeBaseNoMeta]
    extends: sqlalchemy.fixes
  sqlalchemy.Query:
    names: [sqlalchemy.orm.Query]
    extends: sqlalchemy.fixes
    traits: [blocking, tracked]
    fluent: true
    element: row
    members:
      filter|where: {effect: db-read, lazy: true, with: {where: "*"}, returns: self}
      filter_by: {effect: db-read, lazy: true, with: {where: "**"}, returns: self}
      limit: {effect: db-read, lazy: true, with: {limit: "0"}, returns: self}
      offset: {effect: db-read, lazy: true, with: {offset: "0"}, returns: self}
      slice: {effect: db-read, lazy: true, with: {offset: "0", limit: "1"}, returns: self}
      yield_per: {effect: db-read, lazy: true, with: {capacity: "0"}, returns: self}
      with_for_update: {effect: db-read, lazy: true, with: {lock: =true}, returns: self}
      execution_options: {effect: db-read, lazy: true, with: {capacity: yield_per|stream_results}, returns: self}
      with_entities: {effect: db-read, lazy: true, merge: "0", returns: self, cases: [{when: {role.verb: count}, with: {capacity: =true}}, {}]}
      get: {effect: db-read, with: {verb: =select, where: "0", limit: =1}, returns: row}
      first|one|one_or_none|scalar: {effect: db-read, with: {verb: =select, limit: =1}, returns: row}
      all: {effect: db-read, with: {verb: =select}, returns: rows}
      count|exists: {effect: db-read, with: {verb: $member}}
      update: {effect: db-write, with: {verb: =update, data: 0|values}}
      delete: {effect: db-write, with: {verb: =delete}, traits: [idempotent]}
  sqlalchemy.Engine:
    names: [sqlalchemy.Engine, sqlalchemy.engine.Engine]
    extends: sqlalchemy.fixes
    handle: pool
    members:
      connect: {effect: acquire, returns: sqlalchemy.Connection, traits: [blocking, must-release]}
      begin: {scope: transaction, gives: [sqlalchemy.Connection]}
      execution_options: {with: *isolation, cases: *autocommit}
  sqlalchemy.AsyncEngine:
    names: [sqlalchemy.ext.asyncio.AsyncEngine]
    extends: sqlalchemy.Engine
    members:
      connect: {effect: acquire, returns: sqlalchemy.AsyncConnection, traits: [must-release]}
      begin: {scope: transaction, gives: [sqlalchemy.AsyncConnection]}
  sqlalchemy.Transaction:
    exit: commit
    members:
      commit: {effect: commit}
      rollback: {effect: rollback}
  sqlalchemy.Connection:
    names: [sqlalchemy.Connection, sqlalchemy.engine.Connection]
    extends: sqlalchemy.fixes
    handle: session
    exit: release
    members:
      execute|scalars|exec_driver_sql: {effect: query, merge: 0|statement, with: {sql: 0|statement, args: 1|params|parameters, capacity: execution_options.yield_per|execution_options.stream_results}, returns: sqlalchemy.Result, traits: [blocking]}
      scalar: {effect: query, merge: 0|statement, with: {sql: 0|statement, args: 1|params|parameters, limit: =1}, returns: row, traits: [blocking]}
      begin: {effect: begin, returns: sqlalchemy.Transaction}
      begin_nested: {scope: transaction}
      commit: {effect: commit, traits: [blocking]}
      rollback: {effect: rollback}
      close|aclose: {effect: release}
      execution_options: {mutates: true, with: {isolation: isolation_level, capacity: yield_per|stream_results}, cases: *autocommit}
  sqlalchemy.AsyncConnection:
    names: [sqlalchemy.ext.asyncio.AsyncConnection]
    extends: sqlalchemy.Connection
    exit: release
    members:
      execute|scalars|exec_driver_sql: {effect: query, merge: 0|statement, with: {sql: 0|statement, args: 1|params|parameters, capacity: execution_options.yield_per|execution_options.stream_results}, returns: sqlalchemy.Result, traits: [async]}
      scalar: {effect: query, merge: 0|statement, with: {sql: 0|statement, args: 1|params|parameters, limit: =1}, returns: row, traits: [async]}
      stream|stream_scalars: {effect: query, merge: "0", with: {sql: "0", args: "1", capacity: =true}, returns: sqlalchemy.Result}
      commit: {effect: commit, traits: [async]}
      rollback: {effect: rollback, traits: [async]}
  sqlalchemy.Session:
    names: [sqlalchemy.orm.Session, sqlalchemy.orm.session.Session]
    extends: sqlalchemy.Connection
    traits: [tracked]
    exit: release
    members:
      (): {effect: acquire, merge: 0|bind, returns: sqlalchemy.Session, traits: [must-release, infallible]}
      add|add_all|bulk_save_objects: {effect: db-write, with: {verb: =save, table: "0", data: "0"}, traits: [buffered]}
      merge: {effect: db-write, with: {verb: =upsert, table: "0", data: "0"}, returns: "@0", traits: [blocking]}
      delete: {effect: db-write, with: {verb: =delete, table: "0", where: "0"}, traits: [buffered, idempotent]}
      bulk_insert_mappings: {effect: db-write, with: {verb: =insert, table: "0", data: "1"}, traits: [blocking]}
      bulk_update_mappings: {effect: db-write, with: {verb: =update, table: "0", data: "1"}, traits: [blocking]}
      get|get_one: {effect: db-read, with: {verb: =select, table: "0", where: 1|ident, limit: =1, lock: with_for_update}, returns: row, traits: [blocking]}
      refresh: {effect: db-read, with: {verb: =select, table: "0", where: "0", into: "0", limit: =1, lock: with_for_update}, traits: [blocking]}
      query: {effect: db-read, lazy: true, with: {verb: =select, table: "0"}, returns: sqlalchemy.Query}
      connection: {mutates: true, with: *isolation, cases: *autocommit}
  sqlalchemy.AsyncSession:
    names: [sqlalchemy.ext.asyncio.AsyncSession, sqlalchemy.ext.asyncio.session.AsyncSession]
    extends: sqlalchemy.AsyncConnection
    traits: [tracked]
    exit: release
    members:
      # The function looks synchronous, but its statements go through the asynchronous driver.
      run_sync: {scope: offload, run: "0", gives: [sqlalchemy.Session, "@1", "@2"], traits: [async]}
      (): {effect: acquire, merge: 0|bind, returns: sqlalchemy.AsyncSession, traits: [must-release, infallible]}
      add|add_all: {effect: db-write, with: {verb: =save, table: "0", data: "0"}, traits: [buffered]}
      merge: {effect: db-write, with: {verb: =upsert, table: "0", data: "0"}, returns: "@0", traits: [async]}
      delete: {effect: db-write, with: {verb: =delete, table: "0", where: "0"}, traits: [async, buffered, idempotent]}
      get|get_one: {effect: db-read, with: {verb: =select, table: "0", where: 1|ident, limit: =1, lock: with_for_update}, returns: row, traits: [async]}
      refresh: {effect: db-read, with: {verb: =select, table: "0", where: "0", into: "0", limit: =1, lock: with_for_update}, traits: [async]}
      connection: {mutates: true, with: *isolation, cases: *autocommit}
  # A factory is built with arguments and called without them.
  sqlalchemy.sessionmaker:
    names: [sqlalchemy.orm.sessionmaker, sqlalchemy.orm.session.sessionmaker]
    extends: sqlalchemy.fixes
    members:
      ():
        cases:
          - {when: {class_: AsyncSession}, merge: 0|bind, returns: sqlalchemy.async_sessionmaker}
          - {when: {class_: Session}, merge: 0|bind, returns: sqlalchemy.sessionmaker}
          # A subclass may be of either kind.
          - {when: {class_: "*"}, returns: data}
          - {when: {0|bind|autoflush|autocommit|expire_on_commit: "*"}, merge: 0|bind, returns: sqlalchemy.sessionmaker}
          - {effect: acquire, returns: sqlalchemy.Session, traits: [must-release, infallible]}
      configure: {mutates: true, merge: bind}
      begin: {scope: transaction, gives: [sqlalchemy.Session]}
  sqlalchemy.async_sessionmaker:
    names: [sqlalchemy.ext.asyncio.async_sessionmaker]
    extends: sqlalchemy.fixes
    members:
      ():
        cases:
          - {when: {0|bind|autoflush|class_|expire_on_commit: "*"}, merge: 0|bind, returns: sqlalchemy.async_sessionmaker}
          - {effect: acquire, returns: sqlalchemy.AsyncSession, traits: [must-release, infallible]}
      configure: {mutates: true, merge: bind}
      begin: {scope: transaction, gives: [sqlalchemy.AsyncSession]}
  sqlalchemy.scoped_session:
    names: [sqlalchemy.orm.scoped_session]
    extends: sqlalchemy.Session
    members:
      (): {returns: self}
      remove: {effect: release}
