# Signs that running twice does harm.
version: 1
signs:
  missing-idempotency-key:
    at: >-
      @payment, charge|refund|payout|transfer|payment request|call|api|endpoint, payment intent, post ~ / ~ payout|charge|refund|transfer|payment,
      refund|payout|transfer|charge endpoint|api, @payment-provider ~ sale|charge|payment|transaction|payout|refund, request ~ payment,
      move ~ sum|money|fund|amount, submit|run|make ~ sale
    strong: >-
      amount ~~ only|nothing_else|and_that_is, @neg ~~ idempotency|reference|dedup, grey|gray|disable && button,
      rely|count on ~~ button|ui|client|frontend, just|only|nothing_but ~ amount|customer|account|card|token ~~ amount|currency|destination,
      just|only ~ amount, amount ~~ that is it|all, amount ... all we|i send|pass, only ~ field ~~ send, pass|send|give|with only|just ~~ amount,
      each|every ~ call|click|tap|request ~~ new|another ~ charge|payment|payout|refund|transfer, no ~ request? option|options && amount,
      idempotency ~~ but, amount only, support|offer ~ idempotency ~~ but
    weak:
      - >-
        click|press|tap|submit|run|try|hit|send|trigger ~ again|twice, double click|tap|submit, rerun, re run, resubmit, @retry, flaky, patchy,
        spotty, resend, click|press ~ again, run ~ again, try again, approve|submit|run|process|bill|pay ~ again, =approved again, run again
      - '@payment-provider, @remote'
    against: '@webhook, @inbox, search'
    cures: >-
      idempotency, idempotent, @idempotency-key, id|number ~ as ~ key|reference|token, unique|stable|same ~ reference|key|token|id,
      external id|reference, reject|refuse|ignore ~ duplicate|repeat|second, key ~~ derive|from ~~ id, under ~ key|reference|id
    needs: 2

  unstable-idempotency-key:
    at: idempotency, @idempotency-key, as the? key, dedup key|id, request id|key|token, reference, with a key, key from, key for
    given:
      - idempotency, dedup, duplicate, @payment, twice, refund, payout, transfer, at least once
    strong: >-
      @fresh & idempotency|key|reference, attempt|retry|try ~ number|count|counter|index|made && key|idempotency,
      key|idempotency ~~ + ~~ attempt|time|timestamp|now, new|fresh|different ~ key|reference|token ~~ each|every|per,
      each|every ~ attempt|retry|try|run|delivery ~~ own|new|fresh ~ key|reference,
      generate|mint|create ~~ inside|within|in ~ loop|retry|handler|wrapper && key, @fresh ~~ on|for every|each ~ request|attempt|call|try,
      key ~ from ~ @fresh, every|each request ~~ unique && key, on submit ~~ @fresh, @fresh ~~ put ~~ in that header
    weak:
      - >-
        uuid|random|timestamp|guid|nonce ~~ key|idempotency|reference,
        key|idempotency ~~ uuid|random|timestamp|guid|nonce|now|current_time|unix_time, time ~~ request ~~ =sent|=built|=made
      - each|every|per attempt|retry|try ~~ key
    against: '@webhook'
    cures: >-
      @kept, same ~ on|for|across every|each|all, key ~~ =stored|=saved|=persisted, stable, never change, unchanged ~ across|between|on,
      in the metadata|log|description only
    needs: 1

  duplicate-delivery:
    at: >-
      @accumulates, inc, incr, incrby, + =, ^add|credit|grant|award|top_up|extend|print|ship|create, ^insert, ^run ~~ for every|each, ^append
    given:
      - >-
        @broker, @webhook, @redelivery, @receive, server notification, callback, consumer, @sender-repeats, subscribe ~~ notification|event, celery,
        sidekiq
    strong: >-
      @neg ~ dedup|track|remember|duplicate, @once-assumed, duplicate|repeat|resend|redelivery ~~ rare|unlikely|later|real_problem,
      id ~~ only|just ~ log, for each|every ~ message|event|delivery|notification|callback ~~ @op-increment|@op-decrement|@payment,
      @op-increment|@op-decrement && @webhook|each_message|each_event|every_message|every_event, exactly once ~~ assume|trust|expect|rely,
      @neg ~ store|record|keep|check ~~ event|message|delivery|notification id
    weak:
      - >-
        @redelivery, resend, standard ~ queue, sender|provider|they|it ~ retry, twice, again ~~ 200|2xx|acknowledge, at least once, sqs standard,
        =retried, qos 1, may|can|sometimes|occasionally ~ repeat|duplicate, @sender-repeats, standard ~ topic|sns
      - >-
        @op-increment, @op-decrement, inc, incr, incrby, = ~ +, @payment, ^add ~~ to ~~ @counter|account, ^bump, ^credit, ^grant|award|issue,
        new ~ id|row, ^ship|print|dispense, ^extend, new ~ ticket|order|row|record|task|case|entry,
        for each|every ~ post|delivery|call|message|event, ^append ~~ line|row|entry, ^add ~~ to ~~ =used|total|sum,
        each time ~~ invoke|run|call|fire, retry on failure, add one|#num to
      - acknowledge late, each time ~~ invoke|deliver|fire
    placed: is:in-handler
    against: '@in-memory, migration, schema'
    cures: >-
      @inbox, @unique-constraint, @upsert, idempotent, idempotency, @conditional-write, already, absolute, no op, harmless,
      id ~~ not ~ in ~~ list|set|table, only ~ first, recompute, recalculate, only if|when ~~ insert|new|row, once per, =seen, guard ~~ status|state,
      with the key ~~ id, redeliver ~~ reproduce|same
    needs: 3

  in-memory-dedup:
    at: '@this-process, @local, lru, hashset'
    given:
      - >-
        dedup, duplicate, twice, already, =seen, repeat, redeliver, redelivery, resend, replay, idempotency, ignore|skip|drop ~ retry,
        @sender-repeats, =handled|=processed ~ id
    strong: >-
      @this-process|lru && dedup|duplicate|twice|=seen|repeat|redelivery|redeliver|idempotency|resend,
      @this-process|lru && already ~ handle|process|see|send|there|present|in, id|key|guid ~~ in|into|to ~ @this-process && skip|ignore|drop|check,
      set|map|dict && twice|dedup|=seen, set|map|dict of ~ =handled|=processed|=seen|recent ~ id,
      last #num|#big ~ id ~~ @this-process|ring_buffer|deque|lru,
      guava|caffeine|ttlcache|node_cache ~~ id|key && dedup|duplicate|=seen|repeat|idempotency
    weak:
      - id|key|guid ~~ in|into|to ~ @this-process|set, set|map of ~ id
      - restart, @many-instances, redeploy, deploy
    against: redis, cache ~ result|response
    cures: >-
      @unique-constraint, setnx, nx, id|key ~~ in|into|to ~ @database|table|redis, processed|inbox|dedup ~ table, durable,
      conditional put|write|insert
    needs: 1

  dedup-not-atomic:
    at: >-
      @marker, mark ~~ =processed|=seen|=handled, processed|seen|handled|dedup ~ table|set|key|marker|row|flag,
      note|tick|record|write|add ~~ id|event ~~ in|into|to ~ table|redis|set, mark seen, store ~ id, conditional put|insert|write ~~ id
    given:
      - '@messaging'
      - '@inbox, already, duplicate, skip, =seen, =processed, =handled, repeat, stop|return|exit ~ if, check ~~ id, known'
    strong: >-
      own|separate|second|another|different ~ transaction|commit|statement|connection|write, commit ~~ then ~~ @stores-it, separately,
      after ~ commit ~~ mark|record|insert, afterwards|finally|lastly|last ~~ mark|record ~~ =processed|=seen|=handled|id,
      two ~ commit|transaction|write, commit ~ straight|right away, commit immediately|at_once|first, commit ~~ afterwards, last step,
      save changes ~ again, new transaction, fresh|new ~ connection, afterwards ~~ insert|record|mark|add ~~ id, require new,
      store|record|insert|mark ~ id ~ first
    weak:
      - redis|memcached|setnx ~~ id, id ~~ redis|memcached|setnx, id ~~ dynamodb|etcd
      - then|afterwards ~~ @op-increment|@op-decrement|@op-insert|@op-update|credit|add
      - postgres, mysql, oracle, @database
    against: '@in-memory, @idempotency-key'
    cures: '@one-unit, together, both ~~ transaction, that transaction, upsert'
    needs: 2

  key-payload-mismatch:
    at: >-
      @replays, same|=seen|known|existing|repeat|=used ~ key|token|reference, key|token ~~ exist|=seen|already|known|match,
      on ~ conflict|violation|duplicate|repeat, ref|reference|id|key|token ~ come|arrive|appear|=sent|=submitted ~ again,
      already accept|process|receive, insert ~ conflict, =conflicts, already ~ there|exist|present|=stored|=used|=seen,
      respond|return ~ with? it|that
    given:
      - >-
        idempotency, request|client|operation ~ key|id|token, dedup key, client ~ reference, reference ~~ unique|resend|repeat|retry, same reference,
        ref|reference ~~ unique, unique ~~ ref|reference, client token, request id
    strong: >-
      different|=changed|another|new|=edited ~ @body|prompt|request|recipient ~~ same key|token|id|reference,
      same ~ key|token|id ~~ different|=changed|=edited, @neg ~~ compare|comparison, @blind, @neg ~ store|keep|save|hash ~ @body|request,
      only ~ key ~~ response|result, key ~ only|alone, @neg ~ look|examine|read|inspect ~~ body|payload|request|rest,
      body|payload ~~ not ~~ look|examine|read|inspect|compare|matter, ref|reference|key|id alone,
      even if|when|though ~~ amount|body|payload|detail|field|content ~~ edit|change|differ, play no part,
      not part of the ~ match|comparison|check|key, same key ~~ same ~ response|answer|result ~~ whatever|regardless,
      key ~ is all ~ check|match|compare|store, match ~ on ~ key ~ only|alone, body|payload ~ is? =ignored,
      whatever ~~ come|=sent|arrive ~ this time, whatever ~ is|come|arrive ~ in ~ second|new|repeat
    weak:
      - >-
        return|replay|hand|give|answer|serve|send ~~ =stored|=saved|=cached|original|first|earlier|existing|previous|old, short circuit,
        =cached response, same answer|response|result, return ~ its|that|the id|job|order|record ~~ success, already ~~ respond|return|answer|reply
    against: '@payment-provider, @webhook'
    cures: >-
      @request-fingerprint, hash, digest, checksum, sha, ^compare, differ ~~ 400|409|422|reject|error, 422, must match,
      only when|if ~~ =stored|same|match|equal
    stated: true
    needs: 1

  dedup-window-too-short:
    at: '@fact-retention, ttl, expire, purge, prune, truncate, last #num ~ id|key, dedup, to live, #dur, duplicate window'
    given:
      - '@inbox, idempotency, duplicate, dedup, =seen, =processed, skip ~ known|=seen|repeat, nx, id is? find|known'
      - '@redelivery, @retry, resend, offline, replay, redrive, =redriven'
    strong: >-
      shorter|less than ~~ retry|redelivery|window, expire|forget|purge ~ before ~~ retry|redeliver|resend,
      clear|truncate|flush|reset|empty|wipe ~~ midnight|nightly|each_night|every_night|each_deploy && id|key|dedup|=seen|=processed
    placed: is:forgotten-too-soon
    against: alert, alarm
    cures: '@dedup-retention, longer|beyond|past|exceed|cover ~~ retry|redelivery|window|replay, with ~ margin'
    needs: 2
