# What must be borne out before a plan holds. These lists name what is known to be harmless, and anything else in their place gives unknown.
concepts:
  limiter: >-
    only|except|excluding|without|directly|sometimes|occasionally|usually|mostly|typically|rarely|partly|briefly|shortly|approximately|roughly,
    newest|recent|recently|subset, a sample of, the first|last|top #, for ~ above|over|below|under|larger|smaller ~ #, no longer, apart from, other than,
    for now, ^ for !each|every|all|any|a|the|this|that|one|it|them * * ,, will get|have|gain, next quarter|sprint|release, in|on staging|sandbox,
    in development|test, of|for !@filler * =customers|=users|=members|=accounts|=tenants
  mishap-met: >-
    @stop, @v-rollback, @v-retry, @redelivered, @perpetual, @v-requeue, @conflict, @unique, @reclaims, @repeated, @lifetime, propagate|end|abort,
    can|may|might ~ fail|time, with a ~ time out, visibility, show|return|report a ~ error, # second|minute|m time out
  mishap: error|exception|=failure|=failures|=fails, time out !of|is
  but-subject: but a|the|its|it|they|this|that
  explained-limiter: >-
    @conditional, only|just one|a|once|then|this|that|the|while|they|it, only ~ @filter, ^ only, @never-repeated, @serial, @floor, @conditional-write,
    without ~ =issuing|=doing|=charging|=sending|=changing|=writing|=acknowledging|=committing|=retrying|=shipping|=crediting|=marking|=touching|=calling|=inserting|end|limit|error|expire|any|one|it|retry|reply|answer|response,
    retry|resend|try|attempt|repeat|poll ~~ up to #, up to # ~ time|attempt|try|retry, above|below|over|under zero|0|1|one, @any-other,
    sometimes|occasionally ~~ @case|@repeated|@crash|@concurrent|twice|two|duplicate, @repeated ~ sometimes|occasionally,
    read|fetch|load|get|select ~ latest, only afterwards|what|with|mark|in|for, attempt|time|once only, # ~ pass without,
    but ~~ @repeated|@concurrent|@never-repeated|@failure|@crash, occasionally|sometimes down, for over|under # second|minute|hour|day,
    without ever|a !lock|transaction|key|check, until ~ no longer, only increase, without taking|going|exceeding|dropping, take|last up to #,
    but ~~ @unique, id|number only
  describes: that is|have !the|a|it
  known-description: >-
    @status-word, @success, @barred, @clear, @negator, @lifetime, as the|its ~ key, hold|keep ~~ until, @row-lock, @filter, @failure, @redelivered,
    is =read|=inserted|=created|=saved|=stored|=returned|=sent|=loaded|=written|=chosen|=generated, enough|sufficient|zero|full|negative, @reclaims,
    leave ~ alone, make it|them|one, @concurrent, @never-repeated, is larger|smaller|greater|less, is ~ for over|more|longer, =marked,
    =restarted|=supervised|=scheduled|=run, @unique, is =held|=persisted|=locked|=taken, =ordered|=sorted|=filtering by|on
  own-subject: and|so|but|because|where|while|whereas? a|the|any|its|each|that|this|it|they ~~ @predicate
  store-setting: >-
    table|database|store|redis|cluster|index|column =uses|=runs|=use !@known-setting,
    table|database|redis|cluster is =configured|=replicated|=sharded|=restored|=mirrored
  known-setting: >-
    a|the|at|in|with|under? @store-product|innodb|@unique|@generated|@check-constraint|@serializable|@snapshot|@row-lock|@versioned|transaction|read|default|it|them|lua|script|each
  plain-scene: >-
    is =skipped|=reported|=rejected|=refused|=dropped|=discarded|=ignored|=returned|=shown, is @status-word|@success|null, is still null, come back,
    @filter, @quantity, @conflict, one|same|single ~ database|table
  phrase-start: with|using|under|pass|send|supply|use|add|include|quote|carry|give|attach|set|,|;|by|insert|store|record|save|reuse|take|has|which|that
  phrase-end: >-
    ,|;|)|so|which|that|where|when|if|to|as|in|into|before|after|until|with|from|off|out|make|reject|refuse|held|then|is|but, and &@verb|it|they|we,
    and each
  as-key: as the|its|a ~ idempotency|dedup key|id|token, as the|its key|reference $|,|and
  its-id-as-key: its ~ id|number as ~~ key, the new|=generated ~ id|number as ~~ key
  the-key: the|a|its ~ key
  caller-id: >-
    @outsider ~~ same ~ id
  request-id-key: x request id, trace|correlation|span id
  made-from: key|reference|token is? derive|make|build|base|compose|form|compute from|of|on, key|reference|token is a hash of
  stable-part: >-
    * *? id|number|reference|uuid|code|key,
    alone|treat|id|number|reference|uuid|key|token|hash|plus|string|prefix|stored|saved|original|stable|fixed|idempotency,
    month|period|date|day|week|year|billing|cycle|quarter|term|season, @remote, @verb, @f-person
  transport-id: offset, delivery|record id, sqs|sns|kafka ~ id
  sent-anew: >-
    as ~ separate|new|different|distinct|two ~ record|message|event|delivery, producer|publisher|sender ~~ twice|again|retry|resend
  shared-lock: shared|read lock, for key? share, share mode, semaphore ~~ two|three|four|five|ten|several
  many-hosts: several|multiple|many|two|three|four|both|each|different|# ~ server|instance|pod|node|container|machine|host|region, load balancer
  lock-on: lock|mutex|lease !that|which ~ on|for|after|by|per
  both-sides: both|and|two|all|each|order
  one-side: the first|second|one|other, @takes, @gives
  routed-by: partition|shard|route|group ~~ by|on
  lock-part: >-
    @lock-word, rest|@holder|leader|transaction|sku|item|product|title|resource|@amount|expire|id|key|name|row|redis|postgres|duration|whole|global|table,
    @remote, @database
  column-part: id|key|column|lower|date|day|night|time|start|slot|number|no|range|period|month|week|year|@unit-key
  partial-index: index|constraint ... where|=limited|=restricted|=filtered
  i-live: active|open|live|current|primary|default|pending|unfinished|running|time|once|simultaneously|hold|captain|owner|leader
  live-rows: not|null|active|live|false|<|@status-word
  store-product: postgres|postgresql|mysql|mariadb|sqlite|mongodb|mongo|dynamodb|cassandra|oracle|firestore|spanner|cockroachdb|couchdb|clickhouse
  other-route: >-
    through|via|using|over ~ pool|helper|client|service|library|orm,
    another|other|second|different|separate|analytics|remote ~ cluster|server|schema|store|connection|client
  adjusted-amount: >-
    amount|price|sum|total plus|minus|less a|the ~ fee|tax|commission|charge|bonus|discount,
    =converted|=rounded|=capped|net|gross|percent|half|rate|fee|commission, twice|double
  finished-rows: >-
    is|already|=marked ~ =sent|=published|=done|=processed|=finished|=completed|=delivered,
    =sent|=published|=finished|=completed|=processed ~ row|record|job|task
  other-way: same request|charge|payment|message|call, fall back, fail over, backup|secondary|alternative|another|other
  mixed-answer: >-
    answer|return|reply|respond ... both|even|whether|also|too ~~ @failure|@refusal, #|ok ... @failure|@refusal ~ too|also|alike
  position: offset|checkpoint|cursor|position
  saves-position: save|store|advance|record|update|write|persist the|its|a ~ cursor|checkpoint|position
  retry-differs: >-
    second|other|another|different|backup|secondary|alternative|fallback|next ~ account|provider|region|endpoint|gateway|processor|route|vendor|key|merchant
  retry-part: only|just the
  plain-sum: >-
    @amount, same|full|whole|exact|requested|price|value|cost|number|transfer|payment|equal|identical, #, @v-take, out, units, @takes
  moves-sum: subtract|add|deduct|take|move
  split-sum: to ~~ and ~ to
  only-asks: to queue|schedule|enqueue|start|begin, enqueue|schedule a|the
  outer-transaction: outer|enclosing|nested|ambient|surrounding transaction|block, savepoint
  first-hand: signed|signature|webhook, fetch|retrieve|ask|query|verify|look ~~ @remote
  hearsay: >-
    browser|client|app|frontend|page ... post|send|report|tell|pass ~ result|status|outcome|flag|us, query|url parameter|string,
    success url|page|redirect ... grant|issue|ship|unlock
  cleans-value: trim|strip|normalise|canonical|canonicalise|@caseless
  i-rider: ignoring|regardless|irrespective|disregarding|however|whatever
  narrows-value: >-
    last|first ~ # ~ digit|character|byte|bit, truncate|modulo|mod|shorten|wrap|cycle, reset ~~ sequence|counter, sequence|counter ~~ reset|restart|reseed,
    # digit|character|letter ~ random|code, random ~ # digit|character|letter
  frail: delete|exclusive|temporary|transient|ephemeral|anonymous|bounded|capped|lossy|volatile|fanout
  queue-noun: queue|topic|channel|subscription|stream
  in-bulk: >-
    mark|flag|set|update|delete all|every ~ @filter, mark|flag|set|update|delete everything, truncate, where ~ <|= ~ max|highest|last,
    up to the ~ highest|last|max
  waiting-state: pending|queue|ready|new|unsent|due|retry|wait|open
  end-state: send|don|publish|process|finish|complete|deliver|bill|pay
  checked-column: constraint|check ... * &>|<
  column-ending: id|at|by|on|count|key|no|number|time|date
  in-table: in|into|from the?
  either-case: where ... or
  some-rows: count|sum the|all? @status-word *
  timing-only: >-
    ^ when ~~ =pressed|=clicked|=submitted|=arrives, ^ only? once|after|when ~~ @success, ^ when ~~ have is =created|=saved|=stored|=written|=sent
  sets-going: start|launch|spawn|trigger|begin|kick, child process|thread
  resumes-apart: >-
    @conditional, @otherwise, ^ once|after, only
  ends-run: >-
    @stop, @v-respond, @v-retry, @v-rollback, @v-ack, @v-requeue, @otherwise, instead|exit|end, drop|discard
  where-clause-start: where
  set-column: =set ~ * &=
  one-too-late: >-
    ^ if|when the? count|number|it is greater|more|higher than the ~ capacity|limit|maximum|cap, ^ if|when the? @amount|it is negative $,
    ^ if|when the? @amount|it is below|less than? zero|0 $
  telling-check: >-
    @barred, @clear, @filter, @status-word, @nothing-there, @conflict, @version-test,
    one|any|it|they|there|so|some|something|anything|someone|another|other, find|match|=set|true|false|null|empty|listed|=recorded|=stored|=marked,
    low|small|large|larger|short|fit|spend|=booked|=assigned|=allocated|=reserved|=held|=occupied|=owned|owner|come|return|have|row|record, stop|crash
  lock-place: lock|mutex|lease ~~ in the
  control-word: >-
    transaction|commit|begin|database|serializable|isolation|level|read|committed|repeatable|snapshot|connection|session|new|single|work|change|write|update|insert|statement|together|atomically|everything,
    message|job|task|event|delivery|offset|batch|record|row|entry|request|queue|list|processing|broker|next|straight|away|immediately|first|last|afterwards|finally|successful|success|explicitly|manually,
    lock|mutex|advisory|exclusive|redis|id|key|order|ascending|sorted|table|start|default|end|rest|whole|status|state|flag|result|time|second|separate|webhook|call|response|reply|http|ok,
    @store-product, @queue, @remote, @status-word, @good-reply, @f-person, @amount, @unit-key, #, @holder, @takes, @gives,
    checkpoint|cursor|hand|multi|document|immediate|acknowledge|following|step|below|explicit|short|regular|ordinary|plain|normal|@serializable, past,
    xack|puback, neither|normally|usual
  clause-end: >-
    ,|;|:|(|and|so|which|that|before|after|once|only|when|if|until|then|because|where|as|for
