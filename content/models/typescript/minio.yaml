imports: [minio]
library: MinIO
sources: [https://raw.githubusercontent.com/minio/minio-js/master/docs/API.md, https://app.unpkg.com/minio@4.0.0/files/docs/API.md, https://github.com/minio/minio-js/blob/02753486bc7a/docs/API.md]
types:
  minio.Client:
    names: [minio.Client]
    members:
      getObject|getPartialObject|fGetObject: {effect: blob-read, with: {verb: =select, table: "1"}, cases: [{when: {last: "?"}}, {traits: [async]}]}
      statObject: {effect: blob-read, with: {verb: =exists, table: "1"}, cases: [{when: {last: "?"}}, {traits: [async]}]}
      putObject|fPutObject: {effect: blob-write, with: {verb: =upsert, table: "1", data: "2"}, cases: &write [{when: {last: "?"}, traits: [idempotent]}, {traits: [async, idempotent]}]}
      removeObject|removeObjects: {effect: blob-write, with: {verb: =delete, table: "1"}, cases: *write}
