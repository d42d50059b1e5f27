imports: [typeorm, "@nestjs/typeorm", typeorm-transactional]
library: TypeORM
sources: [https://github.com/typeorm/typeorm/tree/master/src, https://github.com/nestjs/typeorm/blob/master/lib/common/typeorm.decorators.ts]
types:
  typeorm:
    names: [typeorm]
    members:
      Entity|ChildEntity: {declares: table, with: {table: 0.name|0}}
      Column: {declares: column, with: {unique: last.unique|last.primary, fields: last.name}}
      PrimaryColumn|PrimaryGeneratedColumn|ObjectIdColumn: {declares: column, with: {unique: "=true", fields: last.name}}
      # save() bumps a version column but does not compare it, so it is no guard.
      VersionColumn: {declares: column, with: {fields: last.name}}
      Unique:
        cases:
          - {when: {1.deferrable: "*"}, declares: unique, with: {fields: "0"}}
          - {declares: unique, with: {fields: 1|0}}
      # The side that holds the column gets a unique constraint.
      OneToOne: {declares: column, with: {unique: "=true"}}
      Index:
        cases:
          - {when: {2.unique: "true"}, declares: unique, with: {fields: "1"}}
          - {when: {1.unique: "true", "0.0": "*"}, declares: unique, with: {fields: "0"}}
          - {when: {1.unique: "true", "0": "?"}, declares: unique, with: {fields: "0"}}
          - {when: {1.unique: "true"}, declares: column, with: {unique: "=true"}}
          - {when: {0.unique: "true"}, declares: column, with: {unique: "=true"}}
          - {returns: data}
      getRepository|getCustomRepository: {with: {table: "0"}, returns: typeorm.Repository}
      getManager: {returns: typeorm.EntityManager}
      getConnection: {returns: typeorm.DataSource}
      createConnection: {effect: connect, returns: typeorm.DataSource, traits: [async]}
  typeorm.Fixes:
    fixes:
      partial-commit: run the writes in dataSource.transaction(async (manager) => { ... }), through manager
      dedup-not-atomic: insert the marker and do the work in one dataSource.transaction, through its manager
      write-escapes-transaction: write through the transaction's manager, as in manager.getRepository(Entity)
      transaction-left-open: call rollbackTransaction() on every path that does not commit, or use dataSource.transaction
      connection-leak: call queryRunner.release() in a finally block
      lost-update: 'use increment(), or read with lock: { mode: "pessimistic_write" } inside a transaction'
      check-then-act: add a unique index and handle its error, or put the condition in update()'s criteria and check affected
      lock-scope: take the lock and write through the same transaction's manager
      unchecked-write-result: read affected from the result, and stop when it is 0
      publish-before-commit: send it after the transaction has committed, or insert an outbox row through its manager
      effect-inside-transaction: make the call after the transaction has committed, or insert an outbox row through its manager
      unbounded-query: pass take, and page by key with MoreThan(lastId)
      shifting-pagination: "page with where: { id: MoreThan(lastId) } and order by id, in place of skip"
      pool-per-request: initialize one DataSource at start-up and share it
  typeorm.DataSource:
    names: [typeorm.DataSource, typeorm.Connection]
    extends: typeorm.Fixes
    handle: pool
    members:
      initialize: {effect: connect, returns: self, traits: [async]}
      destroy: {effect: release, traits: [async]}
      manager: {property: true, returns: typeorm.Manager}
      getRepository|getTreeRepository: &repository {with: {table: "0"}, returns: typeorm.BoundRepository}
      createQueryBuilder: &builder
        returns: typeorm.QueryBuilder
        cases:
          - {when: {"1": "*"}, with: {verb: =select, table: "0", transaction: "2"}}
          - {with: {verb: =select, transaction: "0"}}
      createQueryRunner: {effect: acquire, traits: [must-release], returns: typeorm.QueryRunner}
      query: {effect: query, with: {sql: "0", args: "1", transaction: "2"}, traits: [async]}
      sql: &query {effect: query, with: {sql: "0", args: "1"}, traits: [async]}
      transaction: &transaction
        cases:
          - {when: {"1": "*"}, scope: transaction, run: "1", gives: [typeorm.Transaction], with: {isolation: "0"}, traits: [async]}
          - {scope: transaction, run: "0", gives: [typeorm.Transaction], traits: [async]}
  typeorm.QueryRunner:
    names: [typeorm.QueryRunner]
    extends: typeorm.Fixes
    handle: connection
    members:
      manager: {property: true, returns: typeorm.Manager}
      query|sql: *query
      startTransaction: {effect: begin, with: {isolation: "0"}, traits: [async]}
      commitTransaction: {effect: commit, traits: [async]}
      rollbackTransaction: {effect: rollback, traits: [async]}
      release: {effect: release, traits: [async]}
  # Manager and BoundRepository have no handle of their own: they run on whatever gave them out.
  typeorm.Manager:
    extends: typeorm.Fixes
    members:
      getRepository|getTreeRepository: *repository
      withRepository: {merge: "0", returns: typeorm.BoundRepository}
      createQueryBuilder: *builder
      query|sql: *query
      transaction: *transaction
      create: {returns: "@1", with: {table: "0"}}
      findOne|findOneOrFail: {effect: db-read, with: {verb: =select, table: "0", where: 1.where|1, lock: 1.lock, limit: "=1"}, returns: row, traits: [async]}
      findOneBy|findOneByOrFail: {effect: db-read, with: {verb: =select, table: "0", where: "1", limit: "=1"}, returns: row, traits: [async]}
      find|findAndCount: {effect: db-read, with: {verb: =select, table: "0", where: 1.where, lock: 1.lock, limit: 1.take, offset: 1.skip}, returns: rows, traits: [async]}
      findBy|findAndCountBy: {effect: db-read, with: {verb: =select, table: "0", where: "1"}, returns: rows, traits: [async]}
      count|countBy: {effect: db-read, with: {verb: =count, table: "0", where: 1.where|1}, traits: [async]}
      sum|average|minimum|maximum: {effect: db-read, with: {verb: =count, table: "0", where: "2"}, traits: [async]}
      exists|existsBy: {effect: db-read, with: {verb: =exists, table: "0", where: 1.where|1}, traits: [async]}
      save:
        effect: db-write
        with: {verb: =save, table: "0", data: 1|0}
        returns: row
        traits: [async]
        cases: [{when: {1.reload|1.chunk|1.listeners: "*"}, with: {data: "0"}}, {}]
      insert: {effect: db-write, with: {verb: =insert, table: "0", data: "1"}, traits: [async]}
      upsert: {effect: db-write, with: {verb: =upsert, table: "0", data: "1", conflict: "=true"}, traits: [async]}
      update: {effect: db-write, with: {verb: =update, table: "0", where: "1", data: "2"}, traits: [async]}
      increment|decrement: {effect: db-write, with: {verb: =update, table: "0", where: "1", data: "2:3", relative: "=true"}, traits: [async]}
      delete|softDelete|remove|softRemove: {effect: db-write, with: {verb: =delete, table: "0", where: 1|0}, traits: [async]}
  typeorm.EntityManager:
    names: [typeorm.EntityManager]
    extends: typeorm.Manager
    handle: pool
  typeorm.Transaction:
    extends: typeorm.Manager
    handle: transaction
  typeorm.BoundRepository:
    extends: typeorm.Fixes
    members:
      manager: {property: true, returns: typeorm.Manager}
      extend: {returns: self}
      createQueryBuilder: {with: {verb: =select, transaction: "1"}, returns: typeorm.QueryBuilder}
      query|sql: *query
      create: {returns: "@0"}
      findOne|findOneOrFail: {effect: db-read, with: {verb: =select, where: 0.where|0, lock: 0.lock, limit: "=1"}, returns: row, traits: [async]}
      findOneBy|findOneByOrFail|preload: {effect: db-read, with: {verb: =select, where: "0", limit: "=1"}, returns: row, traits: [async]}
      find|findAndCount: {effect: db-read, with: {verb: =select, where: 0.where, lock: 0.lock, limit: 0.take, offset: 0.skip}, returns: rows, traits: [async]}
      findBy|findAndCountBy|findByIds: {effect: db-read, with: {verb: =select, where: "0"}, returns: rows, traits: [async]}
      count|countBy: {effect: db-read, with: {verb: =count, where: 0.where|0}, traits: [async]}
      sum|average|minimum|maximum: {effect: db-read, with: {verb: =count, where: "1"}, traits: [async]}
      exists|existsBy|exist: {effect: db-read, with: {verb: =exists, where: 0.where|0}, traits: [async]}
      save: {effect: db-write, with: {verb: =save, data: "0"}, returns: row, traits: [async]}
      insert: {effect: db-write, with: {verb: =insert, data: "0"}, traits: [async]}
      upsert: {effect: db-write, with: {verb: =upsert, data: "0", conflict: "=true"}, traits: [async]}
      update: {effect: db-write, with: {verb: =update, where: "0", data: "1"}, traits: [async]}
      increment|decrement: {effect: db-write, with: {verb: =update, where: "0", data: "1:2", relative: "=true"}, traits: [async]}
      delete|softDelete|remove|softRemove|clear: {effect: db-write, with: {verb: =delete, where: "0"}, traits: [async]}
  typeorm.Repository:
    names: [typeorm.Repository, typeorm.TreeRepository, typeorm.MongoRepository]
    extends: typeorm.BoundRepository
    handle: pool
  typeorm.BaseEntity:
    names: [typeorm.BaseEntity]
    extends: typeorm.Repository
    members:
      save: {effect: db-write, with: {verb: =save, table: self, data: 0|self}, returns: row, traits: [async]}
  typeorm.QueryBuilder:
    names: [typeorm.SelectQueryBuilder, typeorm.QueryBuilder, typeorm.UpdateQueryBuilder, typeorm.InsertQueryBuilder, typeorm.DeleteQueryBuilder]
    extends: typeorm.Fixes
    fluent: true
    members:
      from|into: {mutates: true, with: {table: "0"}}
      where|andWhere|orWhere|whereInIds|andWhereInIds: {mutates: true, with: {where: "*"}}
      limit|take: {mutates: true, with: {limit: "0"}}
      offset|skip: {mutates: true, with: {offset: "0"}}
      setFindOptions: {mutates: true, with: {where: 0.where, lock: 0.lock, limit: 0.take, offset: 0.skip}}
      innerJoin|innerJoinAndSelect|groupBy|addGroupBy: {mutates: true, with: {capacity: 2|0}}
      select: {mutates: true, with: {fields: "0"}}
      addSelect|leftJoin|leftJoinAndSelect|orderBy|addOrderBy|setParameter|setParameters|withDeleted: {mutates: true}
      setLock: {mutates: true, with: {lock: "0"}}
      setQueryRunner: {mutates: true, with: {transaction: "0"}}
      insert: {with: {verb: =insert}}
      update: {with: {verb: =update, table: "0"}}
      delete|softDelete: {with: {verb: =delete}}
      set|values: {mutates: true, with: {data: "0"}}
      orIgnore|orUpdate|onConflict: {mutates: true, with: {conflict: "=true"}}
      getOne|getOneOrFail|getRawOne: {effect: db-read, with: {verb: =select, limit: "=1"}, returns: row, traits: [async]}
      getMany|getManyAndCount|getRawMany|getRawAndEntities: {effect: db-read, with: {verb: =select}, returns: rows, traits: [async]}
      getCount: {effect: db-read, with: {verb: =count}, traits: [async]}
      getExists: {effect: db-read, with: {verb: =exists}, traits: [async]}
      execute: {effect: query, traits: [async]}
      getQuery|getSql|getParameters|getQueryAndParameters: {returns: data}
  nestjs.typeorm:
    names: ["@nestjs/typeorm"]
    members:
      InjectRepository: {with: {table: "0"}, returns: typeorm.Repository}
      InjectDataSource|InjectConnection: {returns: typeorm.DataSource}
      InjectEntityManager: {returns: typeorm.EntityManager}
  typeorm-transactional:
    names: [typeorm-transactional]
    handle: ambient
    members:
      Transactional: {scope: transaction, gives: [self], with: {isolation: 0.isolationLevel}}
      runInTransaction: {scope: transaction, run: "0", gives: [self], with: {isolation: 1.isolationLevel}, traits: [async]}
      runOnTransactionCommit: {scope: after-commit, run: "0"}
