imports: [go.etcd.io/etcd/client]
library: etcd
sources: [https://github.com/etcd-io/etcd/blob/021716d6cae4/client/v3/kv.go]
types:
  etcd:
    names: [go.etcd.io/etcd/client]
    members:
      NewKV: {returns: etcd.KV}
  etcd.KV:
    names: [go.etcd.io/etcd/client.KV, go.etcd.io/etcd/client.Client]
    traits: [takes-context]
    members:
      Get: {effect: kv-read, with: {context: "0", verb: =select, table: "1"}}
      Put: {effect: kv-write, with: {context: "0", verb: =upsert, table: "1", data: "2"}, traits: [idempotent]}
      Delete: {effect: kv-write, with: {context: "0", verb: =delete, table: "1"}, traits: [idempotent]}
    fixes:
      lost-update: write in a Txn that compares the key with what was read
      check-then-act: make the check and the write one Txn
      partial-commit: put the writes in one Txn
