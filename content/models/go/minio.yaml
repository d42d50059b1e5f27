imports: [github.com/minio/minio-go]
library: minio-go
sources: [https://github.com/minio/minio-go/tree/v7.4.1]
types:
  minio:
    names: [github.com/minio/minio-go]
    members:
      New: {returns: minio.Client}
  # The default transport waits a minute for a reply's headers. The arguments are those of version 7.
  minio.Client:
    names: [github.com/minio/minio-go.Client]
    defaults: {timeout: 60s}
    members:
      GetObject|FGetObject: {effect: blob-read, with: {context: "0", verb: =select, table: "2"}}
      StatObject: {effect: blob-read, with: {context: "0", verb: =exists, table: "2"}}
      PutObject|FPutObject: {effect: blob-write, with: {context: "0", verb: =upsert, table: "2", data: "3"}, traits: [idempotent]}
      CopyObject: {effect: blob-write, with: {context: "0", verb: =upsert, table: 1.Object, data: "2"}, traits: [idempotent]}
      RemoveObject: {effect: blob-write, with: {context: "0", verb: =delete, table: "2"}, traits: [idempotent]}
