imports: [beanie]
library: Beanie
sources: [https://beanie-odm.dev/api-documentation/document/, "https://beanie-odm.dev/tutorial/updating-&-deleting"]
types:
  beanie.Document:
    names: [beanie.Document, beanie.odm.documents.Document]
    handle: pool
    row: beanie.Document
    members:
      get|find_one: {effect: db-read, with: {verb: =select, where: "0", limit: =1, transaction: session}, returns: row, traits: [async]}
      insert|create: {effect: db-write, with: {verb: =insert, data: self, transaction: session}, returns: row, traits: [async]}
      insert_one|insert_many: {effect: db-write, with: {verb: =insert, data: "0", transaction: session}, traits: [async]}
      save|replace|save_changes: {effect: db-write, with: {verb: =save, data: self, transaction: session}, traits: [async]}
      set|update: {effect: db-write, with: {verb: =update, where: self, data: 0.$set|0, transaction: session}, traits: [async]}
      inc: {effect: db-write, with: {verb: =update, where: self, data: "0", relative: =true, transaction: session}, traits: [async]}
      delete: {effect: db-write, with: {verb: =delete, where: self, transaction: session}, traits: [async, idempotent]}
    fixes:
      unawaited-effect: await the call; nothing is written until then
      lost-update: use inc(), or put the value that was read in the filter of the update
      partial-commit: pass one session with an open transaction to each write, or keep them in one document
