imports: ["@google-cloud/storage"]
library: Google Cloud Storage
sources: [https://cloud.google.com/nodejs/docs/reference/storage/7.2.0/storage/file, https://tessl.io/registry/tessl/npm-google-cloud--storage/files/docs/file-operations.md, https://github.com/googleapis/nodejs-storage/blob/324de0aaa7a5/samples/uploadFile.js]
types:
  gcs.Storage:
    names: ["@google-cloud/storage.Storage"]
    members:
      bucket: {returns: gcs.Bucket}
  gcs.Bucket:
    names: ["@google-cloud/storage.Bucket"]
    members:
      file: {with: {table: "0"}, returns: gcs.File}
      upload: {effect: blob-write, with: {verb: =upsert, table: 1.destination|0, data: "0", version: 1.preconditionOpts}, cases: &write [{when: {last: "?"}, traits: [idempotent]}, {traits: [async, idempotent]}]}
  gcs.File:
    names: ["@google-cloud/storage.File"]
    members:
      download|getMetadata: {effect: blob-read, with: {verb: =select}, cases: [{when: {last: "?"}}, {traits: [async]}]}
      exists: {effect: blob-read, with: {verb: =exists}, cases: [{when: {last: "?"}}, {traits: [async]}]}
      save: {effect: blob-write, with: {verb: =upsert, data: "0", conflict: 1.preconditionOpts, version: 1.preconditionOpts}, cases: *write}
      copy: {effect: blob-write, with: {verb: =upsert, table: "0"}, cases: *write}
      delete: {effect: blob-write, with: {verb: =delete}, cases: *write}
