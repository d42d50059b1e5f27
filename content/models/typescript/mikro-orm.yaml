imports: ["@mikro-orm/core", "@mikro-orm/postgresql", "@mikro-orm/mysql", "@mikro-orm/sqlite"]
library: MikroORM
sources: [https://github.com/mikro-orm/mikro-orm/blob/6.x/packages/core/src/EntityManager.ts, https://github.com/mikro-orm/mikro-orm/tree/6.x/packages/core/src/decorators]
types:
  mikro:
    names: ["@mikro-orm/core", "@mikro-orm/postgresql", "@mikro-orm/mysql", "@mikro-orm/sqlite"]
    handle: ambient
    members:
      Entity: {declares: table, with: {table: 0.tableName}}
      Property|ManyToOne: {declares: column, with: {unique: 0.unique|0.primary, version: 0.version|0.concurrencyCheck, fields: 0.fieldName}}
      PrimaryKey|OneToOne: {declares: column, with: {unique: =true}}
      Unique: {cases: [{when: {0.properties: "*"}, declares: unique, with: {fields: 0.properties}}, {declares: column, with: {unique: =true}}]}
      Transactional: {scope: transaction, gives: [self], with: {isolation: 0.isolationLevel}}
  mikro.ORM:
    names: ["@mikro-orm/core.MikroORM", "@mikro-orm/postgresql.MikroORM", "@mikro-orm/mysql.MikroORM", "@mikro-orm/sqlite.MikroORM"]
    members:
      init: {effect: connect, returns: mikro.ORM, traits: [async]}
      em: {property: true, returns: mikro.EntityManager}
  # Inside transactional, the shared manager and its repositories use the transaction's own fork.
  # persist and changes to entities only wait for flush, which writes them all in one transaction.
  mikro.Context:
    handle: ambient
    fixes:
      partial-commit: make the writes inside em.transactional, or persist them all and flush once
      lost-update: "read with { lockMode: LockMode.PESSIMISTIC_WRITE } inside em.transactional, or add a version property"
      unbounded-query: pass limit, or use findByCursor
  mikro.EntityManager:
    names: ["@mikro-orm/core.EntityManager", "@mikro-orm/postgresql.EntityManager", "@mikro-orm/mysql.EntityManager", "@mikro-orm/sqlite.EntityManager"]
    extends: mikro.Context
    members:
      fork|persist|remove: {returns: self}
      getRepository: {with: {table: "0"}, returns: mikro.Repository}
      transactional: {scope: transaction, run: "0", gives: [self], with: {isolation: 1.isolationLevel}, traits: [async]}
      begin: {effect: begin, with: {isolation: 0.isolationLevel}, traits: [async]}
      commit: {effect: commit, traits: [async]}
      rollback: {effect: rollback, traits: [async]}
      execute: {effect: query, with: {sql: "0", args: "1"}, traits: [async]}
      findOne|findOneOrFail: {effect: db-read, with: {verb: =select, table: "0", where: "1", lock: 2.lockMode, limit: =1}, returns: row, traits: [async]}
      find|findAndCount: {effect: db-read, with: {verb: =select, table: "0", where: "1", lock: 2.lockMode, limit: 2.limit, offset: 2.offset}, returns: rows, traits: [async]}
      findAll: {effect: db-read, with: {verb: =select, table: "0", where: 1.where, lock: 1.lockMode, limit: 1.limit, offset: 1.offset}, returns: rows, traits: [async]}
      count: {effect: db-read, with: {verb: =count, table: "0", where: "1"}, traits: [async]}
      flush: {effect: db-write, traits: [async]}
      persistAndFlush: {effect: db-write, with: {verb: =save, table: "0", data: "0"}, traits: [async]}
      removeAndFlush: {effect: db-write, with: {verb: =delete, table: "0", where: "0"}, traits: [async]}
      insert|insertMany: {effect: db-write, with: {verb: =insert, table: "0", data: 1|0}, traits: [async]}
      upsert|upsertMany: {effect: db-write, with: {verb: =upsert, table: "0", data: 1|0, conflict: =true}, traits: [async]}
      nativeUpdate: {effect: db-write, with: {verb: =update, table: "0", where: "1", data: "2"}, traits: [async]}
      nativeDelete: {effect: db-write, with: {verb: =delete, table: "0", where: "1"}, traits: [async]}
  mikro.Repository:
    names: ["@mikro-orm/core.EntityRepository", "@mikro-orm/postgresql.EntityRepository", "@mikro-orm/mysql.EntityRepository", "@mikro-orm/sqlite.EntityRepository"]
    extends: mikro.Context
    members:
      getEntityManager: {returns: mikro.EntityManager}
      findOne|findOneOrFail: {effect: db-read, with: {verb: =select, where: "0", lock: 1.lockMode, limit: =1}, returns: row, traits: [async]}
      find|findAndCount: {effect: db-read, with: {verb: =select, where: "0", lock: 1.lockMode, limit: 1.limit, offset: 1.offset}, returns: rows, traits: [async]}
      findAll: {effect: db-read, with: {verb: =select, where: 0.where, lock: 0.lockMode, limit: 0.limit, offset: 0.offset}, returns: rows, traits: [async]}
      count: {effect: db-read, with: {verb: =count, where: "0"}, traits: [async]}
      insert|insertMany: {effect: db-write, with: {verb: =insert, data: "0"}, traits: [async]}
      upsert|upsertMany: {effect: db-write, with: {verb: =upsert, data: "0", conflict: =true}, traits: [async]}
      nativeUpdate: {effect: db-write, with: {verb: =update, where: "0", data: "1"}, traits: [async]}
      nativeDelete: {effect: db-write, with: {verb: =delete, where: "0"}, traits: [async]}
