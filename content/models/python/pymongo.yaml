imports: [pymongo, motor]
library: PyMongo
sources: [https://github.com/mongodb/mongo-python-driver/blob/HEAD/pymongo/synchronous/mongo_client.py, https://github.com/mongodb/mongo-python-driver/blob/HEAD/pymongo/synchronous/client_session.py, https://github.com/mongodb/mongo-python-driver/blob/HEAD/pymongo/synchronous/collection.py]
types:
  pymongo.base:
    handle: pool
    fixes:
      partial-commit: make both writes in session.with_transaction(...), passing session=session to each
      write-escapes-transaction: pass session=session to this call
      dual-write: insert an outbox document in the same transaction, or publish from a change stream
      lost-update: use $inc or $push, or filter the update on the value that was read
      check-then-act: put the condition in the filter of find_one_and_update(), or add a unique index
      duplicate-delivery: insert the event id as _id in the same transaction, and stop on DuplicateKeyError
      stale-event-overwrite: add a $lt test of the version or time to the update's filter
      unchecked-write-result: check result.matched_count and stop when it is 0
      unbounded-query: add limit(), or iterate over the cursor without building a list
      shifting-pagination: page by _id with $gt and sort("_id") in place of skip()
      pool-per-request: build one client at start-up; it holds its own pool
      blocked-event-loop: use pymongo.AsyncMongoClient and await the call
  pymongo.operations:
    extends: pymongo.base
    members:
      find: {effect: db-read, lazy: true, with: {verb: =select, where: 0|filter, limit: limit, offset: skip, transaction: session}, returns: pymongo.Cursor}
      find_one: {effect: db-read, with: {verb: =select, where: 0|filter, limit: =1, transaction: session}, returns: row}
      count_documents|estimated_document_count: {effect: db-read, with: {verb: =count, where: 0|filter, transaction: session}}
      aggregate: {effect: db-read, with: {verb: =select, where: "*", transaction: session}}
      distinct: {effect: db-read, with: {verb: =count, where: 1|filter, transaction: session}}
      insert_one|insert_many: {effect: db-write, with: {verb: =insert, data: 0|document|documents, transaction: session}}
      update_one|update_many|replace_one:
        effect: db-write
        with: {where: 0|filter, data: 1.$set|update.$set|1|update|replacement, relative: 1.$inc|1.$push|update.$inc|update.$push, transaction: session}
        returns: pymongo.Result
        cases:
          - {when: {upsert: "true"}, with: {verb: =upsert}}
          - {with: {verb: =update}}
      find_one_and_update|find_one_and_replace:
        effect: db-write
        with: {where: 0|filter, data: 1.$set|update.$set|1|update|replacement, relative: 1.$inc|1.$push|update.$inc|update.$push, transaction: session}
        returns: row
        cases:
          - {when: {upsert: "true"}, with: {verb: =upsert}}
          - {with: {verb: =update}}
      delete_one|delete_many|find_one_and_delete: {effect: db-write, with: {verb: =delete, where: 0|filter, transaction: session}, returns: pymongo.Result, traits: [idempotent]}
      bulk_write: {effect: db-write, with: {data: 0|requests, transaction: session}, returns: pymongo.Result}
      with_options: {returns: self}
      create_index:
        cases:
          - {when: {unique: "true"}, declares: unique, with: {fields: 0|keys}}
          - {returns: data}
  pymongo.Cursor:
    extends: pymongo.base
    fluent: true
    element: row
    members:
      limit: {effect: db-read, lazy: true, with: {limit: "0"}, returns: self}
      skip: {effect: db-read, lazy: true, with: {offset: "0"}, returns: self}
      to_list: {effect: db-read, with: {limit: 0|length}, returns: rows}
  pymongo.Result:
    members:
      matched_count|modified_count|deleted_count|upserted_id: {property: true, effect: inspect}
  pymongo.Session:
    names: [pymongo.client_session.ClientSession, motor.motor_asyncio.AsyncIOMotorClientSession]
    extends: pymongo.base
    handle: connection
    exit: release
    members:
      start_transaction: {scope: transaction}
      with_transaction: {scope: transaction, run: 0|callback, gives: [self]}
      commit_transaction: {effect: commit}
      abort_transaction: {effect: rollback}
      end_session: {effect: release}
  pymongo.Client:
    names: [pymongo.MongoClient, pymongo.mongo_client.MongoClient]
    extends: pymongo.base
    element: pymongo.Database
    members:
      (): {effect: connect, returns: pymongo.Client}
      get_database|get_default_database: {returns: pymongo.Database}
      start_session: {effect: acquire, returns: pymongo.Session}
      close: {effect: release}
      "*": {property: true, returns: pymongo.Database}
  pymongo.Database:
    names: [pymongo.database.Database]
    extends: pymongo.base
    element: pymongo.Collection
    members:
      get_collection|__getitem__: {with: {table: 0|name}, returns: pymongo.Collection}
      client: {property: true, returns: pymongo.Client}
      "*": {property: true, with: {table: $1}, returns: pymongo.Collection}
  pymongo.Collection:
    names: [pymongo.collection.Collection]
    extends: pymongo.operations
    traits: [blocking]
  pymongo.AsyncClient:
    names: [pymongo.AsyncMongoClient, motor.motor_asyncio.AsyncIOMotorClient, motor.motor_tornado.MotorClient]
    extends: pymongo.base
    element: pymongo.AsyncDatabase
    members:
      (): {effect: connect, returns: pymongo.AsyncClient}
      get_database|get_default_database: {returns: pymongo.AsyncDatabase}
      start_session: {effect: acquire, returns: pymongo.Session}
      close: {effect: release}
      "*": {property: true, returns: pymongo.AsyncDatabase}
  pymongo.AsyncDatabase:
    names: [pymongo.asynchronous.database.AsyncDatabase, motor.motor_asyncio.AsyncIOMotorDatabase]
    extends: pymongo.base
    element: pymongo.AsyncCollection
    members:
      get_collection|__getitem__: {with: {table: 0|name}, returns: pymongo.AsyncCollection}
      client: {property: true, returns: pymongo.AsyncClient}
      "*": {property: true, with: {table: $1}, returns: pymongo.AsyncCollection}
  pymongo.AsyncCollection:
    names: [pymongo.asynchronous.collection.AsyncCollection, motor.motor_asyncio.AsyncIOMotorCollection]
    extends: pymongo.operations
    traits: [async]
