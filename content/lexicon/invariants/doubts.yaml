# Words that warn of a fault. They are looser than those by which the fault is read: if a plan has them and
# its model has no such fault, an invariant of the kinds that they endanger is unknown, and does not hold.
endangers:
  h-memory: [at-most-once, eventually, both-or-neither, bounded, unique, conserved]
  h-stale: [at-most-once, bounded, unique, conserved]
  h-lapse: [at-most-once, bounded, unique]
  h-fresh-key: [at-most-once]
  h-apart: [both-or-neither, conserved]
  h-careless: [eventually, both-or-neither, only-after, conserved]
  h-own-sum: [conserved]
  h-rounding: [conserved]
  h-partial: [eventually]
  h-outside-loss: [eventually, only-after]
  h-goes-on: [at-most-once, both-or-neither, unique, conserved]
  h-skips: [conserved]
  h-gives-up: [eventually]
  h-undecided: [only-after]
  h-retry: [at-most-once]
  h-ack: [eventually]
  h-crash: [eventually, both-or-neither, bounded, unique, conserved]
  h-guard: [at-most-once, bounded, unique, conserved]
  empty-commit: [at-most-once, eventually, both-or-neither, bounded, only-after, unique, conserved]
  caveat: [at-most-once, eventually, both-or-neither, bounded, only-after, unique, conserved]
  aside: [at-most-once, eventually, both-or-neither, bounded, only-after, unique, conserved]
  limiter: [at-most-once, eventually, both-or-neither, bounded, only-after, unique, conserved]
  store-setting: [at-most-once, eventually, both-or-neither, bounded, unique, conserved]
  h-queue-loss: [eventually, both-or-neither, conserved]
  h-own-copy: [at-most-once, bounded, unique]
  h-as-if: [at-most-once, bounded, only-after, unique, conserved]
  h-implicit-commit: [both-or-neither, conserved]
  h-ends: [eventually, both-or-neither]
  remark: [at-most-once, eventually, both-or-neither, bounded, only-after, unique, conserved]
  dropped-condition: [at-most-once, eventually, both-or-neither, bounded, only-after, unique, conserved]
  passed-over: [at-most-once, both-or-neither, bounded, only-after, unique, conserved]
# Words that promise a guard. If a plan has them and its model has no such guard, an invariant of these kinds is unknown, and is not violated.
protects:
  p-dedup: [at-most-once, conserved]
  p-version: [at-most-once, bounded, unique, conserved]
  p-transaction: [both-or-neither, bounded, conserved]
  p-unique: [at-most-once, unique, conserved]
  p-lock: [at-most-once, bounded, unique, conserved]
  p-recovery: [eventually, both-or-neither, conserved]
