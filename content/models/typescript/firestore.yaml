imports: [firebase-admin, "@google-cloud/firestore"]
library: Firestore
sources: [https://github.com/googleapis/nodejs-firestore/blob/1937778e823b/dev/src/reference/document-reference.ts, https://github.com/googleapis/nodejs-firestore/blob/063c6c6dd51a/dev/src/reference/collection-reference.ts, https://github.com/googleapis/nodejs-firestore/blob/0684fe336f70/dev/src/field-value.ts, https://github.com/firebase/firebase-admin-node/blob/00f917a6afc1/src/firestore/index.ts]
types:
  firestore:
    names: [firebase-admin, firebase-admin/firestore]
    members:
      firestore|getFirestore|initializeFirestore: {returns: firestore.Client}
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
      # create rejects if the document exists. conflict stands for that: it sets the key only if absent.
      create: {effect: db-write, with: {verb: =insert, data: "0", conflict: =true}, traits: [async]}
      set: {effect: db-write, with: {verb: =upsert, data: "0", conflict: =true}, traits: [async]}
      # update takes a record, or fields and values in turn. A precondition comes last.
      update:
        effect: db-write
        with: {verb: =update, raises: =true}
        traits: [async]
        cases:
          - {when: {1.lastUpdateTime|1.exists: "*"}, with: {data: "0", version: 1.lastUpdateTime}}
          - {when: {"2": "*"}, with: {data: "0:1", version: last.lastUpdateTime}}
          - {when: {"1": "*"}, with: {data: "0:1"}}
          - {with: {data: "0"}}
      delete: {effect: db-write, with: {verb: =delete}, traits: [async, idempotent]}
  firestore.Snapshot:
    members:
      data: {returns: row}
