imports: [github.com/redis/go-redis, github.com/go-redis/redis]
library: go-redis
sources: [https://github.com/redis/go-redis/tree/v9.24.0]
types:
  redis:
    names: [github.com/redis/go-redis, github.com/go-redis/redis]
    members:
      NewClient|NewClusterClient|NewFailoverClient|NewFailoverClusterClient|NewUniversalClient|NewRing: {effect: connect, returns: redis.Client}
      NewScript: {returns: redis.Script, with: {body: "0"}}
    fixes:
      pool-per-request: a redis.Client is a pool; call redis.NewClient once at start-up and share it
  redis.Commands:
    defaults: {timeout: 5s}
    traits: [takes-context]
    members:
      Get|GetEx|MGet|GetRange|GetBit|HGetAll|HKeys|HVals|LRange|LIndex|SMembers|SRandMember|ZRange|ZRangeWithScores|ZRevRange|ZRevRangeWithScores|ZRangeByScore|ZRangeByScoreWithScores|ZRevRangeByScore|XRange|XRevRange|TTL|PTTL|Keys|JSONGet: {effect: kv-read, with: {context: "0", verb: =select, table: "1"}, returns: redis.Cmd}
      HGet|HMGet|ZScore|ZRank|ZRevRank: {effect: kv-read, with: {context: "0", verb: =select, table: "1", where: "2"}, returns: redis.Cmd}
      Exists: {effect: kv-read, with: {context: "0", verb: =exists, table: "1"}}
      HExists|SIsMember|SMIsMember: {effect: kv-read, with: {context: "0", verb: =exists, table: "1", where: "2"}}
      LLen|HLen|SCard|ZCard|ZCount|XLen|PFCount|StrLen: {effect: kv-read, with: {context: "0", verb: =count, table: "1"}}
      Scan: {effect: kv-read, with: {context: "0", verb: =select, table: "2", limit: "3"}}
      Set|SetEx|SetEX|GetSet: {effect: kv-write, with: {context: "0", verb: =upsert, table: "1", data: "2", expiry: "3"}, traits: [idempotent]}
      SetXX: {effect: kv-write, with: {context: "0", verb: =update, table: "1", data: "2", expiry: "3"}, traits: [idempotent]}
      SetNX: {effect: kv-write, with: {context: "0", verb: =insert, table: "1", data: "2", expiry: "3", conflict: =true}}
      SetArgs:
        cases:
          - {when: {3.Mode: NX}, effect: kv-write, with: {context: "0", verb: =insert, table: "1", data: "2", expiry: 3.TTL|3.ExpireAt, conflict: =true}}
          - {when: {3.Mode: nx}, effect: kv-write, with: {context: "0", verb: =insert, table: "1", data: "2", expiry: 3.TTL|3.ExpireAt, conflict: =true}}
          - {effect: kv-write, with: {context: "0", verb: =upsert, table: "1", data: "2", expiry: 3.TTL|3.ExpireAt}, traits: [idempotent]}
      HSetNX: {effect: kv-write, with: {context: "0", verb: =insert, table: "1", where: "2", data: "3", conflict: =true}}
      MSet|HSet|HMSet|SAdd|ZAdd|ZAddNX|ZAddXX|ZAddArgs|PFAdd|SetBit|LSet|JSONSet: {effect: kv-write, with: {context: "0", verb: =upsert, table: "1", data: "2.."}, traits: [idempotent]}
      Incr|IncrBy|IncrByFloat|Decr|DecrBy: {effect: kv-write, with: {context: "0", verb: =increment, table: "1", data: "2", relative: =true}}
      HIncrBy|HIncrByFloat|ZIncrBy: {effect: kv-write, with: {context: "0", verb: =increment, table: "1", data: "2..", relative: =true}}
      LPush|RPush|LPushX|RPushX|Append: {effect: kv-write, with: {context: "0", verb: =append, table: "1", data: "2.."}}
      Del|Unlink|GetDel: {effect: kv-write, with: {context: "0", verb: =delete, table: "1"}, traits: [idempotent]}
      HDel|SRem|ZRem|ZRemRangeByScore|ZRemRangeByRank|LRem|LTrim|XDel: {effect: kv-write, with: {context: "0", verb: =delete, table: "1", where: "2.."}, traits: [idempotent]}
      LPop|RPop|SPop|ZPopMin|ZPopMax: {effect: kv-write, with: {context: "0", verb: =delete, table: "1"}}
      Expire|ExpireAt|ExpireNX|ExpireXX|ExpireGT|ExpireLT|PExpire|PExpireAt: {effect: kv-write, with: {context: "0", verb: =expire, table: "1", expiry: "2"}, traits: [idempotent]}
      Rename|RenameNX: {effect: kv-write, with: {context: "0", verb: =rename, table: "2", data: "1"}}
      Eval|EvalSha|FCall: {effect: kv-write, with: {context: "0", verb: =script, body: "1", table: "2", data: "3.."}}
      Publish|SPublish: {effect: publish, with: {context: "0", url: "1", body: "2"}}
      XAdd: {effect: publish, with: {context: "0", url: 1.Stream, body: 1.Values}}
      XReadGroup: {effect: receive, with: {context: "0", url: 1.Streams, autoack: 1.NoAck|=false}}
      XAck: {effect: ack, with: {context: "0", url: "1"}}
      BLPop|BRPop: {effect: receive, with: {context: "0", url: "2", autoack: =true}}
      BLMove|BRPopLPush: {effect: receive, with: {context: "0", url: "1", autoack: =false}}
    fixes:
      lost-update: use IncrBy or HIncrBy, or read and write inside rdb.Watch with tx.TxPipelined
      check-then-act: use SetNX and act on its result, or do both steps in one redis.NewScript
      partial-commit: queue both commands in rdb.TxPipelined
      lock-without-expiry: take the lock with one SetNX(ctx, key, token, ttl), with a ttl above 0
      unsafe-lock-release: release with a redis.NewScript that deletes the key only if it still holds your token
      invalidate-before-commit: call Del after the transaction has committed
      ack-before-processing: take the item with BLMove or XReadGroup, and LRem or XAck it once the work is done
      dropped-deadline: pass the caller's ctx, not context.Background()
      connection-leak: defer sub.Close() right after Subscribe
      swallowed-error: a command reports failure through .Err() or .Result(); check it
  redis.Client:
    names: [github.com/redis/go-redis.Client, github.com/redis/go-redis.ClusterClient, github.com/redis/go-redis.Ring, github.com/redis/go-redis.UniversalClient, github.com/redis/go-redis.Cmdable, github.com/redis/go-redis.Conn, github.com/redis/go-redis.Tx, github.com/go-redis/redis.Client, github.com/go-redis/redis.ClusterClient, github.com/go-redis/redis.Ring, github.com/go-redis/redis.UniversalClient, github.com/go-redis/redis.Cmdable, github.com/go-redis/redis.Conn, github.com/go-redis/redis.Tx]
    extends: redis.Commands
    handle: pool
    members:
      WithContext|WithTimeout|Conn: {returns: self}
      Watch: {scope: watch, run: "1", with: {context: "0"}, gives: [self]}
      TxPipelined: {scope: transaction, run: "1", with: {context: "0"}, gives: [redis.Multi]}
      TxPipeline: {returns: redis.TxPipeline}
      Pipelined: {scope: call, run: "1", with: {context: "0"}, gives: [redis.Pipeline]}
      Pipeline: {returns: redis.Pipeline}
      Subscribe|PSubscribe|SSubscribe: {effect: acquire, with: {context: "0"}, returns: redis.PubSub, traits: [must-release, infallible]}
  # A subscription holds a connection of its own until it is closed.
  redis.PubSub:
    names: [github.com/redis/go-redis.PubSub, github.com/go-redis/redis.PubSub]
    handle: connection
    members:
      Receive|ReceiveMessage|ReceiveTimeout: {effect: kv-read, with: {context: "0"}}
      Close: {effect: release}
  redis.Pipeline:
    names: [github.com/redis/go-redis.Pipeliner, github.com/redis/go-redis.Pipeline, github.com/go-redis/redis.Pipeliner, github.com/go-redis/redis.Pipeline]
    extends: redis.Commands
    traits: [buffered]
  redis.Multi:
    extends: redis.Pipeline
    handle: transaction
  # Nothing is sent before Exec, so one that is dropped leaves no transaction open.
  redis.TxPipeline:
    extends: redis.Pipeline
    handle: session
    members:
      Exec: {effect: commit, with: {context: "0"}}
      Discard: {effect: rollback}
  redis.Cmd:
    members:
      Scan|ScanSlice: {returns: data, with: {into: "0"}}
  redis.Script:
    names: [github.com/redis/go-redis.Script, github.com/go-redis/redis.Script]
    members:
      Run|Eval|EvalSha: {effect: kv-write, with: {context: "0", transaction: "1", verb: =script, table: "2", data: "3.."}, traits: [takes-context]}
      RunRO|EvalRO|EvalShaRO: {effect: kv-read, with: {context: "0", transaction: "1", verb: =script, table: "2"}, traits: [takes-context]}
