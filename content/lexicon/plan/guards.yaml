# Guards, named as the graph names its patterns: the kinds of effect that each protects, and how people say that they use it.
version: 1
guards:
  ack-after-processing: [ack, receive]
  after-commit-hook: [publish, notify, http, payment, kv-write]
  atomic-file-replace: [file-write]
  atomic-update: [db-write, kv-write]
  await-effects: [db-write, publish, notify, http, spawn]
  backlog-alert: [publish, receive]
  backpressure: [memory-write, publish]
  bounded-cache: [memory-write]
  bounded-concurrency: [spawn, http, notify]
  bulkhead: [http, publish, receive]
  cache-invalidation: [kv-write, kv-read]
  cancellation: [http, payment, spawn, db-write]
  check-the-result: [db-write, http, publish, notify]
  circuit-breaker: [http, payment]
  classify-errors: [http, payment, nack]
  conditional-write: [db-write, kv-write]
  confirm-then-grant: [db-write, payment]
  correlation-id: [http, publish, log]
  dead-letter-queue: [receive, nack]
  deadline-propagation: [http, db-read, db-write]
  dedup-retention: [db-write, kv-write]
  durable-queue: [publish, spawn]
  error-isolation: [receive]
  expand-contract: [db-write]
  explicit-timeout: [http, payment, notify]
  failover: [db-write, db-read, kv-read, kv-write]
  fencing-token: [lock, db-write]
  graceful-degradation: [http, kv-read]
  graceful-shutdown: [receive, exit]
  heartbeat: [receive, lock]
  idempotency-key: [payment, http, notify]
  inbox: [receive, db-write]
  keyset-pagination: [db-read]
  leader-election: [lock, db-write]
  lease: [lock, db-write]
  load-shedding: [http, receive]
  lock-ordering: [lock]
  mutex: [memory-write, lock]
  offload-blocking-work: [http, sleep, file-read]
  optimistic-lock: [db-write, kv-write, blob-write]
  orphan-sweep: [blob-write]
  outbox: [publish, notify, db-write]
  partition-key: [publish]
  pending-record: [payment, http]
  propagate-errors: [db-write, http, publish, notify]
  rate-limit: [receive, respond, notify]
  read-your-writes: [db-read]
  reconciliation: [payment, http, db-write]
  request-fingerprint: [db-write]
  retry-budget: [http, payment]
  retry-with-backoff: [http, payment, notify, publish]
  row-lock: [db-read, db-write, lock]
  saga: [http, payment, db-write]
  scoped-resource: [acquire, connect, begin]
  serializable-transaction: [begin, db-read, db-write]
  shared-client: [connect]
  short-critical-section: [lock]
  single-flight: [kv-read, kv-write]
  single-transaction: [db-write]
  size-limit: [body-read, db-read]
  timeout-budget: [http, sleep]
  unique-constraint: [db-write]
  unknown-state: [payment, http]
  upsert: [db-write]
  version-guard: [db-write, kv-write]
