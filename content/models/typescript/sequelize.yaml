imports: [sequelize, sequelize-typescript, "@nestjs/sequelize"]
library: Sequelize
sources: [https://github.com/sequelize/sequelize/blob/v6.37.8/src/model.js, https://github.com/sequelize/sequelize/blob/v6.37.8/src/sequelize.js, https://github.com/sequelize/sequelize/blob/v6.37.8/src/dialects/abstract/query-interface.js]
types:
  sequelize.Fixes:
    fixes:
      partial-commit: run the writes in sequelize.transaction(async (transaction) => { ... }) and pass { transaction } to each
      dedup-not-atomic: create the marker and do the work in one sequelize.transaction, passing { transaction } to each
      write-escapes-transaction: pass { transaction } in this call's options; without it the write takes another connection and commits alone
      transaction-left-open: call transaction.rollback() on every path that does not commit, or give sequelize.transaction a callback
      commit-after-error: rethrow inside the callback, so that sequelize.transaction rolls back
      publish-before-commit: send it from transaction.afterCommit(...), or create an outbox row in the transaction
      effect-inside-transaction: make the call from transaction.afterCommit(...), or create an outbox row in the transaction
      invalidate-before-commit: drop the cache entry in transaction.afterCommit(...)
      dual-write: create an outbox row with the same { transaction }, and publish from that table
      lost-update: 'use increment() or decrement(), or read with { transaction, lock: transaction.LOCK.UPDATE }'
      check-then-act: add a unique index and catch UniqueConstraintError, or put the condition in Model.update's where and check the count
      lock-scope: pass the same { transaction } to the locking read and to the write
      unchecked-write-result: read const [count] = await Model.update(...), and stop when it is 0
      duplicate-delivery: create a row with the event's id under a unique index in the same transaction, and treat UniqueConstraintError as done
      stale-event-overwrite: 'add version: { [Op.lt]: event.version } to the update''s where'
      unbounded-query: 'pass limit, and page with id: { [Op.gt]: lastId }'
      shifting-pagination: 'page with id: { [Op.gt]: lastId } and order by id, in place of offset'
      pool-per-request: create one Sequelize in a module and import it; each one opens its own pool
  sequelize.Sequelize:
    names: [sequelize, sequelize.Sequelize, sequelize-typescript.Sequelize]
    extends: sequelize.Fixes
    handle: pool
    members:
      "()": {effect: connect, with: {isolation: last.isolationLevel}, returns: sequelize.Sequelize}
      close: {effect: release, traits: [async]}
      define: {declares: table, with: {table: "0", fields: "1", unique: 2.indexes, version: 2.version}, returns: sequelize.Model}
      getQueryInterface: {returns: sequelize.QueryInterface}
      model: {with: {table: "0"}, returns: sequelize.Model}
      models.*: {property: true, with: {table: $1}, returns: sequelize.Model}
      literal: {with: {relative: "0"}, returns: sequelize.Literal}
      query: {effect: query, with: {sql: 0.query|0, args: 1.replacements|1.bind|0.values, transaction: 1.transaction}, traits: [async]}
      transaction:
        traits: [async]
        cases:
          - {when: {"1": "*"}, scope: transaction, run: "1", gives: [sequelize.Transaction], with: {isolation: 0.isolationLevel}}
          - {when: {"0": "?"}, scope: transaction, run: "0", gives: [sequelize.Transaction]}
          - {effect: begin, with: {isolation: 0.isolationLevel}, returns: sequelize.Transaction}
  sequelize.QueryInterface:
    names: [sequelize.QueryInterface]
    members:
      addIndex:
        with: {table: "0", fields: 1.fields|1}
        cases: [{when: {last.unique: "true"}, declares: unique}, {when: {last.type: unique}, declares: unique}, {returns: data}]
      addConstraint:
        with: {table: "0", fields: 1.fields|1}
        cases: [{when: {last.type: unique}, declares: unique}, {when: {last.type: primary key}, declares: unique}, {returns: data}]
      addColumn|changeColumn: {cases: [{when: {2.unique: "true"}, declares: unique, with: {table: "0", fields: "1"}}, {returns: data}]}
  sequelize.Literal: {}
  sequelize.Transaction:
    names: [sequelize.Transaction]
    extends: sequelize.Fixes
    handle: transaction
    members:
      commit: {effect: commit, traits: [async]}
      rollback: {effect: rollback, traits: [async]}
      afterCommit: {scope: after-commit, run: "0"}
      ISOLATION_LEVELS.SERIALIZABLE: {property: true, returns: "@=serializable"}
      ISOLATION_LEVELS.REPEATABLE_READ: {property: true, returns: "@=repeatable read"}
  # A model and its rows share update, destroy and increment; only the model's forms take a where.
  sequelize.Model:
    names: [sequelize.Model, sequelize.ModelStatic, sequelize.ModelCtor, sequelize-typescript.Model]
    extends: sequelize.Fixes
    handle: pool
    row: sequelize.Model
    members:
      init: {declares: table, with: {table: self, fields: "0", unique: 1.indexes, version: 1.version}, returns: self}
      scope|unscoped|schema: {returns: self}
      build: {with: {data: "0"}}
      set: {cases: [{when: {"1": "*"}, mutates: true, with: {data: "0:1"}}, {mutates: true, with: {data: "0"}}]}
      findByPk: {effect: db-read, with: {verb: =select, where: "0", limit: =1, lock: 1.lock, transaction: 1.transaction}, returns: row, traits: [async]}
      findOne|findOrBuild: {effect: db-read, with: {verb: =select, where: 0.where, limit: =1, lock: 0.lock, transaction: 0.transaction}, returns: row, traits: [async]}
      reload: {effect: db-read, with: {verb: =select, where: self, limit: =1, lock: 0.lock, transaction: 0.transaction}, returns: row, traits: [async]}
      findAll|findAndCountAll: {effect: db-read, with: {verb: =select, where: 0.where, limit: 0.limit, capacity: 0.group, offset: 0.offset, lock: 0.lock, transaction: 0.transaction}, returns: rows, traits: [async]}
      count|sum|min|max|aggregate: {effect: db-read, with: {verb: =count, where: last.where, transaction: last.transaction}, traits: [async]}
      create: {effect: db-write, with: {verb: =insert, data: "0", conflict: 1.ignoreDuplicates, transaction: 1.transaction}, returns: row, traits: [async]}
      bulkCreate: {effect: db-write, with: {verb: =insert, data: "0", conflict: 1.ignoreDuplicates|1.updateOnDuplicate, transaction: 1.transaction}, returns: rows, traits: [async]}
      findOrCreate|findCreateFind: {effect: db-write, with: {verb: =get-or-create, where: 0.where, data: 0.defaults, transaction: 0.transaction}, returns: rows, traits: [async]}
      upsert: {effect: db-write, with: {verb: =upsert, data: "0", conflict: =true, transaction: 1.transaction}, traits: [async]}
      save: {effect: db-write, with: {verb: =save, table: self, data: self, fields: 0.fields, transaction: 0.transaction}, returns: row, traits: [async]}
      update: {effect: db-write, with: {verb: =update, where: 1.where|self, data: "0", fields: 1.fields, transaction: 1.transaction}, traits: [async]}
      increment|decrement: {effect: db-write, with: {verb: =update, where: 1.where|self, data: "0", relative: =true, transaction: 1.transaction}, traits: [async]}
      destroy|truncate: {effect: db-write, with: {verb: =delete, where: 0.where|self, transaction: 0.transaction}, traits: [async]}
      restore: {effect: db-write, with: {verb: =update, where: 0.where|self, transaction: 0.transaction}, traits: [async]}
  sequelize-typescript:
    names: [sequelize-typescript]
    members:
      Table: {declares: table, with: {table: 0.tableName, unique: 0.indexes, version: 0.version}}
      Column: {declares: column, with: {unique: 0.unique|0.primaryKey, fields: 0.field}}
      PrimaryKey|Unique: {declares: column, with: {unique: =true}}
      Index: {declares: column, with: {unique: 0.unique}}
  nestjs.sequelize:
    names: ["@nestjs/sequelize"]
    members:
      InjectModel: {with: {table: "0"}, returns: sequelize.Model}
      InjectConnection: {returns: sequelize.Sequelize}
