imports: [cloud.google.com/go/storage]
library: Google Cloud Storage
sources: [https://github.com/googleapis/google-cloud-go/blob/01a951dcdae4/storage/doc.go]
types:
  gcs:
    names: [cloud.google.com/go/storage]
    members:
      NewClient|NewGRPCClient: {effect: connect, returns: gcs.Client}
    fixes:
      pool-per-request: call storage.NewClient once at start-up and share it
  gcs.Client:
    names: [cloud.google.com/go/storage.Client]
    members:
      Bucket: {returns: gcs.Bucket}
  gcs.Bucket:
    names: [cloud.google.com/go/storage.BucketHandle]
    members:
      Retryer: {returns: self}
      Object: {with: {table: "0"}, returns: gcs.Object}
  gcs.Object:
    names: [cloud.google.com/go/storage.ObjectHandle]
    members:
      Retryer: {returns: self}
      If: {with: {version: "0", conflict: "0"}}
      NewReader: {effect: blob-read, with: {context: "0", verb: =select}, traits: [takes-context]}
      Attrs: {effect: blob-read, with: {context: "0", verb: =exists}, traits: [takes-context]}
      Delete: {effect: blob-write, with: {context: "0", verb: =delete}, traits: [takes-context, idempotent]}
      NewWriter: {with: {context: "0"}, returns: gcs.Writer}
    fixes:
      dropped-deadline: pass the caller's ctx; transient errors are retried until it ends
  # The upload ends at Close, which gives its error.
  gcs.Writer:
    members:
      Close: {effect: blob-write, with: {verb: =upsert}, traits: [idempotent]}
    fixes:
      swallowed-error: check the error of the writer's Close; it tells whether the object was stored