concepts:
  ack-after-processing: >-
    @ack ~~ after|once|when ~~ commit|succeed|success|=saved|=stored|write|done|finish|complete|=processed|durable|persist|confirm|return|upload|upsert|insert|=sent|accept|handle,
    only then|after|once|when ~~ @ack, @ack ~ afterwards, @ack ~~ after it, @ack ~ last !sequence|offset|record|id|message|position, acknowledge late, late acknowledge,
    after|once ~~ commit|succeed|success|=saved|=stored|=written|finish|complete|durable ~~ @ack, only past|for ~~ =stored|=saved|=written|=processed,
    normal return
  after-commit-hook: >-
    on commit, after commit, after|once|following !that ~ commit, after|once that ~ =commits|=committed, after|once|when ~ transaction ~ commit|succeed|close|end|finish|complete|return|resolve, post commit, after|once ~~ have|is =committed,
    only if|when ~ commit, commit first, transactional event listener
  atomic-file-replace: >-
    temp|temporary|tmp|sibling|scratch|staging ... rename|replace|move|swap|mv, atomic|atomically ~ rename|replace|swap|move,
    rename|move ~~ over|into_place, os replace|rename, write file atomic, atomic write, renameio, rename ~ atomically, fsync ~~ rename,
    ^rename it|that|the ~ over|to|onto
  atomic-update: >-
    atomic|atomically ~ increment|decrement|update|add|subtract|append|counter|operation|statement|debit|credit,
    increment|decrement|add|subtract|append|update ~~ atomically, incr, incrby, hincrby, decr, decrby, inc, zincrby, sadd, rpush, set ~ = ~ +,
    update ~~ set ~ = ~ @counter, f expression, f @counter, update expression, list append, array append|union, add to set, jsonb set,
    single ~ update|statement, one sql|atomic? update|statement, let the @database ~ add|subtract|increment|do,
    increment|decrement|add|subtract ~~ in sql|the_database
  await-effects: await, wait for ~~ finish|complete|resolve|confirm|acknowledge|result|settle|promise|delivery|it|them|both, flush, return the promise, wait group, errgroup, wait until
  backlog-alert: >-
    alert, alarm, pagerduty, opsgenie, on call, ^page someone|the_team|us|when|if|on|whoever|ops, =paged,
    ^notify|tell|ping|warn ~ team|ops|operator|engineer|support|slack|finance, wake ~ up|someone, someone ~ is ~ =told|=notified|=paged,
    ^email|message ~ team|ops|us
  backpressure: >-
    back pressure, backpressure, bounded ~ queue|channel|buffer|list, queue|channel|buffer|it ~ is ~ full, when|if|once ~ full, maxsize,
    max size|length|len|depth, capacity ~ #num, high water, ring buffer, cap|limit|bound ~~ queue|channel|buffer,
    queue|channel|buffer ~~ cap|limit|bound|capacity|at_most, channel|queue|buffer of ~ #num, drop ~ oldest, #num slot, create bounded, bounded,
    array blocking queue
  bounded-cache: >-
    lru, lfu, evict, eviction, maxsize, max size|entry|item|key, ttl, expire, cap|limit|bound|at_most|up_to ~~ entry|size|item|key|#num, bounded,
    weak map|ref, ttlcache, =prune|=prunes|=pruned, sweep, purge, caffeine, ristretto, =remove|=removes|delete|drop|clear ~~ entry|key|idle|old|them, lrucache, =limited to
  bounded-concurrency: >-
    semaphore, p limit|map|queue, worker|goroutine pool, fixed thread pool, pool of ~ #num, concurrency ~ #num|limit|cap, limit|cap|bound|max ~ concurrency|parallelism|in_flight|worker, #num ~ at a|any time, #num ~ at once, #num ~ in flight|parallel,
    set limit, #num ~ worker|goroutine|thread|concurrent, batch|chunk|group|wave of #num, one at a time, sequentially, fixed ~ pool|number, bounded, bottleneck, one by one, at most #num
  bulkhead: >-
    bulkhead, own|separate|dedicated|isolated ~ pool|queue|worker|lane|executor|semaphore, round robin, fair, fairly, fairness, quota, weighted,
    token bucket, at_most|cap|limit|max|concurrency|queue|budget|share|slot ~~ per|each|any_one|any_single @tenant,
    per @tenant ~ cap|limit|queue|concurrency|budget|pool|semaphore|share, @tenant ~~ at_most|capped|=limited, shuffle shard, #num ~ at most,
    own line, at most #num ~~ per|each, per @tenant, #num ~ of their|its own, take turn, in rotation, own queue
  cache-invalidation: >-
    invalidate, invalidation, bust, ^evict, ^purge ~~ @kv-store|key|url|path|tag, ^delete|drop|clear|remove|del|expire|flush ~~ @kv-store|key|=cached,
    write through, revalidate, @kv-store ~ is ~ =deleted|=cleared|=dropped|=evicted|=purged, ^del, ^publish|broadcast|send ~ eviction|invalidation,
    ^delete ~ =cached
  cancellation: >-
    cancel, cancellation, abort controller|signal, ^=abort|=aborts|=aborting, statement timeout, ^kill|terminate|interrupt,
    pass ~~ signal|context|ctx, ctx done, sigkill, command context, max time ms, ^stop the ~ work|query|job|task|upload
  check-the-result: >-
    row|affected|matched|modified|updated|changed count, rowcount, rows affected, affected rows,
    no|zero|0|one|1|a ~ row ~ match|change|update|affect|return|come_back|insert,
    match|change|update|affect|return|insert|touch no|zero|0|one|1|a|exactly_one row,
    ^check|inspect|examine|verify|test|look_at|read ~~ status|res_ok|response_ok|result|outcome|error_code|count, raise for status,
    res|response|resp ok, non|not|other_than|outside|except|unless ~ 2xx|200|201|202|204, only ~~ 2xx|200|201|202, nothing ~ match|change|update,
    match|change|update nothing, =returning ~~ row|id, how many row, number of ~ row, only ~ if|when ~~ return ~ 1|one|true, hit|touch a row,
    return 1|0, 0|zero mean, number of row, row ~ is? =modified|=changed|=affected|=updated, exactly one row, http status, status code
  circuit-breaker: breaker, circuit, fail fast, stop calling, opossum, hystrix, resilience4j, gobreaker, pybreaker, outlier detection
  classify-errors: >-
    transient, retriable, permanent, only ~~ 5xx|429|503|502|timeout|network|connection|deadlock|serialisation,
    not|never|no ~ retry ~~ 4xx|400|401|403|404|422|validation|decline, classify,
    4xx|400|401|403|404|422|validation|decline|invalid ... not|never|no|without ~ retry,
    4xx|400|401|403|404|422|validation ~~ fail|stop|surface|raise|abort|return|go ~ immediately|at_once|straight|fast,
    4xx|400|422|validation ~~ terminal|final|fatal, temporary, passing, might ~ go away, 4xx ~ end|stop|fail|abort
  conditional-write: >-
    update|set|delete ... where ... and|status|state|version|<|>|is_null,
    conditional|guarded ~ update|write|put|insert|delete|decrement|transition|statement, condition expression, compare and set|swap, cas,
    attribute not exist, if not exists, if absent, if none match, update|set|write|decrement|flip|move|mark|claim ~~ only if|when|where|while ~~ still|is|have,
    where ~ still, find_one_and_update !the|its, skip locked, atomic|atomically ~ claim|reserve|consume|check, claim|reserve|consume ~~ atomically,
    check constraint, lua script, where ~ <|>, on condition, =conditionally, update|write conditional on
  confirm-then-grant: >-
    only ~ after|when|once|on|if|from|in ~~ @webhook|=paid|succeed|confirm|confirmation|settle|capture|clear|verify|verification,
    verify|signed ~~ @webhook|signature, @webhook ~~ verify|signature|grant|unlock|activate|confirm|fulfil|issue|credit,
    server side ~~ verify|check|confirm|validate|retrieve,
    verify|validate|confirm|retrieve|check|fetch|look_up ~~ with|from|against|via|through|in ~ @payment-provider|apple|google|app_store|provider,
    until ~~ @webhook|settle|clear|confirm|=paid, only if|when ~~ =captured|=paid|=succeeded|=settled, only a ~ =captured|=settled|=confirmed,
    ask ~~ api|provider|bank ~~ for ~ payment ~ state|status,
    once|when|after ~ money|fund|payment ~ show|arrive|clear|land|settle, server ~ capture|verify|confirm|retrieve|check, only if ~~ =completed
  correlation-id: >-
    correlation id, trace id|context|header|parent, traceparent, request id, opentelemetry, otel, distributed trace, =tracing, x ray, same id, log|carry|propagate|forward|include ~~ id ~~ every|each|all ~ hop|service|log|line, log ~~ id
  dead-letter-queue: >-
    dead letter, redrive, max receive count, delivery limit|count, park, quarantine, parking lot,
    failed|failure|error|poison|dead|reject ~ queue|table|topic|set|list|folder|stream, set aside, max deliver|delivery|attempt|retry !unlimited|at_unlimited|to_unlimited, dead set,
    side queue|table, holding ~ queue|area, batch item failure
  deadline-propagation: >-
    pass|thread|propagate|forward|hand|carry|give|derive|inherit|use|share|reuse ~~ ctx|context|signal|deadline|cancellation_token,
    with context !background|todo, with the ~ ctx|context|signal, query context, remaining ~ deadline|budget|time, child context,
    same ctx|context|signal, abort signal any
  dedup-retention: never purge|expire|delete|prune, keep|retain ~~ forever|indefinitely|permanently|for_good, longer than ~~ retry|window|redelivery, outlast, outlive ~~ retry|window
  durable-queue: >-
    durable, durably, pg boss, =jobs|=tasks|job|task table|row, persistent ~ queue|job, sqs, celery, sidekiq, bullmq, rabbitmq, temporal, cloud task,
    asynq, resque, graphile, oban, inngest, step function, kafka, pub sub, @outbox, ^enqueue ~ job|task, river, hangfire, solid queue, good job,
    survive ~ restart|crash|deploy, ^insert ~~ job, service bus, job ~ @database, persistent ~ store
  error-isolation: >-
    try|catch|recover|except|rescue ~~ each|per|every|around ~ item|message|job|row|record|iteration|file|event|task|entry,
    each|every|per ~~ own ~ try|catch|recover|error, each|every ~~ in|inside|with ~ try|recover, continue, carry|move on,
    keep going|run|serve|consume|poll, go|proceed ~ to|with the next, skip it|that|the, per item|message|job|row|record ~ error|try|catch,
    catch ~ error|exception ~ per, per ~ catch|try
  expand-contract: >-
    expand ~ contract, later|next|subsequent|separate|following|second|third|final|future ~ release|deploy|deployment|migration, nullable,
    backward|backwards compatible|compatibility, both ~ column|field|name|format|shape|version|schema, dual write, additive,
    once|after|when|until ~~ no|all|every ~ pod|instance|consumer|client|reader|worker|server|code, optional field, keep ~ old ~ column|field|name,
    with a ~ default, old and new column|field|name|format, rollout ~ complete|finish, maintenance window, next month|week|sprint, in step, when no ~ version|code|pod|reader,
    in another ~ after ~ rollout, release after, continue to is? fill|write|send|populate, until ~ last ~ old
  explicit-timeout: >-
    timeout, deadline, time out after|at|in, time limit|box, abort signal|controller, give up after #dur, abort|cancel|cut ~~ after #dur,
    #dur limit|budget|cap, wait ~ at_most|up_to|no_more_than #dur, wait for #dur, bound|cap|limit ~~ #dur, within|in #dur, stop wait ~ after,
    cut off ~ #dur, no longer than #dur, #dur max|at_most, limit of #dur, connect|read limit|timeout, set connect|read timeout, max time
  failover: >-
    fail over, standby, multi az|zone|region|node, sentinel, replication, replicate, =replicas !1|one, =replica, redundant, redundancy, highly available,
    high availability, ha, hot spare, active passive|active, secondary, cluster,
    two|three|2|3|multiple|several|second|another|both ~ instance|node|host|server|gateway|vm,
    in|across|over ~ two|three|2|3|multiple|several|second|another|different|each|both ~ zone|az|azs|region, patroni, keepalived, pair,
    fail over between, #num =nodes, #num node cluster, either of which, two ~ server, spare, in each zone
  fencing-token: >-
    fence, quorum, majority, agreement from, epoch, stonith, term|generation number, witness, raft, paxos, consensus, step down, demote, power off ~ old
  graceful-degradation: >-
    fall back, degrade, fail open, render|show|continue|proceed|serve|return|go_on|carry_on|complete|go_ahead|load ~~ without,
    hide|omit|skip|leave_out ~ it|them|section|strip|widget|panel|block|banner|badge|carousel, placeholder, empty ~ list|array|result, off the ~ path,
    all settled, best effort, not|never ~ block|fail|affect|hold_up|delay, still ~ succeed|render|complete|go_through|load|work, default value,
    last known, load ~ separately|lazily|asynchronously, ^leave ~ out|off|blank, go ahead anyway, skip ~ and ~ continue, work without,
    with no ~ shown, all the same, anyway
  graceful-shutdown: >-
    drain, graceful, gracefully, pre stop, prestop, finish|complete|wait_for|let ~~ in_flight|in_progress|current|running|open|active|outstanding,
    stop accept|poll|take|consume|fetch|pull|claim, server shut down|close, warm shut down, flush ~~ before ~ exit, only then exit,
    sigterm|shut_down ... flush|finish|wait, finish its|the|their ~ job|task|message|request|batch, ^let ~~ finish,
    withdraw|remove|take ~ from|out_of rotation, ^allow ~~ to end|finish|complete
  heartbeat: >-
    heartbeat, heart beat, change message visibility, extend|renew|refresh|prolong ~~ visibility|lease|lock|deadline|claim,
    modify acknowledge deadline, push ~ lease|deadline|visibility forward|back|out, keep alive, lease|lock|visibility ~ is? extend|renew|extension|renewal !off, ^renew|extend it|them|that, update message,
    renew ~ every
  idempotency-key: >-
    idempotency, idempotent key|token|request, dedup key|id|token, unique|merchant|client|external|payment|stable|same ~ reference, id as the|its? external id,
    as the|its|their|a ~ reference, same key, client|request token, client request id, sender batch id, end to end id, pay pal request id,
    paypal request id, id as the|its|a key, @remote ~~ dedup|reject_duplicate|ignore_duplicate|reject_a_duplicate|ignore_repeat,
    id as ~ ref|reference|token|key, id in ~ idempotency|reference, buyer|order|po ref, dedup header,
    =keyed on|by|with ~ id|number|reference ~~ repeat|duplicate|twice|recognise|retry, @payment ~~ =keyed,
    ^pass|send|use|include|set ~~ id ~~ so ~~ repeat|duplicate|twice|dedup|once, same ~ reference|id|token ~~ recognise|dedup|ignore,
    same ~ number|id|identifier|token ~~ once, identify the ~ payment|order|return|refund|operation|transfer|invoice|claim|booking
  inbox: >-
    dedup, inbox, processed|seen|handled|applied|consumed|received event|message|id|webhook|job|receipt|delivery,
    ^insert|record|store|save|write|put|claim ~~ event|message|delivery|webhook|notification|job id ~~ table|@unique-constraint|transaction|@database|into,
    event|message|delivery id ~~ @unique-constraint, skip|ignore|drop|discard ~~ duplicate|repeat|already,
    already ~ =processed|=seen|=handled|=applied|=recorded|=stored|=sent, duplicate|repeat|redelivery|replay ~ is ~ skip|ignore|drop|no_op|harmless,
    already ~ deal with|have|got|done, have ~ see ~ before, remember|record|note ~ which ~~ handle|process|see, ignore ~~ already
  keyset-pagination: >-
    keyset, key set, cursor, id >, after|greater_than|above|from|past ~ last ~ id|key|seen, last ~ id, seek, id range, by id range|cursor,
    at a time ~ by id, batch ~~ by id, page by id, in id order ~~ last, first page ~ again|each|until, at|from offset 0|zero ~~ each|every|again|until, always ~ first,
    snapshot|collect|load|select ~~ ids ~ first|up_front, page token, search after, list of ~ id ~~ first, fixed list, work table
  leader-election: leader election|lease|lock, elect ~ leader, only the leader, etcd, zookeeper, consul, patroni, raft
  lease: >-
    lease, ttl, expire, px, ex #num|#dur, nx ex|px, locked|claimed|leased|lock until, advisory lock, time to live, auto release, session lock,
    run out ~~ after #dur, claim|mark|lock|hold ~ expire|lapse
  load-shedding: >-
    shed, admission control, retry budget|quota|token, adaptive ~ concurrency|throttle|limit,
    reject|refuse|drop ~~ early|excess|over_capacity|overload|saturated, token bucket, concurrency limit, #num ~ of ~ request|traffic|call,
    drop|discard ~~ expired|stale|past, 503 ~~ above|beyond|over|past|when, turn away ~ excess|early, in =stages, reject ~ at the edge,
    discard ~ unserved
  lock-ordering: >-
    fixed|consistent|same|ascending|descending|sorted|canonical|deterministic|global|id|key|stable|alphabetical|numeric|lexical order, order by, sort,
    lower|lowest|smaller|smallest|higher|larger|min ~ id|first|key|number, in order of ~ id|key, ascending, ^sort, in that sequence, min ~~ max
  mutex: mutex, rwmutex, rwlock, threading|asyncio lock|rlock, synchronised, sync map, atomic, concurrent hash? map, guard|protect ~~ lock, under|behind|with|hold ~ lock, single ~ goroutine|thread|owner, thread safe, thread local
  offload-blocking-work: >-
    to thread, run in executor|threadpool, thread|process|blocking pool, threadpool, worker thread, async client|driver|version|variant|api|sdk|session, aiohttp, asyncpg, aiofiles, aioboto3, aiosmtplib, asyncio sleep, fs promise, sync to async, piscina, off the ~ loop, plain|regular|ordinary|normal def, executor, motor
  optimistic-lock: >-
    optimistic, optimistically, etag, if match, version check|column|number|match|=|+, version|revision ~~ still|unchanged|match|same|read,
    where ~~ version|revision|updated_at, compare and set|swap, cas, condition expression, watch ~~ multi|exec, expected version|revision,
    generation match, lock version, version ~ move|change|differ
  orphan-sweep: >-
    lifecycle, sweep, sweeper, janitor, reaper, garbage collect|collection|collector, gc, orphan ~~ delete|remove|purge,
    delete|remove|purge|expire ~~ orphan|unreferenced|unattached|unclaimed|abandoned|unconfirmed, clean up,
    delete|remove ~~ object|blob|upload|file ~~ no|without|not|older|fail, @case-failure ~~ delete|remove ~ object|blob|upload|file,
    @schedule ... delete|remove|expire ... no|not|without|unreferenced|never|nothing, delete ~~ no ~ refer|point|reference|own, expire ~~ after #dur,
    ^delete ~~ after #dur, abort incomplete, expire rule|policy
  outbox: >-
    outbox, debezium, change data capture, cdc, change stream|feed, logical replication|decoding, relay, dynamodb stream,
    job|event|task|email|notification|message row ~~ same ~ transaction, same ~ transaction ~~ job|event|task|email|notification|message row, pg boss,
    transactional enqueue|job, together|alongside|along ~~ task|job|event|sync row, task|job|sync row ~~ worker,
    flag|entry|marker ~ same row|transaction, change log, projector, flagged row
  partition-key: >-
    key|partition|shard|route|group|hash ~ by|on ~ id|@entity, id as ~ key|group, partition|message|ordering|routing|record key ~~ id, message group,
    group id, ordering key, session id, same partition|worker|shard|consumer|lane, consistent hash, key = ~ id, hash ~ id, single partition,
    id ~ partition|message key, ^pick|choose|select|route|assign ~~ by hash, hash the ~ number|key|@entity, stay in order|sequence,
    per @entity ~ order|queue|lane|worker, key shared
  pending-record: >-
    ^insert|create|write|record|save|commit|persist|store|upsert|add ~~ =pending|intent|attempt|=initiated|=requested|=created|=submitting, =pending ~ row|record, record ~~ first|beforehand, row|record|attempt ~ first, row|record ~~ before ~ call|charge|send|pay
  propagate-errors: >-
    rethrow, re throw|raise, reraise, propagate, bubble, ^raise, ^throw !away|it_away, ^return|surface|report|show ~ error|failure|err,
    ^return|respond|answer|reply ~ 500|502|503|504|5xx|4xx, ^fail the|it|loudly|with, exit ~ non_zero|nonzero|1, ^abort, exit code ~ non zero
  rate-limit: >-
    rate limit|limiter, throttle, token|leaky bucket, 429, captcha, turnstile, recaptcha, lockout, lock ~ out, lock the account, cooldown, cool down,
    quota, #num ~~ per|a|each|every ~ ip|minute|hour|day|second|#dur, sliding window, limiter, #num ~ wrong|failed|bad|incorrect,
    limit|cap ~~ per ip|user|account|number|key|email|address, limit req, cap per, burn|void|invalidate|lock|block ~~ after #num, #num wrong|failed,
    at most #num ~ #dur|per|each, #num ~ #dur ~ per|for, only ~ #num ~ try|attempt|guess|code|request, slow ~ down after,
    too many ~ attempt|try|request, #num in a row ~ lock
  read-your-writes: >-
    read ~ own? write, lsn, gtid, sticky, pin ~~ primary|writer|leader, from|on|to|use|against|hit|via ~ primary|writer|leader|master, strongly consistent, consistent read, causal, session token|consistency, catch up, replay
  reconciliation: >-
    reconcile, reconciliation, reconciler, sweep, sweeper, reaper, watchdog, janitor,
    @schedule ... =pending|stuck|stale|unsettled|unknown|unconfirmed|unresolved|overdue|older_than,
    =pending|stuck|unknown|processing ~~ older_than|longer_than|more_than|over|after #dur, still ~ after #dur, settlement report|file,
    compare ~~ against|with ~ @remote|statement|report, poll ~~ status,
    job|task|worker|poller ~~ ask|query|poll|look_up|check|fetch ~~ @remote|status,
    @schedule ... ask|query|poll|look_up|compare|fetch|pull ~~ @remote|status|statement,
    @schedule ... wait|waiting|outstanding|open ~ longer|over|more, check|compare|match ~~ against ~ statement|report|@remote, ^chase,
    follow up ~~ =pending|stuck|unanswered, cross check, ^tally ~~ against, if|when ~~ after #dur ~~ ask|check|look|query, status|settlement file,
    compare ~~ open|=pending|outstanding, poll|query|check|ask ~~ hourly|daily|nightly|periodically,
    poll|query|check|ask ~~ still =pending|=processing|=open
  request-fingerprint: >-
    fingerprint, hash|digest|checksum|sha|sha256 ~~ body|payload|request|parameter|param|field|amount,
    body|payload|request|param|parameter hash|digest|checksum, compare ~~ body|payload|hash|parameter|param|amount|field, mismatch,
    body|payload|hash|parameter|param ~ differ|match, different ~ body|payload|parameter|param|amount ~~ 422|409|400|reject|error,
    422|409|reject ~~ different|differ, check|match|compare ~~ against ~ stored|saved|original|first, anything else|different ~~ 409|422,
    otherwise|else ~ 409|422, differ|different ~~ 409|422|reject|refuse, digest, hash|checksum ~~ equal|match|same|differ,
    if ~~ field|body|payload|parameter|amount|detail ~ is? same|equal|match, if ... is the same ... conflict|409|422, key reuse,
    different ~ detail|content|data ~~ refuse|reject|error|409|422, same ~ and same ~ detail|content|body,
    if ~~ =identical|=equal|=unchanged ... conflict|409|422|error
  retry-budget: >-
    retry budget, only ~ layer|place|level ~ retry, retry ~ only ~ one|outer|outermost|top, one|single layer|place, at_most|up_to|max|cap|limit|no_more_than ~ #num, #num ~ attempts|tries|retries|times, attempt|retry cap|limit|count, max attempt|retry|try|elapsed !unlimited, give up, retry ~ once|twice, once more, stop after, cap ~ attempt|retry
  retry-with-backoff: >-
    back off, exponential, exponentially, jitter, growing|increasing|doubling|longer|progressive ~ delay|wait|pause|interval, double ~~ delay|wait|each|time, =doubling, retryafter
  row-lock: >-
    for update, for no key update, row lock, row level lock, ^lock ~ row|record|parent|account, advisory ~ lock, pessimistic, with lock, lock table,
    row ~ is =locked, =locked row, lock on the ~ row, ^lock ~ in the @database, @database lock, first ~ update|touch ~ parent|row ~~ conflict
  saga: >-
    saga, compensate, compensation, undo, unwind, reverse, reversal, revert, ^void, ^refund,
    ^cancel ~~ booking|reservation|hold|order|earlier|previous|each|them|both|already|label|shipment,
    ^release ~~ reservation|hold|stock|seat|inventory|reserved|slot|room, ^roll back ~~ earlier|previous|completed|step, ^restock,
    ^credit|give|put|pay ~~ back, tear down, deprovision, hold|reservation ~ expire|lapse, =refunds ~ whatever|what|the|it|them,
    ^hand|give|put ~~ back, ^cancel|delete|release|revoke|remove ~~ whatever|what|made|created|booked|taken|first, undo action,
    temporal ~~ undo|compensate, ^remove|delete|cancel ~~ again, give|get ~ money back, put ~ back as, ^cancel the ~ and the !@database,
    run backwards, ^free ~ port|slot|seat|reservation|hold
  scoped-resource: >-
    finally, ^defer, context manager, with block|statement, async with, try with resource, using block,
    on|in every|all|each|any ~ path|exit|branch|case, always ~ release|close|roll_back|return,
    release|close|roll_back ~~ always|regardless|whatever|either_way|no_matter|automatically, ensure block, roll back ~ =deferred,
    =deferred ~ roll_back|close|release
  serializable-transaction: serialisable, exclusion constraint, ssi
  shared-client: >-
    singleton, once ~ at|on|per|during|when ~ start|boot|process|module|init|import|load|container, at start_up|boot|import|init, on start_up|boot,
    module level|scope, reuse, re use,
    shared|existing|global|long_lived|process_wide|application_wide ~ pool|client|engine|session|connection|producer, outside the ~ handler, lifespan,
    inject, connect|create|build ~ at boot|start_up, when ~ app|server|process|service ~ start
  short-critical-section: >-
    outside ~ lock|mutex|transaction|critical_section, release|unlock|commit ~~ before ~~ call|send|request|fetch|post|upload,
    after|once ~ release|unlock, no|without ~ lock|mutex|transaction, first ~ and|then take|lock|acquire, take|lock|hold ~ just|only to|for|while
  single-flight: >-
    single flight, singleflight, coalesce, collapse, stale while revalidate,
    only one|the ~ request|caller|worker|process|instance|first|winner|holder, one ~ request|caller|worker ~ rebuild|recompute|refresh|regenerate,
    early|background|ahead|proactive|probabilistic ~ refresh|recompute|expire, refresh|rebuild|recompute ~~ ahead|early|background|before,
    serve|get|return ~ stale|previous|old, pre warm|compute, prewarm, precompute, lock, mutex, nx, in flight promise, dogpile,
    @schedule ~~ refresh|rebuild|recompute|overwrite, race condition ttl, only ever read, get or create ~ lazy, just one,
    single ~ request|visitor|user|caller
  single-transaction: >-
    @in-transaction, @begin, atomically, commit ~ together|both, visible together, or ~ all ~ roll back, together ~ commit, transact write,
    all or nothing, both or neither, atomic block, multi ~ exec, unit of work, or not at all, one commit, commit once, all together or,
    all at once ~ or
  size-limit: >-
    size limit|cap|check, max ~ size|byte|length|body|upload|file, #num ~ kb|mb|gb|kib|mib|gib|byte|megabyte|kilobyte, limit reader, max byte reader,
    413, body limit, content length range, ^stream, in ~ chunk, chunk by chunk, =streaming, line by line, ^pipe, cap|limit ~ size|body|upload,
    abort|stop|reject ~ beyond|past|over|above ~ #num
  timeout-budget: >-
    deadline, overall|total ~ timeout|budget|limit|wait|cap, give up, at_most|up_to|max|no_more_than|no_longer_than ~ #dur|#num, after #dur|#num,
    time out, timeout, cap, max attempt|poll|wait|try, time budget|limit, until ~~ or ~ #dur, up to #num times
  unique-constraint: >-
    unique !name|temp|temporary|reference|token|random, primary key, pk, uniqueness !of|validation|check, exclusion constraint, on conflict, duplicate key, insert ignore,
    integrity error, attribute not exist, uniquely, create or find by, constraint violation
  unknown-state: >-
    unknown, indeterminate, uncertain, unconfirmed, in doubt, unresolved, leave|stay|remain|keep ~~ =pending|=processing|=submitted, not guess|assume,
    look ~ up ~~ @remote|reference|status|key, ask|query|check|poll ~~ status|outcome|whether|what_happened, need ~ review|reconcile|verification,
    not know, ask ~~ what became|happen, keep|leave ~~ open ~~ resolve|poller|settle
  upsert: '@op-upsert, on conflict, insert or replace|update|ignore, create or update, get or create, keyed by|on ~ id ~~ overwrite|replace'
  version-guard: >-
    only ~ if|when|where ~~ newer|later|greater|higher|older|lower|less|<|>,
    ignore|skip|drop|discard|reject ~~ older|stale|out_of_order|outdated|lower|earlier,
    where ~~ version|sequence|seq|updated|timestamp|revision|at ~ <|>, by|on|compare|use ~ sequence|version|revision number, monotonic, version|revision counter|check|guard|column,
    refetch, re fetch|read, fetch|retrieve|read|get|pull|load ~ current|latest|fresh ~~ from, external version, vector|logical|lamport|hybrid clock,
    lamport, version vector, crdt, newer than, compare ~~ version|sequence|timestamp, forward only, only ~ forward, server revision|version,
    where|if|when ~~ version|revision|sequence|seq|timestamp ~ is ~ lower|older|higher|newer|greater|less|later|earlier,
    ^fetch|retrieve|get|read|load ~~ from ~ @remote, as a nudge|hint|signal|trigger, where ~~ version|revision|sequence|seq ~~ >|<,
    condition ~~ sequence|version|revision|timestamp, version|sequence|revision|counter ~~ exceed|newer|greater|higher,
    only ~ if|when|where ~~ version|revision|sequence, only ~ if|when ~~ newer|later, only ~ if|when|where ~~ earlier|older|before

  tenant: >-
    tenant, customer, merchant, account, org, organisation, workspace, team, client, user, shop, seller, partner, project, company, school, store,
    publisher, api key, district, clinic, agency, brand, franchise, department, firm, hospital, studio
  entity: '@tenant, order, entity, aggregate, device, document, parcel, shipment, product, sku, vehicle, patient, conversation, ticket'
  redelivery: >-
    redeliver, redelivery, at least once, deliver ~~ more than once, deliver|send|arrive ~ twice|again, ^resend, replay,
    acknowledge late, retry on failure, duplicate delivery|message|event, @remote|sender|system|device|tablet|it =retries|=resends, more than once, tell|send|notify ~~ twice, qos 1
  schema-change: >-
    ^rename ~~ column|field|table|key|attribute|property, rename column, ^drop|remove|rename ~~ in a|the migration, alter table|column|type, ^drop|remove|delete ~~ column, ^drop ~ table,
    ^change|convert|switch|alter ~~ type|format|schema|shape|encoding, not null, ^remove|drop|replace ~~ field, ^split|merge|replace ~~ column,
    migration ~~ rename|remove|change|convert|replace|split, required field, column|field ~ is =renamed|=dropped|=removed,
    ^change|switch|convert ~~ from ~~ to ~~ string|integer|int|object|array|cent|uuid|enum|decimal, ^rename ~~ to,
    ^drop|remove ~~ enum|attribute|property, ^make ~~ required|mandatory, revision|migration|alembic|flyway|liquibase|changeset ~~ rename|remove,
    revision|migration|alembic|flyway|liquibase|changeset ~~ drop !the_invalid|the_index|a_index|index,
    migration ~~ swap|retype|move|alter|narrow, ^swap ~~ column|field, ^delete ~ column|field|table