concepts:
  p-dedup: idempotent|dedup, ignore|discard ~~ =duplicates|=repeats|already|=seen, the first time, at most one|once ~ per
  p-lock: exclusive|exclusively, for update
  only-for: only for ~ whose
  restarts-another: restart|relaunch|replace the|a|any
  p-persistence: >-
    keep =pushing|=sending|=retrying|=trying|=calling|=publishing|=posting, is =relayed|=resent|=retried until, again later, without limit|end
  p-unique: =unique|=uniquely|=keyed, primary key, key violation
  p-transaction: transactional|lua|atomically, in|within|inside one|single|the|a ~ transaction|commit|batch, rename ~~ over, multi exec
  p-version: optimistic, version check|column|field, compare and set|swap, with its ~ rev|etag, if match
  p-earlier: first|beforehand|earlier, at the start|beginning|outset
  p-atomic: atomic|atomically|spop|lpop|rpop|getdel
  p-recovery: watchdog|reconcile|reconciliation|sweeper|reaper|janitor|relay, recovery job|loop|process|worker, again and again
  h-memory: >-
    @volatile, in|from ~ memory|heap, local !time|disk|database|transaction
  h-stale: lag|lagging, read replica, from|on|against ~ replica|standby|follower, =cached
  h-lapse: >-
    ttl|evict|forget, key|id|lock|lease|marker|entry|record ~~ expire|lapse|=purged|=pruned|=flushed|=wiped|=cleared, with ~~ expire,
    #|a minute|hour|day|second expire
  h-fresh-key: >-
    random|fresh|freshly|timestamp|clock|nonce ... idempotency, idempotency ... random|fresh|freshly|timestamp|clock|nonce, new ~ idempotency,
    invocation|execution|attempt id, row|record with|under a new|fresh|random id, idempotency ... uuid|regenerate|vary|differ|=changes,
    trace|span|session|connection|thread|pod|host|worker id|name ... key|reference,
    key|reference ... trace|span|session|connection|thread|pod|host|worker id|name, give|assign|generate|make ~~ new|fresh|random id|uuid,
    the|a|each retry go|use|hit|call !the|it|a|its|that, the retry go through,
    run|attempt|invocation|execution|current ~ time|timestamp ... unique|primary
  h-apart: separately commit, commit ~ separately|individually|independently, different|separate connection, own commit
  h-careless: >-
    @unawaited, anyway|optimistically, best effort, fail open, regardless of ~ result|outcome|response|reply|answer, =catching,
    if|when|once|until ... or ~ run out, or ~ =elapsed|=elapses|=exhausted, return|give|send|get|receive|on any http? response|reply|answer|status|#,
    @failure|@timeout ~~ into|as|with a? @good-reply, any|whatever|every ~ status|response|reply|answer code? !other|but|except|code,
    when|once|if ~~ =answers|=responds|=replies|=returns $|,, finally block|clause, or true
  h-own-sum: '@in-code, write ~~ back, overwrite, absolute value'
  h-retry: retry|reattempt|resend|resubmit, try ~ again
  h-goes-on: duplicate|conflict ~~ carry|go on, savepoint, whether or not ~~ insert|write, replace|overwrite ~ earlier|existing|previous
  h-gives-up: >-
    fail|attempt|try|older ... no longer, # time|attempt|try ... never|abandon|skip|ignore|exclude
  h-ends: >-
    exit|quit|die|terminate on|at|after ~ error|fail|exception, start|launch once, not|never restart|resume|relaunch,
    at|from the end|tail of the ~ topic|stream|log|partition, offset reset ~ latest
  h-implicit-commit: mysql|mariadb ... create|alter|truncate|drop ~~ table, create|alter|truncate|drop ~~ table if, =myisam
  h-as-if: as if|though, go|carry|press on|ahead without, proceed|continue without
  h-own-copy: >-
    each|every ~ have|keep|use|run|with its|their own ~ database|redis|sequence|store|table|copy|cache|lock|counter|index,
    region|site|zone|host ~ redis|cache|lock !table, tmp
  h-host-lock: flock|lockfile, lock file
  h-queue-loss: >-
    @queue ~~ keep|retain|hold|store ~ for|up ~ #, @queue ... discard|drop|purge|expire|evict|overwrite|trim !@one-repeat, retention, maxlen,
    redeliver|retry|resend|requeue ~~ up to|at ~ # ... discard|drop|delete|give, redeliver ~~ up to #, max|maximum ~ deliver|delivery|receive|length
  one-repeat: a|any|the? duplicate|repeat
  h-skips: skip|omit|leave out? the credit|debit|deposit|addition|deduction|second|other
  h-undecided: >-
    =pending|=processing or, or =pending|=processing
  h-event: on|upon|when|at|during|after
  h-outside-loss: >-
    broker|=queue|redis|cache ~ may|can|might ~ restart|lose|crash|drop, may|might|can ~ later|silently fail|drop|bounce, write behind,
    synchronous commit ~ off|false, fsync ~ off|false|disabled, unlogged
  h-partial: some ... fail, partial ~ fail|success, either ~ success
  h-rounding: >-
    round|truncate !trip, floating point, clamp, stop|floor|cap at zero|0, nearest, a third|quarter|fifth, divide, pro rata, proportion|proportionally,
    percent
  caveat: >-
    even if|when|though, which ~ ignore|skip|drop|lose|bypass, its own counter|cache|count|lock|list|set, which is|do not, at least one row,
    may|can|might is the same, without ~ confirm|=acknowledge|fsync|flush|persistence|durability|sync, transient|volatile ~ message|queue,
    bypass|circumvent, is =optional|=advisory|=disabled|=bypassed, check|lock|constraint is =skipped, revision|version|etag ~ to|of|= any,
    leave the? version
  possibility: may|might|could
  aside: which|although|though|but|since|whereas|except|even
  known-fact: >-
    @concurrent, @repeated, @redelivered, @never-repeated, @until-success, @serial, @one-process, @crash, @unique, @key, @key-in-use, @check-constraint,
    @perpetual, @timeout, @failure, @lifetime, @one-transaction, @same-transaction, @own-transaction, @generated, @reclaims, @honoured, @drops-repeats,
    @only-winner, @serializable, @fenced, @v-retry, dedup|duplicate|collide|undo|unique|uniqueness|existing, @v-rollback, is ~ acknowledge,
    close|abandon|leave ~ page|tab|browser, dead letter, meanwhile, @kept-key, same on|for|across ~ resubmission|retry|attempt, by hand, manually,
    second|repeat|conflicting ~~ is ignore|reject|refuse|skip|drop, innodb, do not change|vary, is fixed|constant|final|immutable|permanent,
    @this-is-conditional, stay|remain on|in the queue
  harmless: >-
    @concurrent, @repeated, @redelivered, @never-repeated, @until-success, @serial, @one-process, @perpetual, @v-retry, is =held|=holding,
    not expire|lapse, not|no ~ dedup|detect|idempotency|way, sometimes|occasionally|can|may fail|down|time, only this|one,
    remember|keep|retain ~ @long-enough, even if|when ~~ fail, hold|keep|store|contain|share, is ~ down|unavailable|slow, can is @verb, @answered-later,
    answer|return|report ~ =processing|=pending, create ~ for every|each, also happen, safe to repeat, start|begin as|at, can|may is * ~~ later,
    never run|fire, @lifetime ~ #, take ~~ second|millisecond, take|last up to #, never execute|run|process|apply|accept ~ twice
  known-guard: >-
    @unique, @key, @key-in-use, @check-constraint, @one-transaction, @same-transaction, @generated, @honoured, @only-winner, @serializable, @fenced,
    @conditional-write, @floor, @versioned, @row-lock, @merge, @atomic, @kept-key
  limit: >-
    never|nothing|nobody, no other|further, only one, at most once, sum of, count as, see|view, by hand, manually,
    human|operator ~ check|review|resolve|decide
  on-crash: if|when|after|on|should ~ crash|die|restart|reboot
  recovery: >-
    @redelivered, @v-retry, @v-rollback, @reclaims, resume|again|reload|replay|recover|continue|unacknowledged|pending|reclaim|@filter, pick ~ up,
    carry on, is restart, next ~ run|pass|tick
  h-ack: acknowledge|xack ~ message|job|task|delivery|event|entry, send ~ xack|acknowledge, early acknowledge
  h-guard: lock|mutex
  undone: >-
    @outbox, @cursor, @poller, without|lack|missing|yet|false|whose|status|state|until|every|all|flag|=marked, each ~ row, * rows, need, * =set, not
  time-window: >-
    during|in|within|from|since the ~ previous|last|past ~ day|hour|minute|second|night|week, yesterday,
    during|in|within|from|since the previous|last|past ~ day|hour|minute|second|night|week, later|newer than ~ last run, since ~ last|previous run
  moves-amount: >-
    @v-take, increment|credit|add|deposit|increase
  waits: then? wait|sleep|pause
  guard-word: lock|mutex|lease|transaction|key|id|uuid|message|job|offset|cursor|token, @volatile
  receipt: message|offset|delivery|checkpoint
  distinct: distinct|different|unique|primary
  waiting-word: only|after|once|when
  answer-word: >-
    @success, @approval, @reply, @timeout, finish|complete
  h-ending: >-
    @stop, @carry-on, @redelivered, @negator, @next-item, @v-rollback, @v-retry, stay|remain|end|keep|let|wait, @discards, 500|503|409, a error
