# What is said of one action: where it happens, and what guards it.
concepts:
  database: postgres|postgresql|mysql|mariadb|sqlite|database|table|row|sql|column|mongodb|mongo|dynamodb|ledger|outbox
  queue: >-
    =queue|=queues|topic|kafka|sqs|sns|rabbitmq|broker|stream|bus|nats|kinesis|channel|exchange|celery|sidekiq|bullmq|pubsub, pub sub, redis list,
    mqtt|pulsar|activemq|jms|amqp
  remote: >-
    stripe|paypal|adyen|braintree|gocardless|mollie|wise|worldpay|klarna|square|plaid|twilio|sendgrid|ses|mailgun|postmark|smtp|s3|gcs|bucket|slack|salesforce|crm|erp|elasticsearch|opensearch|fedex|=ups|dhl|cdn,
    api|provider|gateway|vendor|partner|carrier|courier|supplier|bank|processor|service|psp|acquirer|airline|insurer|registrar, third party, object storage|store
  elsewhere: in|to|at|through|via|with|on|from|call|ask|using ~ @remote !id|reference|charge|payment|reply|response|key|event|account|table|row|earning|@amount|record, list|query|ask ~ @remote
  leaves-store: >-
    @f-pay|@f-refund|@f-notify|@f-publish|@f-ship|@f-convey|@f-copy|@through, cache|print
  through: through|via|call|ask|api
  remote-word: '@remote, call|request|reply|response|http'
  into-table: >-
    post|send|file|order|open|start|copy|push|index|report ~~ into|to|in ~~ table|ledger|outbox,
    open|start|file a|the ~ row|record|ticket|case|account|subscription|session|shift !@elsewhere, queue|enqueue a ~ row|record
  to-queue: to|on|onto|into|via ~~ @queue
  to-state: status|state = *, status|state ~ to *, as|to @status-word, mark|flag ~~ @status-word &$|in|with|and|by|at|on|where|using, mark|flag ~~ as *
  to-status: to|as
  selected-state: that|which is still? *, whose ~ is still? *
  to-flag: to|= true|false|null
  status-word: >-
    =pending|=paid|=sent|=done|=complete|=completed|=processed|=failed|=cancelled|=canceled|=shipped|=confirmed|=refunded|=active|=used|=redeemed|=published|=delivered|=sending|=processing|=claimed|=ready|=expired|=approved|=declined|=settled|=notified|=reminded|=billed|=charged|=released|=archived|=verified|=handled|=available|=fulfilled|=dispatched|=running|=finished|=applied|=credited|=issued|=synced|=exported|=live|=clean|=closed
  amount: >-
    balance|count|counter|stock|quantity|inventory|total|=credits|=credit|=points|=point|amount|quota|tally|score|usage|wallet|remaining|capacity|budget|gold|=coins|=funds|=seats|=units|=miles|=tokens|=likes|=votes|money|allowance|=spots|=places|=shares|=hours|=days|=gems|=chips|level|sum
  funds: balance|funds|money|wallet|stock|inventory|price|amount
  in-code: >-
    in application|app|memory|code|python|go|javascript|node|java|ruby, in the application|app|handler|service|code|worker, locally, application code|side,
    to|from|on the object|entity|model|struct
  volatile-counter: in memory counter|map|total
  same-statement: >-
    =setting|=bumping|=incrementing|=decrementing|=marking|=changing|=increasing|=reducing, bump|increment|increase|set|advance the|its ~ version|revision,
    =decreasing|=subtracting|=adding|=lowering|=raising
  arithmetic: minus|plus|less
  numbering: max|maximum|highest|largest|last|latest|next|counter, count
  one-statement: one|single|same ~ statement|update|query|write
  statement-word: update|statement|query
  answered-later: >-
    processing|=pending ... later|webhook|callback, later ~ webhook|callback, asynchronous ~ result|confirmation, result ~~ later|asynchronously,
    accept ~ for processing, hosted|checkout|payment page
  either-verdict: to|as @status-word or =rejected|=declined|=denied|=refused|=failed
  invitation: link|email|sms|text|code|invitation
  signs: =signed|=approved|=consented
  not-yet: await|wait|pending|unconfirmed|unverified|unapproved|unpaid|draft|quarantine|inactive|request
  starts-only: launch|start|trigger|initiate|kick|spawn|schedule|begin, request
  write-back: >-
    write|save|store|put|set|update ~~ back, =computed|=calculated|=recomputed|=recalculated,
    new|=updated|=resulting|=reduced|=increased ~ @amount|value|figure|number|totals, value|@amount ~ just? =read, =read ~ minus|plus|-|+,
    old|previous|earlier ~ @amount|value, that|this value|number|figure|@amount minus|plus|less|-|+, write|save|store the result,
    write|save|store ~ both|two value|figure|number|result, write|save|store them $
  earlier-value: value|figure|number|@amount ~ =read|=loaded|=fetched|=cached|=shown|=seen
  relative: >-
    @relative-amount, atomic increment|decrement|update,
    =increment|=decrement|=increase|=decrease|=increments|=decrements|=increases|=decreases|=incrementing|=decrementing|=increasing|=decreasing ~~ by
  relative-amount: '@amount = @amount ~ +|-'
  minus: = ~ -, - =, to ~ minus|less, inc ~~ negative, inc ~ -
  plus: = ~ +, + =, to ~ plus
  less: minus|subtract|deduct|decrement|reduce|decrease|debit|lower|less|-, change|adjust|modify ~~ @in-code
  more: plus|add|increment|increase|credit|+, =increased
  version-bump: version|revision = ~ +
  takes: source|sender|payer|debit|withdraw|origin|donor|buyer|giver|outgoing|negative, from
  gives: destination|recipient|receiver|payee|credit|target|deposit|seller|incoming|positive|refund|receiving
  tells: notify|email|sms|text|push|alert|tell|show|phone|display|broadcast, inform|remind
  both-legs: both|two|pair|each, debit ~~ and ~ credit
  leg-pair: debit|withdrawal|deduction and the|its? credit|deposit|addition
  leg-record: transfer|move|audit|history row|record|id|entry|log|table, processed|applied|inbox|dedup
  bookkeeping: >-
    mark|flag|claim|remember|setnx|sadd|stamp, processed|seen|handled|dedup|inbox|idempotency|marker|cursor|checkpoint|watermark|status|attempt|intent|nx,
    insert|record|store|save|add|write|put the|its|that ~ id|key, sent|done|last ~ at|flag|table|log, as pending|sent|done, current time in,
    =set|=sets * at $|on|to|where|=, to|= true|false
  outbox: outbox, pending|outgoing|unsent ~ table|row, jobs|tasks|job|task table|row
  into-outbox: to|into|in ~ outbox
  by-inserting: by =inserting|=appending|=writing a
  work-item: task|job|command|intent|pending|todo|outgoing
  parking: dead letter, parking, manual review, quarantine
  other-store: redis|memcached|valkey|cache|setnx|incr|decr|incrby|decrby|sadd|etcd, to|on disk, second|another|other|different|separate ~ database|shard
  volatile: >-
    in memory|=process, process|thread|instance|server local|memory, local ~ mutex|lock|map|set|cache|variable|dictionary|dict|counter|list|memory,
    own memory, process|server|worker|instance ~ memory, sync mutex, threading|asyncio lock, mutex, synchronized, goroutine,
    background thread|task|goroutine|promise, thread pool, module level, global variable|dict|map|set|counter, hash map|set, python set|dict,
    go map|channel, non durable|persistent, per process, set time out, redis pub sub, ram, in a|an? dictionary|dict|variable|hashmap, in process timer,
    local to, process level|wide, language level, within|inside the|this|each ~ process,
    each|every ~ server|instance|process|node|worker|pod ~ its own count|counter|list|set|map|cache|copy, tmpfs, ram disk,
    is ~ =emptied|=lost|=cleared|=wiped ~~ restart|reboot|crash, reentrant lock, java|python|jvm lock|semaphore, semaphore slim,
    private to ~ process|server|instance
  stale: replica !of|count, cache !key, cached, eventually consistent, follower, secondary, search index
  row-lock: >-
    for no? key? update, lock ~~ row, row lock|level, advisory xact, xact, transaction scoped|level ~ lock, lock ~~ order, exclusive|write ~ lock on,
    lock the|both|that ~ table|account|record, updlock, pessimistic, with|=holding|=taking a|an ~ lock, skip locked, lock it|them|both,
    lock ~~ until|for ~ commit|transaction, =locking read|select
  try-lock: nx|setnx|nowait|try, non blocking, or exit|skip|stop
  lock-word: lock|mutex|lease|leader|leadership|redlock
  own-lock: >-
    lock|mutex ~~ user|customer|buyer|request|session|cart|order|member|guest|patient|student id|row|record|$, per user|customer|request|session,
    user|customer|buyer|cart|member|guest|patient|student ~ for update, keyed|named by|on|after ~ user|customer|request|session,
    named|keyed by|on|after the? purchase|transaction|payment|withdrawal|transfer|booking id|number,
    lock on|for the purchase|payment|withdrawal|transfer id
  one-owner: for|from|by|of one|a single? @f-person, for|from|by|of the same @f-person
  ones-own: >-
    @requester|candidate|applicant|caller|requester|their own
  many-rows: existing|overlapping|matching|conflicting, all the? * !@both-legs
  rows-of: >-
    * =rows|=records
  one-of-several: only|just|chosen|source|own|being
  counted: count the * at|in|on|of|for
  conditional-write: >-
    update|delete|set|mark|claim|change|move|flip|assign ... where ... @state-test, conditional|conditionally, compare and set|swap, =cas, nx|setnx,
    if not exist, if absent, if none match, attribute not exist, condition expression, find one and update, atomically claim|mark|flip|move|change|switch,
    claim ~~ atomically|atomic, from ~ to ~~ atomically|atomic, getdel, sadd ... return, delete ... returning, where not exist,
    condition|provided ... @state-test, require ... @state-test, statement|update|write that|which success|apply|match only, on condition that,
    where it is|have, guard|protect by a unique, create|insert only, only if it do not exist, fail if ~ exist
  state-test: >-
    is not? null, = false|true|0|null, status|state =|in|is|<, still, is ~ @status-word|unused|unclaimed|free|open|unassigned, and not !exist, where not,
    to is 0|null|empty|unset|false|@status-word
  floor: >-
    where ... <|>, where|condition|conditional|filter|guarded ... @enough, condition|filter|expression ... <|>|gte|gt, decrement ~~ if positive,
    conditional decrement|increment, statement|update|write that|which ~ success|apply|match ... @enough, script that ~ check|verify|test,
    match|affect|touch only ~ row ~~ left|remain|@enough, guard ~~ <|>
  weak-floor: = * *? - * ... and|where * *? > 0, = * *? - !# * ... and|where * *? > = 0
  enough: >-
    at least, enough|sufficient|positive, greater|more|less|fewer than, above|below|under ~ zero|0|limit|capacity|cap|maximum, cover, fit|within
  merge: >-
    on conflict, upsert, insert ignore, on duplicate key, ignore ~ duplicate|conflict, do nothing on|for ~ conflict|duplicate, insert or ignore|replace,
    =doing nothing if|when, ignore|skip ~ id|key ~~ already
  racy-insert: where not exist
  reports-novelty: sadd|hsetnx|zadd
  versioned: >-
    where|and|if|when|condition|conditional|provided|check ~~ version|revision|etag =|is|still|match|equal|have|unchanged, optimistic, if match,
    version check, conditional|conditioned ~~ version|revision|etag, compare and set|swap ~~ version|value|read|old, expected version,
    where ... =|equal ~ old|previous|read|expected, =|equal ~ value|version ~ =read, check and set, expected revision|etag|index|sequence,
    match ~~ version|revision ~~ =read, with its|the ~ rev, version|revision|etag is|have unchanged|not,
    require ~ version|revision|etag to is unchanged|the|same
  version-test: version|revision|etag|unchanged, not ~ change, value ~ =read, same as
  fenced: fence|fencing, reject|refuse ~~ older|lower|stale ~ token|epoch
  atomic: atomic|atomically|conditional|conditionally|lua, single|one|same ~ statement|update|operation|command|query|write, compare and set|swap, condition expression
  script: >-
    lua, redis script, single|one atomic ~ script|operation|step|command, stored procedure ~~ atomic, multi exec,
    atomically check|read|test|compare|verify|count
  compound-statement: one|single|a ~ update|statement that|which ... and @verb
  generated: >-
    sequence !number|of|no|$, a|the|database|postgres|shared ~ sequence $, nextval|serial|bigserial|autoincrement|uuid|uuidv|ulid, auto increment,
    identity column, 128 bit, atomically increment ~ counter
  returns-value: returning|returned|returns|result|incr|use|take|resulting, value return
  new-value: the new|=updated @amount
  uses-new-value: use the new value|number
  unchecked: without check|look|inspect|read|test, ignore ~~ count|result|number|rows, not check|look|inspect, whether or not, regardless
  claims: claim|returning|winner|win|nx|setnx, only one|the
  proviso: require|provided|only|unless|while|condition|guard|filter|long, where ... and|is|have
  transition: from * to *
  raises: exception|raise|throw|condition|dynamodb|reject|refuse|fail
  assigns: assign|set|update|change|rename
  undoes: delete|remove|release|clear|reset|revert|undo|unset|del|free|unmark, back to
  the-claim: claim|flag|mark|marker
  unique: >-
    unique !id|identifier|reference|token|value|string|name|number|code|random|uuid|per|idempotency, uniqueness constraint|index, primary key,
    exclusion constraint, exclude using, keyed by|on ~~ table, partition key ~~ not exist, unique violation, table ~ keyed by|on, table whose key is,
    @database|index|constraint|store ~ enforce|guarantee|ensure ~ uniqueness|unique,
    @database|index|constraint ~ reject|refuse|forbid|prevent|disallow|block ~~ duplicate|second|already|repeat, must is unique, declare ~~ unique,
    @database ~ allow|permit only one, uniquely index|key|constrain, @database enforce|allow|keep one ~ per, is unique per|for|on|by, ,|; unique per|on|by
  unique-on: >-
    unique|uniqueness|exclusion index|constraint|key? on|over|across|covering, unique|key (, primary key is|of|on,
    unique ~ index|constraint ~ on|over|( !a|@conflict, keyed by|on, whose key is
  added-later: add|create|build ~~ index|constraint when|after|once|afterwards|later
  withdrawn: >-
    index|constraint|lock|check|key|transaction ~~ is =dropped|=removed|=disabled|=deferred|=optional|=advisory|=informational,
    index|constraint ~~ not ~ enforce|exist|build|create, drop|remove|disable the ~ index|constraint
  validated-only: unique|uniqueness ~~ validation|validator, validate ~ uniqueness|unique, model|orm|application ~ validate|check ~~ unique
  own-copy: each ... own, per|each|within ~ shard|region|replica|site|node
  unit-key: seat|slot|position|spot|place|bay|berth|unit|number|night|locker|desk|bed|room
  surrogate-key: >-
    uuid|random|generated|auto|serial|surrogate ~~ primary|id, primary key ~~ uuid|random|generated|auto|serial, request|booking|row id ~~ primary key,
    keyed by|on ~ uuid|random|generated|auto|serial|surrogate, key is ~ uuid|random|generated|auto|serial, a id primary key, only a|the|its? ~ id ~ key
  primary-key: primary key
  requester: >-
    user|customer|request|member|patient|guest|student|buyer|created|timestamp|uuid|session|idempotency|order|rider|passenger|client|driver, deleted
  request-id: request|idempotency|message|event id|key, idempotency
  exclusion: exclusion|exclude|gist|slot|night
  caseless: lower|lowercase|citext|normalise|insensitive|fold|uppercase|upper|collation|casefold
  check-constraint: check constraint, check (, constraint ~~ >|<|negative|zero, unsigned, non negative constraint, constraint ~~ at least|most
  unstable-id: >-
    delivery id|tag|attempt, receipt handle, new|fresh|random|different ~ uuid|id ~~ each|every|per ~ delivery|attempt|retry|message,
    change|differ ~~ each|every|between ~ delivery|attempt|retry|redelivery, new|fresh|freshly|newly|random|=generated ~ uuid|id as|for ~ primary|key,
    arrival|receive|current time|timestamp as, each|every ~ with|have|carry|get its|a own|new|different|fresh ~ id, invocation|execution id
  one-transaction: >-
    in|inside|within|as a|one|the single? ~ transaction, in|with a|one single? ~ statement|update, run|execute one|a single? statement,
    atomically insert|write|update|save|store|record, transactionally, transact write, in|inside|within run transaction, in a|one single? commit,
    in|inside|within a|the ~ atomic block, commit ~ once at the end, in|as one|a single? atomic ~ step|write|operation|batch|unit, transact write item,
    start|open|run|use a transaction that, transactional, ^ a|one|the single? *? transaction that? &@verb, atomically ,|$
  in-one: in|inside|within|as|atomically
  same-transaction: >-
    same ~ transaction|commit|statement|update, in|inside|within that|this|the ~ transaction, part of ~ transaction, before commit, atomically with
  own-transaction: >-
    separate|second|new|another|own|different|independent ~ transaction|connection|session, outside ~ transaction, auto commit, autocommit,
    autonomous transaction, commit by itself, commit on its own, later|subsequent transaction
  together: both|together|all|everything, the transaction, once at the end
  joint-commit: commit ~~ together, commit ~~ at once, together in ~ transaction|commit
  each-commits: after each $|one|statement|write|step|update, each ~~ its own commit|transaction, one at a time, separately|individually
  commit-hook: after|on|post commit hook|callback|handler|listener, transaction on commit
  joint-transaction: >-
    both|all|these|those|two ... @one-transaction, both|all|these|those|two ... @same-transaction, both|all|these|two ~~ share ~ transaction,
    is|run|happen|execute ~ a|one single? ~ transaction $, everything|whole|entire ... @one-transaction
  delivered-thing: >-
    ^ * the|that job|task|event $|in|only|from|after|once
  committed-thing: transaction|offset|change|unwatch|exec
  serializable: serializable
  serial-store: firestore|spanner|cockroachdb|foundationdb
  reads-too: select|query, max (
  saves: save|store|persist|write|flush
  adds-one: add one $
  payer: stripe|paypal|adyen|braintree|payment|psp
  messenger: email|sms|twilio|sendgrid|ses|mailer|notify
  table-name: >-
    @requester !id|at|and|,|)|$
  snapshot: repeatable read, snapshot isolation
  weak-snapshot: mysql|innodb|mariadb
  key-word: key|token|reference|uuid
  key: >-
    idempotency|idempotent|idempotently, dedup|request|client ~ key|id|token|reference, same|stable|deterministic ~ key|reference|token,
    as the|its|a ~ key|reference, keyed by|on|with, key derived|made|built|based, that|this|stored|saved key, @honoured, key that|which identify,
    with|under|using the ~ key ~ =stored|=saved|=kept, with the key * ... id
  sent-key: with|using|passing|as ... idempotency key
  key-for-all: >-
    ,|; with|using|passing ... idempotency key
  key-in-use: >-
    same|stable|stored|saved|original ~ key|reference, pass|send|use|reuse|attach|include|supply|carry|set|derive ~~ idempotency key !header,
    key ~ derived|based, idempotency key is, @honoured, is idempotent, carry|use|send|pass ... as its|the key, reuse ~ key
  honoured: >-
    @remote|which|it|they|receiver ~~ dedup,
    @remote|which|receiver ~ ignore|drop|reject|discard|refuse|collapse ~~ duplicate|repeat|second|already|same|seen, @remote ~~ at most once per|for,
    @remote ~~ once per, @remote ~ honour|honor, @remote ... at most once, @remote ... only once, @remote never accept ~ twice,
    @remote ~~ one ~ per|for ~ key|reference|id, @remote treat ~ repeat|retry|duplicate ~~ same, which ... once per ~ id|key|reference
  drops-repeats: >-
    the * *? ignore|drop|reject|discard|refuse|collapse|dedup ... duplicate|repeat|second|already|same|=seen|id, the * *? dedup,
    the * *? ... key|reference|id|token|number ... once|twice, the * *? ... once|one ~ per|for ~ key|reference|id|token|number,
    the * *? return ~ original|first|earlier|same|existing
  key-per-attempt: >-
    new|fresh|different|random|own|another|regenerate|generate ~~ key|uuid|token|reference ~~ each|every|per ~ attempt|try|retry|call|time,
    each|every ~ attempt|try|retry ~~ new|fresh|different|random|own|generate, retry ... with|using|under a ~ new|fresh|different|newly|freshly,
    regenerate ~ key, key ~~ include|contain|from|plus|append ~~ attempt|timestamp, attempt|retry number|count|counter ... key,
    key ... attempt|retry number|count|counter, current time|timestamp ~~ key, key ~~ regenerate|change|differ|vary,
    key ... change|differ|vary|regenerate ~~ each|every|between ~ attempt|try|retry|call|time,
    change|differ|vary|regenerate ~~ each|every|between ~ attempt|try|retry|call|time ... key, key ... random suffix|prefix|part|component|nonce,
    key ... at the moment|time of the|each call|attempt, retry|resend|again|repeat ... without the|a|any|its ~ key,
    retry|resend|again|repeat ... suffix|prefix ... key, key ... timestamp|nonce, timestamp|nonce ~~ as the ~ key, current date ... key,
    suffix|prefix|counter to|on the ~ key, change|alter|modify|rotate|bump the ~ key ... again|retry|resend, key make|build|derive ... current time|date
  key-ignored: >-
    not support|honour|honor|accept|offer|have ~ idempotency|dedup|key, ignore the|that|any? idempotency, no idempotency|dedup support,
    @remote ~ not dedup, @remote ~ have|offer|support no ~ idempotency|dedup, key ~ blank|empty|unset, blank|empty ~ key,
    key is not needed|required|necessary|used|sent|set|passed|supported|honoured|honored, skip|omit|drop the|a ~ idempotency key,
    key ... that|which ~ ignore $
  fresh-key: >-
    generate|create|make|mint|pick ~~ uuid|key|token, random|fresh|new|newly|freshly ~ uuid|key|token, delivery id|tag ~~ key, receipt handle ~~ key,
    assign|generate|create|make ~~ id|key|reference ~ each|every time|request|call, delivery|acknowledge id ~ as ~ key|id,
    uuid|key|token ~ =generated|=created|=made|=minted ~ in|by|on|inside|for|at ~ handler|server|request|call|start|run|process|worker, uuid ( ),
    generate|create|make|mint|pick|assign|draw a new|fresh|random|unique ~ id|reference|nonce|identifier, key ~ to|is|= ~ uuid, key ~~ uuid 4,
    row|record with|under a new|fresh|random ~ id, key ... make|generate|create a new one, key in ~ local variable
  kept-key: >-
    client|app|browser|caller|form|page|device|terminal ~~ generate|create|make|mint|send|supply ... same|reuse|once|keep, derive|deterministic, from the ~ id, client generated|supplied|provided, when the ~ form|page|screen
  stored-key: >-
    =store|=stores|=storing|=save|=saves|=saving|persist|insert|write|commit ~~ key|uuid|token, record &@article ~~ key|uuid|token,
    key|uuid|token ~~ store|save|persist
  unawaited: >-
    without wait|await|check|look|inspect|read, not wait|await, fire and forget, ignore ~~ result|response|reply|error|status|fail|outcome, asynchronously,
    in the background, not check|inspect|read ~ result|response|reply|status, acknowledge = 0, unawaited, swallow,
    not look|check|inspect|examine|read ~~ result|response|reply|status|outcome|error, never check|inspect|look ~~ result|response|reply|status,
    response|result|reply|status ~ is not|never check|read|inspect, whatever it|the ~ return|say|answer, ignore|swallow|suppress ~ exception, catch all,
    catch ~~ log ~ error|exception, =catching ~~ error|exception, =logging ~ error|exception|fail
  regardless: >-
    regardless, whether or not, whatever|whichever|irrespective, finally block|clause, in any|either|every case, either way,
    even if|when ~~ fail|error|throw|time, no matter, whether ~~ or, without ~ look|check|inspect|read ~~ result|response|reply|outcome|status,
    in both|all case
  alongside: in parallel, at the same time, concurrently|simultaneously|meanwhile, while ~~ still|flight|progress|run, without wait
