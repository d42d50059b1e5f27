# Signs that an operation can partly succeed. docs/plans.md describes the notation.
version: 1
signs:
  partial-commit:
    at: '@stores-it, commit'
    given:
      - '@database, @row, transaction, commit, statement, insert, save, update one, insert one'
    strong: >-
      two|three|four|both|separate|plain|individual|consecutive ~ statement|query|insert|write|save|commit|transaction ~~ back_to_back|in_turn|one_after|separately|each|no|then,
      two|three|four ~ @database ~ call|statement|write, @neg ~ wrap|wrapper|wrapping|enclose|surround ~ block|transaction|them,
      @neg a|any|explicit|shared|enclosing? transaction, own|separate ~ transaction|commit,
      commit ~~ then ~~ insert|update|create|write|debit|credit ... commit, separately ~ commit|save, commit ~ separately|independently,
      auto commit mode, second ~ transaction|commit, outside ~ transaction ~~ insert|update|write,
      each ~ =committing|=commits|auto_commit ~ on|its|own|itself|separately|as|immediately, commit by itself, follow up transaction,
      commit|committing ~ every #num|hundred && delete, separate step, commit on its|their own, which commit ~ own|itself,
      transaction of its|their own, one ~ statement ~~ with another, which commit, =autocommitted,
      independent|separate ~~ call ~~ no session|transaction, one ~~ insert|call ~~ then another,
      first ~ request|call|statement ~~ second ~ request|call|statement && same_database|same_db|one_database,
      each ~ repository|dao|service|save ~~ own transaction, flush ~ and commit ~~ then, save ~ then ~ save ~~ separately,
      two ~ round trip ~~ no transaction, commit ... commit again
    weak:
      - '@together'
      - >-
        back to back, one after the? other|another, =separately, two|three|separate ~ call|statement|query|write|step, commit ~ then, auto commit,
        second query|statement|call|write, commit that, and commit
      - ^insert|create|debit|credit|decrement|deduct|delete ... then|next ~~ insert|create|credit|update|add
    placed: is:follows-write prev:commit
    against: '@webhook, batch, chunk, backfill, for update, @broker, cache, @store-guard, @pending-record, @payment, heartbeat'
    cures: >-
      @saga, @outbox, transaction block|callback, commit once|both, inside|in|within a|the|that|one transaction, wrap ~~ in ~ transaction,
      under|inside|in one ~ begin|block, inside|within ~ transaction, visible together, all ~ roll back, same ~ transaction|commit,
      one|single transaction|commit|unit, one|single @database transaction, one|single statement ~~ both, atomically, all or nothing,
      both or neither, commit together, or not at all, transact write, unit of work, open|begin|start a|the transaction !of, single|one begin
    needs: 3

  dual-write:
    at: >-
      @publish, @search-index, @broker, sadd, hset, zadd, fire, emit, mirror, neo4j, warehouse, second ~ store|database|system,
      @stores-it ~~ to|in|into redis|dynamodb|mongo|ldap|cassandra|firestore, @second, @stores-it ~~ dynamodb|mongo|cassandra|firestore|ldap|redis,
      put item, dynamodb, xadd, then write ~~ store|system|database|index
    given:
      - commit, @database, @row, @db-write
      - >-
        @broker, @search-index, event, message, job, task, redis, dynamodb, mongo, cassandra, firestore, ldap, neo4j, warehouse, store, index,
        stream, system
    strong: >-
      commit ... then|afterwards|next ~~ publish|emit|fire|send|produce|push|index|enqueue|sadd|mirror ~~ @broker|@search-index|event|redis,
      @neg ~ resend|re_send|republish|re_publish|repair|resync|replay, one shot, disagree, drift, diverge, out of sync|step,
      write|save|update ~ to? both, dual write, crash|die|restart ~ between, retry ~~ in memory, after ~ commit ~~ publish|emit|produce ~~ directly,
      publish|emit|produce ~~ directly ~~ after|once ~ commit|save, outbox ~~ overkill|later|too_much|heavy,
      commit ... publish|emit|produce ~~ directly|straight
    weak:
      - >-
        only|sole ~ way|source|trigger|signal|means|route|feed, only ~ learn|know|hear|look|read|see|find_out,
        learn|know|hear|find_out ~~ only|solely, rely|depend ~ on, until it get|receive|see|hear, nothing else, no other, source of truth,
        must ~~ match|agree|reach|receive, act|start|begin|create ~~ on|from|when ~ event|message,
        only ~~ when|if|once ~~ see|get|receive|hear|arrive, only ~ from|through|via, any other way, from ~ event|message ~ alone|only,
        @consumer ~~ create|start|build|bill|ship|provision, =consumes, subscribe, fed|feed|built|populated ~ only|solely|entirely,
        keep ~ own ~ list|copy|view|index, enforce|read|serve|check ~~ from ~ dynamodb|redis|@search-index, only thing, never ~ query|ask|poll|read,
        get ~~ from ~ topic|event|queue|stream, act ~ on ~ event|message, trigger ~ by ~ event|message, depend ~ entirely,
        start ~ when ~ event|message ~ arrive, according to, own copy|view|list|record|index ~~ event|message, update ~ from ~ event|message,
        no ~ job|process ~~ compare|repair|resend|check, anything ~ in ~ @search-index, has its own copy
      - >-
        after|once|following ~~ commit, commit ~ then, then|next|afterwards ~ publish|emit|fire|produce|enqueue|index|sadd|mirror|push|send,
        and commit, =committed, right|straight|immediately after|afterwards, once ~~ in|=saved|=stored|done, after ~ insert|save|update|write,
        then ~ update|write|send|drop|put|post|call, follow ~ with, once ~ commit, same ~ handler|request, from the same, ^commit, =commits
      - >-
        error ~ =logged, if ~ second ~ fail, @broker|publish|@search-index ~~ @fail ... log|warn|carry_on|move_on|continue,
        if ~ send|publish|call|write ~ fail, if that ~ fail|time_out ~~ log
    against: cache, ttl, @ack, @in-transaction ~~ publish|enqueue, =pending, best effort
    cures: >-
      @outbox, @resends, @reconciliation, poller, same ~ commit|transaction ~~ event|job|message|row,
      @recurring && rebuild|resync|repair|compare|diff|re_send|republish|unsent|catch_up|reindex, rebuild ~~ every, heal, tail ~ wal|binlog|log,
      binlog, wal, unsent, unpublished, until ~ accept|confirm|acknowledge
    needs: 2

  effect-before-record:
    at: >-
      @payment, payout, @order, ^buy|purchase|book|mint|wire, ^submit|place|issue ~~ @money|@remote, call ~~ payment|payout|transfer ~ api,
      place ~ order, payout api, execute ~ trade|order, broadcast, capture, ^order|book|buy ~~ from
    given:
      - '@money, @irreversible, @payment, =paid, buy, invoice|bill|charge us'
    strong: >-
      @nothing-yet, @neg ~ =stored|=saved|=written|=recorded|row|record|trace ~~ before|until|beforehand|yet|first,
      first ~ row|record|write ~~ after|response|return,
      once|when|after|if ~~ return|succeed|respond|answer|come_back|success|confirm ~~ insert|create ~ row|record,
      from|with the response ~~ insert|create, call|charge|pay ~~ first ~~ then ~ insert|save|record|write|create,
      insert|create ~ row|record ~~ from|with ~ response|result|returned, first thing|time ~~ store|save|write|record,
      first ~ we ~ store|save|write|record, collect|keep|hold|gather ~~ list|memory|array ~~ save|insert|write ~~ end|over|afterwards|finish|done,
      our|the first ~ write|insert|row|record, until then ~~ local|memory|nothing, create|insert ~~ row|record from ~ response|reply|result
    weak:
      - >-
        then|afterwards|after|once|if|on ~~ insert|create|save|record|write|store ~~ row|record|order|table|@database,
        first ~ =saved|=stored|=written ~~ when|after, save|insert|write|record|store ~~ at_the_end|afterwards|when_the_loop|after_the_loop|once_all,
        after ~ successful ~~ create|insert|save, then ~ write|save|record|insert ~~ to our ~ @database
    placed: after:do:op-insert
    against: '=pending, existing, @webhook, @row-exists, only if|when ~~ confirm|verify'
    cures: >-
      insert|create|write|record|save|commit|persist|store ~~ =pending|intent|=initiated|=requested|=submitting|=started|draft,
      =pending|intent|attempt ~ row|record, row|record|commit|save|insert ~~ before ~ call|charge|send|pay|contact|ask|submit|place|buy,
      before ~ call|charge|send|pay|contact ~~ insert|commit|write|save|record, write ahead, commit ~~ then|before ~ call|charge|pay|send,
      row|record|order ~ already ~ exist|=saved|=committed, commit ~~ in state|status, that row, commit a ~ row|record, @remote|they ~ dedup
    needs: 2

  effect-inside-transaction:
    at: >-
      @outside-call, @reaches-out, @messenger, @payment-provider, ^buy|purchase|hit|post ~~ @remote|label, ^send ~~ email|sms|text, deliver ~~ email
    given:
      - '@opens-unit'
    strong: >-
      inside|within|in|during ~ that|the|same|this|open ~ transaction|block && @outside-call|@messenger|@payment-provider,
      before ~ commit && @outside-call|@messenger|@payment-provider, transaction ~ still? open && @outside-call,
      still ~ inside|in|within && @outside-call, @outside-call ... then ~ commit
    weak:
      - roll ~ back, may|can|might|could ~ fail|throw|raise|reject|violate, abort, undo, retry ~ transaction, serialisation ~ failure, deadlock
      - >-
        before ~ close|commit|end|leave ~ transaction|block, midway, while ~ in there, same method|callback|closure|block,
        within ~ closure|block|callback, as part of ~ transaction, so ~~ all or nothing, last ~ statement|step ~ before ~ commit, there and then
    placed: is:in-transaction after:commit
    against: '@pending-record, @webhook, outside ~ transaction, join ~ transaction'
    cures: >-
      @after-commit-hook, @outbox, outside ~ transaction|block, commit ~~ then|before ~ send|call|charge|email|post|notify, after|once ~~ commit,
      no transaction ~ open
    needs: 2

  write-escapes-transaction:
    at: '@stores-it, helper, repository, repo'
    given:
      - transaction, trx, atomic block, transactional
    strong: >-
      own|separate|different|another|second ~ connection|session|handle,
      global|module_level|singleton|root|top_level|imported|ordinary|usual|default|outer|regular ~ pool|client|database|prisma|connection|session|handle|knex,
      through|via|use|against|off|on the ~ pool, @neg ~ pass|take|accept|receive|get|know|hand|give ~~ transaction|trx|handle,
      rather_than|instead_of|not the? trx|transaction_handle|transaction_client, connection|session|client of its|their own,
      grab|get|take|obtain|open ~ connection ~~ itself|own, package level ~~ database|pool|client, run|go ~ on|through|via ~ s|r|self|this database,
      with|use|via|through|on database exec|query && begin|transaction|helper|package|only, only know ~ about ~ database|pool,
      no|without ~ session|transaction option|argument|parameter, with the =injected ~~ repository|client|service,
      =injected ~~ repository ~ save|insert|update, create|update|save|insert ~~ with no options, by call knex|prisma|pool|database
    weak:
      - existing|old|legacy|shared ~ helper|function|method|repository|service|dao, reuse, helper, repo, repository, dao
      - as is, unchanged, as it is|stand, as today, no change, not ~ touch|change|modify, directly, from the pool
    against: '@replica, pgbouncer'
    cures: >-
      pass|hand|thread|give|forward ~~ transaction|trx|handle|session ~~ to|into|through|down|as,
      pass|hand|give ~ it|them|helper ~ transaction|trx|handle|session|client,
      take|accept ~ transaction|trx|handle|session|executor|querier ~ argument|parameter|as|instead,
      all|every|both ~~ same ~ connection|handle|session|trx, transaction ~ scoped|bound
    stated: true
    needs: 2

  commit-after-error:
    at: '@mishap, try, error'
    given:
      - transaction, commit, begin, atomic block
      - commit, complete, @in-transaction, return nil ~ from ~ closure|callback
    strong: >-
      still commit, catch|except|rescue|log|ignore|swallow ... continue|carry_on|move_on|go_on|proceed|keep_going|skip ... commit, finally ~ commit,
      commit ~ anyway|regardless|rest|remaining|either_way|whatever, fall through ~ commit, @neg ~ check ~ error|err,
      ignore|discard ~ error|err|result, so ~~ one ~ row|line|item|record ~~ not ~ hold_up|block|stop|fail|spoil|sink,
      not ~ look|check ~~ return value
    weak:
      - >-
        @mishap ~~ continue|carry_on|move_on|go_on|move_along|proceed|keep_going|ignore|swallow|skip|fall_through|shrug,
        @mishap ... log|warn|warning ~~ continue|go_on|move_on|carry_on|skip|next, swallow|ignore|skip ~~ @mishap, try ~ catch|except
      - must ~~ match|agree|balance|together, belong together
      - commit ~ at|after ~ end|last|loop, return nil ~~ closure|callback|end
      - '@mishap ... log|warn|warning|print'
    placed: is:in-transaction
    against: offset, @dead-letter-queue, on conflict, after ~ commit
    cures: >-
      @rollback, savepoint, rethrow, re throw|raise, reraise, propagate, abort, nothing ~ commit|save|write, bubble, all or nothing, only commit,
      commit only
    needs: 3

  torn-file-write:
    at: '@file-write, overwrite, rewrite, truncate, in place, write file|all, write|save|dump|serialise|persist|flush && @disk, os create'
    given:
      - file, disk, sd card, json|yaml|toml|ini ~ on ~ device, folder, directory, path, volume, @on-disk
    strong: >-
      in place, open ~~ w|wb, o trunc, straight|directly ~ to|over|into|onto ~~ @disk, overwrite|rewrite && @disk,
      over|on_top_of the ~ old|existing|previous|same|live, same path|file|filename, write file sync, write all byte|text, json dump,
      open ~~ for writing && same|existing, write text|bytes, file put content, os write file, os create, truncate ~~ file|write
    weak:
      - '@read-back, parse ~~ start, read|load ~~ file|json ~~ first|start|launch|each|every'
      - power, battery, unplug, crash, kill, switch ~ off
      - state|checkpoint|progress|config|cursor|offset|snapshot|preference|token|manifest|index, save file|game|slot
    against: '@blob-store, append, report, export, log file, upload'
    cures: rename, temp, temporary, tmp, atomic, atomically, os replace, sqlite, two|alternate ~ slot|file|copy, swap ~ in, move ~ into place
    needs: 2

  missing-compensation:
    at: >-
      @case-failure, @refusal, @fail, sold out, over quota, no ~ available|availability|stock|room, mark|set ~~ =failed|=error, out of stock,
      if|when ... show|return ~~ message|error, end the checkout|flow|order|process
    given:
      - '@acts, ^create|boot|provision|register|order|schedule|open|set_up|assign|issue, ^debit, ask ~~ to'
      - >-
        =services|=vendors|=providers|=systems|=apis|=suppliers|=partners|microservice, own ~ database|store, service ... service, api ... api,
        third ~ call|step|service, @remote ... @remote, different|separate|three|two ~ company|system|vendor|service|supplier|provider,
        @acts ... @acts, book|reserve|provision ~~ with|through|via, cloud api, different|separate|two ~ bank,
        first ~ bank|provider|service ... second, ^charge, all three|four call|step, these stage|step, @remote ~ to, vendor, registrar,
        separate ~ api call, each stage|step, each own
    strong: >-
      earlier|previous|prior|completed|first_two|already|other_two ~~ @stays,
      @neg ~ undo|unwind|compensate|compensation|revert|reverse|release|refund|cancel|clean_up|tear_down|roll_back, as they|it is|stand,
      leave ~~ in place, keep|leave ~~ =booked|=reserved|=charged|=created|=debited|=provisioned ~~ as,
      whatever ~~ already ~ book|reserve|create|charge ~~ stay|remain|stand, expire|lapse ~~ never,
      earlier|previous|prior ~ stage|step|call ~ not ~ revisit|undo|reverse|touch
    weak:
      - >-
        @several, two|three|four|five ~ service|vendor|provider|system|supplier, only ~ useful|make_sense|valid ~ together|all, all three|four,
        different|separate ~ bank|company|system|provider, service ... service, each own ~ data|database|store
      - >-
        @case-failure ... @stops, @marks-failed, start again|over, stop there, try again, say sorry, apology, apologise, by hand, manually,
        support ~~ sort|fix|clean, return ~ error ~~ caller|client|user, surface ~ error, abandon ~ flow|order|booking, ask ~~ to start again,
        return ~ its message|error, begin|start a new, print ~~ exit, mark ~~ abandoned, end|stop|abort the checkout|flow|order|process
      - '@acts ... @acts, third|last|final ~ call|step, ^debit|credit, ^book|reserve|provision|buy|allocate'
    against: '@case-timeout, @in-transaction, @broker, @retry-with-backoff'
    cures: >-
      @saga, teardown, tear ~ down, newest first, reverse order,
      ^release|cancel|delete|void|refund|revoke|deprovision|restore ~~ earlier|previous|already|whatever|what|first|both|each|made, unwind,
      hold ~~ expire|lapse, resume ~ from, roll forward, clean up task|job, to cancel ~~ and, cancel the ~ and mark|set, =cancels the,
      job|worker|workflow ~ release|cancel|void|refund|remove|delete|drop
    needs: 2
