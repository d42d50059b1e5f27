imports: [firebase-admin, "@google-cloud/firestore"]
library: Firestore
sources: [https://cloud.google.com/nodejs/docs/reference/firestore/latest/firestore/transaction, https://googleapis.dev/nodejs/firestore/2.2.1/Transaction.html]
types:
  firestore:
    names: [firebase-admin, firebase-admin/firestore]
    members:
      firestore|getFirestore: {returns: firestore.Client}
  firestore.FieldValue:
    names: [firebase-admin/firestore.FieldValue, firebase-admin.firestore.FieldValue, "@google-cloud/firestore.FieldValue"]
    members:
      increment|arrayUnion|arrayRemove: {with: {relative: =true}}
  firestore.Fixes:
    fixes:
      lost-update: use FieldValue.increment(), or read and write inside runTransaction
      partial-commit: make the writes in one batch() or runTransaction
      check-then-act: use create(), which fails if the document exists, or read and write inside runTransaction
  # A transaction's or a batch's own reads and writes are atomic, and are left without effects.
  firestore.Client:
    names: [firebase-admin/firestore.Firestore, firebase-admin.firestore.Firestore, "@google-cloud/firestore.Firestore"]
    extends: firestore.Fixes
    handle: pool
    members:
      collection: {with: {table: "0"}, returns: firestore.Collection}
  firestore.Collection:
    extends: firestore.Fixes
    members:
      doc: {with: {where: "0"}, returns: firestore.Document}
      add: {effect: db-write, with: {verb: =insert, data: "0"}, traits: [async]}
  firestore.Document:
    extends: firestore.Fixes
    members:
      collection: {with: {table: "0"}, returns: firestore.Collection}
      get: {effect: db-read, with: {verb: =select, limit: =1}, returns: firestore.Snapshot, traits: [async]}
      create: {effect: db-write, with: {verb: =insert, data: "0", conflict: =true}, traits: [async]}
      set: {effect: db-write, with: {verb: =upsert, data: "0", conflict: =true}, traits: [async]}
      update: {effect: db-write, with: {verb: =update, data: "0", version: 1.lastUpdateTime, raises: =true}, traits: [async]}
      delete: {effect: db-write, with: {verb: =delete}, traits: [async, idempotent]}
  firestore.Snapshot:
    members:
      data: {returns: row}
