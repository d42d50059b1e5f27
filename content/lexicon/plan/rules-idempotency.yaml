# What if it runs twice?
version: 1
rules:
  - mode: missing-idempotency-key
    message: a second click or a repeat after a lost reply moves the money again
    cure: Send an idempotency key derived from the operation's own id with the payment call, the same on every attempt.
    words:
      only: >-
        with only|just, only|just ~ amount, amount ~~ only, nothing else|more, no other ~ field|parameter|header, no ~ reference|key|identifier|header,
        carry|contain|send|pass ~ only|just, body ~ is|contain|have ~ amount, that is all, only ~ field|parameter,
        with|send|pass|give ~ just|only|nothing_but, amount and ~ currency|account|id|iban|destination, id|account|iban|token and ~ amount,
        no further|other|extra|more ~ option|argument|parameter|header|field, default option, bare, consist of, made up of
      again: >-
        click|press|tap|submit|run|try|hit|trigger ~ again|twice, double click|tap|submit|press, rerun, re run|submit, resubmit, @retry, @redelivery,
        grey|gray out, disable ~ button, button ~ disable, refresh, button
    lacks:
      - do:payment any:no:idempotency-key
      - do:payment near:only
      - do:payment any:again !any:handles-messages !is:cosmetic
      - do:http any:money any:no:idempotency-key
      - do:http sent:only sent:money
      - do:payment any:retry|redelivery !plan:idempotency-key
    ask: do:payment
    unless: own:idempotency-key any:idempotent
    cite: any:no:idempotency-key

  - mode: unstable-idempotency-key
    message: each attempt makes a new key, so the provider takes a repeat for a new operation
    cure: Derive the idempotency key from the operation's own id, so that every attempt and redelivery sends the same key.
    words:
      fresh: >-
        uuid, uuid4, uuidv4, guid, ulid, nanoid, random, randomly, fresh, timestamp, date now, time now|time, current time, now, nonce, cuid,
        new ~ key|one|id|reference, attempt number|count|counter|index, retry count|number, regenerate ~ key, epoch, millisecond, unix time, clock, ksuid,
        token hex, receipt handle, invocation id, aws request id, mint, date|time ~ of the attempt|call|send, current ~ date|minute|second, generate ~ key ~~ each|every,
        job run id, execution id, process id, delivery tag, secure random, new guid, random uuid, utcnow, time time, current time milli
      key: '@idempotency-key, as the? key, the key, reference'
      attempt-number: attempt|retry|try number|count|counter|index, and the current time|timestamp, + ~ timestamp|now
      elsewhere: metadata, log, description
      each-time: >-
        each|every|per ~ attempt|try|retry|call|time|run|delivery|request|invocation|execution|send, inside|within|in ~ loop|retry|wrapper,
        attempt number|count|counter, regenerate ~ key, anew
      kept: >-
        store|save|persist|write|commit|record|keep ~~ key|it|uuid ~~ row|record|@database|before|first|order|with|on|job|payload, reuse, re use,
        same key|one|value|uuid|reference, =stored|=saved|=persisted ~ key|uuid|on|with|in, once ~ when|per|at|before|for|and,
        generate|create|mint ~~ once, derive|build|make|compute ~~ from ~~ id, before the ~ loop|first, outside the ~ loop|retry, deterministic, uuid5,
        uuidv5, key ~~ from the ~ row|record|payload|job, @entity|row|record|payment|payout|refund uuid, when ~~ is =created|=enqueued|=rendered|=opened
    outright:
      - fresh clause:key sent:each-time any:idempotency-key !any:kept !clause:retry-with-backoff !clause:elsewhere
      - attempt-number clause:idempotency-key !clause:elsewhere
    wrong:
      - fresh sent:idempotency-key !clause:retry-with-backoff|elsewhere !sent:webhook
      - fresh clause:key any:idempotency-key !clause:retry-with-backoff|elsewhere
    unless: plan:kept
    cite: any:idempotency-key any:retry

  - mode: duplicate-delivery
    message: a message that is delivered twice has its effect twice
    cure: Insert the message id into a processed-events table with a unique index, in the same transaction as the effect, and skip the message on conflict.
    words:
      once-assumed: >-
        assume|expect|trust ~~ once|duplicate|unique, only ~ send|deliver|fire|arrive ~ once, deliver|send|arrive|fire ~ only|exactly once,
        duplicate ~ is ~ rare|unlikely, not ~ track|store|record|keep|check|remember ~~ id|seen|duplicate
      source: '@webhook, @broker, @redelivery, @receive'
      plain-create: ^create
      each-command: ^run|execute|apply|perform|act ~~ for|on every|each ~ command|message|event|delivery
    outright:
      - do:accumulates any:source any:no:inbox !any:inbox|idempotency-key|unique-constraint|upsert
    lacks:
      - do:accumulates is:in-handler any:source !any:in-memory !is:cosmetic !if:case-failure !clause:dead-letter-queue|backlog-alert !clause:notify|plain-create
      - do:accumulates is:in-handler any:redelivery|once-assumed !if:case-failure !clause:dead-letter-queue|backlog-alert
      - do:accumulates any:source any:retry is:in-handler !if:case-failure !clause:dead-letter-queue|backlog-alert
      - do:each-command any:redelivery
    ask: do:any-write is:in-handler any:source
    unless: plan:inbox any:unique-constraint plan:upsert plan:idempotency-key any:idempotent plan:conditional-write any:harmless plan:version-guard any:conditional-write sent:stored-first
    cite: before:receive|consumer any:no:inbox

  - mode: in-memory-dedup
    message: the seen ids vanish on a restart and are not shared between instances, so a repeat gets through
    cure: Keep the seen ids in a database table with a unique index, written in the same transaction as the effect.
    words:
      seen: >-
        @inbox, @idempotency-key, seen, duplicate, already !in, repeat, =processed|=handled ~ id,
        event|message|delivery|request|notification|webhook|transaction|job id, twice, redelivery, replay
      local: >-
        @in-memory, a|an ~ set|map|dict|dictionary !of_rule|to, new set|map, set of ~ id, bloom filter, node cache, caffeine, ttlcache,
        instance variable|field|attribute, ring buffer, array|list of ~ id, process|worker ~ remember, module ~ set,
        set ~~ in the ~ process|worker|consumer|handler, seen = set
      repeats: '@inbox, seen, duplicate, already, repeat, twice, @redelivery, skip, @idempotency-key, ignore|drop ~ retry|resend'
      durable: '@unique-constraint, @database ~~ dedup|id, setnx, nx, id ~~ in|into ~ @database|table|redis'
    wrong:
      - local sent:seen any:repeats !clause:kv-store|database
      - in-memory near:inbox
    unless: plan:durable
    cite: any:inbox

  - mode: dedup-not-atomic
    message: a crash between the marker and the effect either loses the work or repeats it
    cure: Write the processed marker and the effect in the same transaction, so that both commit or neither does.
    keeps: true
    words:
      marker: >-
        ^insert|record|store|save|write|put|add|set|mark|claim|setnx ~~ event|message|delivery|webhook|notification|job|request id,
        ^insert|record|store|save|write|put|add ~~ processed|seen|handled|applied|consumed|inbox|dedup|marker,
        ^mark|record|flag ~ event|message|id|it|delivery|webhook ~ =processed|=seen|=handled|=done, setnx|nx ~~ id, id ~~ nx|setnx,
        ^insert|record|store|save|write|add ~ id ~ into|in|to,
        ^insert|record|store|save|write|add|put ~~ id|reference|number ~~ into|in|to ~ table|set|@kv-store, ^mark ~~ as? =processed|=seen|=handled,
        ^claim ~ id|event|message|key, ^add|insert|write ~ handled|processed|seen|inbox ~ row|record|entry
      apart: >-
        own|separate|second|another|different|new ~ transaction|commit|connection, separately, auto commit, @kv-store, save changes ~~ again,
        commit again, second ~ save|write
      repeats: '@inbox, already, duplicate, skip, conflict, seen, =processed, =handled, check|look ~~ for ~ event|message|delivery id'
      joined: same ~ transaction, one|single ~ transaction, together, atomically, transact write, both or neither, one ~ save_changes|commit
      lock-word: lock, lease, worker|owner|run id
      stops: ^stop|skip|return|exit|drop ~ if
      writes-too: '@accumulates, @op-update, @op-upsert, ^add the, ^insert|create the|a'
    outright:
      - marker any:handles-messages near:apart any:repeats|stops any:writes-too !any:joined|in-memory|idempotency-key !is:in-transaction
    wrong:
      - marker any:handles-messages next:commit then:do:db-write|accumulates !any:joined !is:shares-transaction
      - marker any:repeats any:handles-messages other:do:accumulates|db-write !is:shares-transaction !any:joined|single-transaction
      - marker any:handles-messages prev:commit before:do:db-write !is:shares-transaction
    unless: any:in-memory plan:idempotency-key sent:joined any:unlock sent:lock-word sent:stored-first
    cite: other:do:accumulates other:do:db-write

  - mode: key-payload-mismatch
    message: a key reused with another payload gets the first request's answer, and the second request is lost unseen
    cure: Store a hash of the request body with the key, and answer 422 when a repeat's hash differs.
    keeps: true
    words:
      replays: >-
        ^return|replay|serve|respond|answer|give|hand|reply|get ~~ =stored|=saved|=cached|original|=recorded|previous|earlier|first|existing|prior ~ response|result|reply|answer|body|outcome|order|status|record|payment|one|id,
        ^replay ~ response|it|result, ^return ~ what ~~ stored|saved,
        ^return|reply|respond|answer|replay ~~ original|first|earlier|existing|=stored|=saved|=cached, get ~ receipt|response|result|answer ~ back,
        ^return ~~ what ~~ answer|send|return|respond, ^return ~~ last time|before|first_time, same ~ answer|response|result|reply, short circuit,
        =stored|=saved|=cached status and body
      key: '@idempotency-key, request|client|operation key|id|token, key, token, reference'
      body: body, payload, parameter, param, content, amount, field, quantity, detail
      blind: >-
        whatever|regardless|irrespective|no_matter|even_if|even_when ~~ @body, key alone|only, only ~ key, just the key, solely ~ key,
        whatever|regardless|irrespective|no_matter|even_if|even_when|even_though ~~ request|carry|differ|different|change|send|new|say,
        without ~ look|compare|check|read, all i|we ~ store|keep|save, not ~ look|compare|check|read ~~ request|body|payload|rest|detail,
        no questions asked, not ~ examine|inspect|compare
      repeat: >-
        repeat, duplicate, again, come back, already, seen, known, conflict, violation, same ~ key|token|reference|id, match, exist, hit, reuse,
        see ~ before, later ~ use|request|call, second ~ use|request, entry, find, there
      key-store: key|token|reference ~~ @unique-constraint, store|save|keep ~~ key|token
    outright:
      - no:request-fingerprint any:key any:replays|idempotency-key !plan:request-fingerprint
    wrong:
      - replays sent:repeat any:key !sent:outside-call
      - replays sent:blind any:key
      - blind any:idempotency-key !sent:outside-call
      - blind sent:repeat|key any:key-store !sent:outside-call
    ask: idempotency-key any:unique-constraint any:request-path !any:payment
    unless: plan:request-fingerprint
    cite: any:blind any:replays any:idempotency-key

  - mode: dedup-window-too-short
    message: the ids are forgotten while the sender can still repeat them, so a late repeat is taken as new
    cure: Keep the ids for longer than the sender's whole retry window, with a margin.
    words:
      repeats: '@inbox, @idempotency-key, @unique-constraint, duplicate, repeat, seen, already, conflict, @redelivery, nx'
      lock-word: lock, mutex, lease, token
    outright:
      - fact-retention is:forgotten-too-soon any:repeats !any:dedup-retention !near:lock-word
    cite: any:inbox|idempotency-key
