imports: [google.cloud, firebase_admin]
library: Google Cloud Firestore
sources: [https://github.com/googleapis/python-firestore/blob/HEAD/google/cloud/firestore_v1/document.py, https://github.com/googleapis/python-firestore/blob/HEAD/google/cloud/firestore_v1/collection.py, https://github.com/googleapis/python-firestore/blob/HEAD/google/cloud/firestore_v1/base_collection.py, https://github.com/googleapis/python-firestore/blob/HEAD/google/cloud/firestore_v1/base_batch.py, https://github.com/googleapis/python-firestore/blob/HEAD/google/cloud/firestore_v1/async_client.py, https://github.com/googleapis/python-firestore/blob/HEAD/google/cloud/firestore_v1/async_document.py, https://github.com/firebase/firebase-admin-python/blob/HEAD/firebase_admin/firestore.py, https://github.com/googleapis/python-firestore/blob/003387a5c239/google/cloud/firestore_v1/async_collection.py, https://github.com/googleapis/python-firestore/blob/93daf3d1915d/google/cloud/firestore/__init__.py, https://github.com/googleapis/python-firestore/blob/046599c237c4/google/cloud/firestore_v1/__init__.py]
types:
  firestore.base:
    handle: pool
    fixes:
      partial-commit: put both writes in one client.batch() and commit it once
      lost-update: read and write the document in one transaction
      check-then-act: use create(), which raises Conflict if the document exists, or a transaction
      duplicate-delivery: use the event id as the document id
      unbounded-query: add limit(), or iterate over stream()
      shifting-pagination: page with order_by() and start_after() in place of offset()
      blocked-event-loop: use firestore.AsyncClient and await the call
  firestore.admin:
    names: [firebase_admin.firestore]
    members:
      client: {returns: firestore.Client}
  firestore.queries:
    extends: firestore.base
    members:
      where: {with: {where: "0:2|filter"}}
      limit|limit_to_last: {with: {limit: 0|count}}
      offset: {with: {offset: 0|num_to_skip}}
      select|order_by|start_at|start_after|end_before: {returns: self}
  firestore.collections:
    extends: firestore.queries
    members:
      get: {effect: db-read, with: {verb: =select, transaction: 0|transaction}, returns: rows}
      add: {effect: db-write, with: {verb: =insert, data: 0|document_data, conflict: 1|document_id}}
  firestore.documents:
    extends: firestore.base
    members:
      get: {effect: db-read, with: {verb: =select, limit: =1, transaction: 1|transaction}, returns: row}
      create: {effect: db-write, with: {verb: =insert, data: 0|document_data, conflict: =true}}
      set: {effect: db-write, with: {verb: =upsert, data: 0|document_data}}
      update: {effect: db-write, with: {verb: =update, data: 0|field_updates, version: 1|option}}
      delete: {effect: db-write, with: {verb: =delete}, traits: [idempotent]}
  firestore.Client:
    names: [google.cloud.firestore.Client, google.cloud.firestore_v1.Client, google.cloud.firestore_v1.client.Client]
    extends: firestore.base
    members:
      collection|collection_group: {with: {table: last}, returns: firestore.Collection}
      document: {with: {table: "0", where: last}, returns: firestore.Document}
      batch: {returns: firestore.Batch}
  firestore.Collection:
    names: [google.cloud.firestore.CollectionReference, google.cloud.firestore_v1.CollectionReference]
    extends: firestore.collections
    traits: [blocking]
    members:
      document: {with: {where: 0|document_id}, returns: firestore.Document}
      stream: {effect: db-read, with: {verb: =select, capacity: =true, transaction: 0|transaction}, returns: rows}
  firestore.Document:
    names: [google.cloud.firestore.DocumentReference, google.cloud.firestore_v1.DocumentReference]
    extends: firestore.documents
    traits: [blocking]
    members:
      collection: {with: {table: "0"}, returns: firestore.Collection}
  # A batch only collects its changes; commit() is the one write.
  firestore.Batch:
    extends: firestore.base
    members:
      create|set|update|delete: {returns: data}
      commit: {effect: db-write, with: {verb: =script}, traits: [blocking]}
  firestore.AsyncClient:
    names: [google.cloud.firestore.AsyncClient, google.cloud.firestore_v1.AsyncClient, google.cloud.firestore_v1.async_client.AsyncClient]
    extends: firestore.base
    members:
      collection|collection_group: {with: {table: last}, returns: firestore.AsyncCollection}
      document: {with: {table: "0", where: last}, returns: firestore.AsyncDocument}
      batch: {returns: firestore.AsyncBatch}
  firestore.AsyncCollection:
    extends: firestore.collections
    traits: [async]
    members:
      document: {with: {where: 0|document_id}, returns: firestore.AsyncDocument}
  firestore.AsyncDocument:
    extends: firestore.documents
    traits: [async]
    members:
      collection: {with: {table: "0"}, returns: firestore.AsyncCollection}
  firestore.AsyncBatch:
    extends: firestore.Batch
    members:
      commit: {effect: db-write, with: {verb: =script}, traits: [async]}
