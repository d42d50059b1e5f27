# What a clause does, by the verb that opens it. Where several classes fit, script.verbs says which wins.
families: [f-pay, f-refund, f-notify, f-publish, f-store, f-credit, f-debit, f-delete, f-release, f-ship, f-grant, f-book, f-redeem, f-copy, f-cache, f-index, f-approve, f-sync, f-convey]
concepts:
  verb: >-
    @v-declare|@v-requeue|@v-ack|@v-retry|@v-proceed|@v-begin|@v-commit|@v-rollback|@v-unlock|@v-lock|@v-receive|@v-respond|@v-stop|@v-compute|@v-check|@v-read|@v-publish|@v-call|@v-take|@v-add|@v-delete|@v-insert|@v-set|@v-idle|@v-act|@v-give-back
  v-declare: >-
    create|add|define|declare|put|place|build a|the|no? ~ index|constraint|sequence !for|in|of,
    create|define|declare|add a|the ~~ table|column|schema !row|entry|record|$, create|define|declare a|the ~ table $, give ~ table|column,
    configure|declare|define|enforce|partition, enable|disable|turn ~~ auto|retry|isolation|confirm|acknowledge|logging,
    note|remember|keep its|their|the ~ etag|version|time|value, make ~~ unique|primary|durable, set ~ isolation|time|ttl|visibility|prefetch !of,
    add a|the ~ version column, run|execute|call|use a|one ~ lua|script, send|emit|record|increment a ~ metric,
    create|make|mint a new|fresh|random ~ id|reference|nonce|identifier|key|uuid $|for|and, hold it|them $|throughout|across
  v-requeue: nack|requeue|rethrow|reraise, re raise|throw|queue, raise|throw !a|the, raise|throw a|the ~ error|exception, negatively acknowledge, put ~ message|job back, return ~ message|job to the queue
  v-ack: >-
    acknowledge, xack, delete|remove|complete|settle|confirm|finish the|that|each? sqs|queue? message !id, delete|remove ~ from the ~ queue|sqs,
    commit|store|advance|save ~~ offset|checkpoint, auto acknowledge, lrem, remove|delete ~ from the|its ~ processing list, puback,
    send a|the? acknowledge|puback, checkpoint, send|issue|call xack
  v-retry: >-
    retry|reattempt|resend|resubmit|redo|rerun|restart|repeat, try ~ again, start over|again, go back, loop back !for, re try|run|send|submit,
    call|send|run|submit|post ~~ again, reread, re read, resume|redrive|reprocess, re drive|process|attempt, replay|pick|choose|draw again, start ~~ again,
    go|return|jump back? to step|the ~ =read|start|beginning|top|first|fetch|get|count|check, begin|start ~ again|over, start from the ~ again,
    process|handle|do|try|attempt|charge|publish|upload|submit|deliver|issue|make|execute|insert|invoke|draw|pick|choose ~~ again,
    send|call|post|submit|try|run ~~ a second time, send|call|post|submit|try|run ~~ once more, try|pick|draw|choose|find|generate another|other !@remote,
    reconnect and, send a second|duplicate|hedged copy|request
  v-proceed: >-
    continue, proceed, carry|go|move|press on, fall through, ignore|swallow|suppress ~ error|fail|exception, go ahead, keep going, go on,
    go|skip|jump|move ahead|on? to the next step
  v-begin: >-
    begin !to|with|by|process|again|from, start|open|enter ~~ transaction !id|reference, wrap ~~ transaction, use a|one ~ transaction, =multi $|;,
    watch ~~ key, do|run|perform|execute|put ~~ following|next|below|rest|everything ... @one-transaction, issue|run|send|execute start|begin transaction
  v-commit: commit !@stored-thing, exec, end|close|finish the transaction, unwatch, issue|run|send|execute commit
  v-rollback: roll ~ back, abort the? ~ transaction, undo the transaction
  v-unlock: unlock $|it|them, unlock the ~ row|mutex|lock, release|drop|free|delete ~~ lock|mutex|lease|semaphore, give up the lock|lease, let go
  v-lock: >-
    lock, acquire|take|grab|obtain|get|hold|request|win|enter ~~ lock|mutex|lease|semaphore|redlock, wait for ~ lock|mutex, elect,
    guard|protect|serialise|surround|wrap ... lock|mutex, select|call|run pg ~ advisory, set ~ lock key, compete|contend|race for ~~ lock|lease,
    take|use|add|issue for update, select ~ lock
  v-receive: >-
    receive|consume|dequeue|subscribe|listen|brpop|blpop|rpop|lpop|xreadgroup|brpoplpush|blmove,
    accept|handle|serve|take|get ~~ request|webhook|call|post|upload, take|pull|read|poll|fetch|get|pick|pop|process|handle ~~ from|off ~~ @queue,
    take|pull|pick|pop|read|fetch|poll|get|process|handle up? a|the|each|one|next ~ message|event|delivery !row|from|id, poll ~ @queue,
    take|fetch|get|pull the next !@numbered, pop
  v-give-back: >-
    return|give|put|add|move ~~ back to|into|on|in ~~ @amount|source|sender|account|pool|warehouse, give|put|credit ~~ back, return ~~ to the? ~ stock|inventory|pool|balance|wallet|source|sender, restock, re credit, recredit,
    restore ~~ @amount, reverse|undo ~ debit|deduction|withdrawal|decrement
  v-respond: >-
    say|warn|apologise|return|respond|reply|answer|redirect|show|display, report success|done|fail|a|the, tell the ~ caller|client|browser,
    send ~ response|reply, send back? a|the|http? # !*, tell ~~ that|it|they, render ~ page|template|view|form|html|response|error|result|json
  v-stop: >-
    stop|skip|reject|refuse|decline|deny|abort|exit|quit|halt|bail|discard|ignore|fail|abandon, give up, do nothing, end the? ~ run|request, end $,
    drop it|them|that, drop the|a ~ message|event|request|duplicate|job|delivery|command|webhook|repeat, turn ~ away|down, back off $, go|jump to step|the,
    crash $, go|jump|skip straight|directly|on? to the ~ acknowledge|end|last|final, go no further, finish $|without|here|early, return early,
    end the? ~ flow|job|handler|process|pipeline|attempt|checkout, bail out, cancel the request, skip ahead !to, skip ahead to the !next
  v-compute: >-
    compute|calculate|recompute|recalculate, work out, subtract|increment|decrement|increase|deduct|reduce ~~ @in-code, add !@collected ~~ @in-code,
    add one|1 $, subtract one|1 $, add|subtract !to|from * ~~ to|from it|that|this $, add|subtract # to|from it|that|this $,
    add|subtract ~~ to|from the|that ~ value|result|number|figure|maximum|max $|read|just|it|that, divide|multiply|round, change|adjust|modify ~~ @in-code,
    do * *? +|- =
  v-check: >-
    check|verify|ensure|confirm|assert|require|validate that|whether|if|there, check !in|out, make sure, see whether|if, compare !and,
    wait for|until ~~ @approval|webhook, ensure, verify|confirm|validate ~~ is|have|exist|cover|@amount, cap|limit the ~ at|to
  v-read: >-
    find !one|and, get !@a-notice, read|select|load|query|fetch|count|sum|search|list|retrieve|poll|inspect|tail|sismember|hget, look,
    scan for|the ~ table|row|outbox, scan for, pick up, pick ~ @filter, ask ~~ whether|if|status|outcome|what|about,
    ask ~ for the|its ~ status|state|result|outcome, total, take the ~ highest|maximum|max|largest|last|latest|oldest, call nextval,
    draw|take|allocate|obtain ~~ @generated, pick|choose a|the|one ... @filter, pick|choose a|the ~ free|available, add up, tally up,
    tally ~~ already|existing|current, take the next, download|=watches|=watching, go|walk|iterate|loop|work through|over, page through, get item,
    find one|many !and, pick|choose|take|grab a|the|one ~ =waiting|=queued|open|new|oldest, look at, obtain ~~ @amount|status|state,
    consult|examine|peek|lookup|scan ~~ @amount|status|state|flag, stream ~~ !into|to, replay ~ stream|log|event|history
  v-publish: >-
    publish|enqueue|emit|produce|broadcast|queue|lpush|rpush|xadd|republish, re enqueue|publish, schedule a|the ~ job|task,
    put|push|add|place|send|post|write|append|hand|move|forward|relay|submit|pass|dispatch ~~ to|on|onto|into ~~ @queue,
    start|spawn|launch|fire|kick|hand|run|schedule ~~ background|goroutine|thread, push ~ job|task|message on|onto|to redis
  v-call: >-
    pay ~ !into, pay into !the|a|its|their,
    charge|bill|refund|capture|authorise|void|disburse|wire|remit|email|text|sms|notify|alert|page|ask|request|invoke|post|send|submit|upload|ship|dispatch|deliver|forward|push|provision|print|trigger|instruct|tell|order|purchase|buy|contact|message|sync|export|launch|dispense|file|index|purge|invalidate|evict|copy|replicate|transcode|fax|ping|hand|fire|relay|reimburse|scan|start|open|initiate|transmit|announce|report,
    issue|make|create|take|collect|process|execute ~ payment|charge|refund|payout|call, create|make ~ transfer with|at|through|via,
    debit ~ card !balance|row, fall back, fail over, switch to, shut|tear down, verify|validate|test ~ !@input, fsync|fdatasync|flush, await,
    vend|connect|dial|ring|phone|courier|telephone|text|tweet|circulate, call !find|update|insert|put|delete, stream ~~ into|to,
    thank|congratulate|greet|welcome &@definite-object, reveal|disclose|expose|broadcast
  v-take: >-
    decrement|decr|decrby|subtract|deduct|debit|withdraw|decrease|reduce|lower|spend, take|remove ~~ from|off|out ~~ @amount|source|sender|account|player,
    use up, take ~~ out of, take ~~ from ~ @holder,
    commit|apply|record|make|perform|post|book the|a deduction|withdrawal|debit|subtraction|decrement !entry|line|row, take|knock ~~ off,
    take one|1|# from, remove ~~ @amount from, charge ~~ against|to the ~ balance|wallet|budget|quota, draw down, consume ~ @amount
  v-add: >-
    increment|incr|incrby|hincrby|credit|increase|bump|deposit|accrue, top up, add !a|the ~~ to ~~ @amount|@holder, add a|the ~~ to ~~ @amount,
    add a|the ~ @amount|donation|bonus|reward|payment|value|sum|price|same !row|record|entry|id, add # !row|record,
    award|grant|give|apply|raise ~~ @amount, put|move|pay|place ~~ @amount ~ into|to|in ~~ @amount|@holder,
    add the|them|it|those|its !id|key|row|event|message ~ to ~ !@collection,
    commit|apply|record|make|perform|post|book the|a addition|credit|increment !entry|line|row|note, add that|this|those ~ @amount,
    pay|put|move|place|transfer|give it|them|that ~ into|in|to ~~ @holder, give ~~ to the ~ @holder, raise ~~ by, add # ~ to, add ~~ @amount to,
    raise the other|second|destination|target|recipient
  collection: table|list|set|outbox|queue|index|log|group|directory|cart|team|database|file|class|roster, batch|buffer
  collected: >-
    * ~~ to ~ @collection
  light-verb: run|perform|execute|do|trigger|make
  stored-thing: >-
    a|the|its ~ to|into|in ~ table|database|postgres|ledger, a ~ row|record, the deduction|withdrawal|debit|subtraction|addition|credit $|in|to|on|from
  numbered: >-
    *? value|number|id|free|available|unused|code
  a-notice: a ~ email|receipt|notify|sms
  o-question: >-
    ^ out? whether|if, how many|much
  o-remote: >-
    ^ a|the ~ @remote
  o-taken: off|from ~ @amount, out of ~ @amount, @amount ~ down by
  o-added: to|onto|into ~ @amount, @amount ~ up by
  o-new-row: >-
    ^ a ~ row|record|entry, in|into|to ~ table|ledger|outbox|database|postgres|mysql
  o-field: >-
    ^ ~ row|column|field|flag|status|record|timestamp
  input: signature|token|input|request|payload|body|form|schema|hmac|header|parameter|field|it|$
  holder: destination|recipient|receiver|account|treasury|target|payee|seller|pot|pool|warehouse|player|jar|fund
  v-delete: delete|remove|erase|destroy|del|clear|truncate|wipe|drop|expire, delete item|one|many
  v-insert: >-
    insert|create|record|save|store|persist|append|upsert|add|put|sadd|setnx|register|enrol|enroll|remember|note|cache|book,
    write a|one|two|both|the ~ row|record|entry|event|message|file|object|line !back,
    write ~~ into|to ~~ table|outbox|ledger|log|disk|postgres|database !row, log ~~ in|to ~ table, keep track,
    keep ~~ in|on ~~ memory|redis|table|set|dictionary|map|cache|disk, commit &@stored-thing, put item, insert one|many, add ~~ to ~ batch|buffer,
    buffer &@article, add ~~ to ~ @collection
  v-set: >-
    update|set|mark|flag|flip|write|overwrite|change|move|assign|claim|reserve|hold|stamp|transition|switch|advance|replace|rename|reset|close|cancel|complete|finalise|activate|deactivate|approve|confirm|promote|swap|release|free|revoke|tag|hset|allocate|attach|link|make|=cas|toggle|archive|suspend|settle|accept|give,
    fill|populate, point|repoint, update one|many, find and modify, update item, compare and set|swap, tick|cross ~~ off, clear ~ flag|field|column|marker,
    park|freeze|unfreeze|quarantine|pin|unpin|bind|label|classify|blacklist|whitelist|disable|reopen|demote|reassign|reschedule|amend|modify|edit|patch|adjust,
    close|resolve|finish ~ task|job, find one and update, win ~~ with|by, free &@article
  v-idle: >-
    log|parse|validate|verify|authenticate|decode|deserialise|serialise|build|prepare|format|derive|hash|normalise|lowercase|trim|wait|sleep|pause|loop|iterate|choose|pick|decide|extract|include|use|pass|reuse|measure|trace|finish|convert|encode|sign|compose|map|group|sort|filter|collect|gather|identify|determine|note,
    generate|make ~~ uuid|id|token|number|code|idempotency|random, mint a ~ uuid|id|random, back off, refresh, name &*, keep !going,
    draw|roll|pick|choose ~~ random|candidate, compress|encrypt|decrypt|render ~ in memory,
    tokenise|sanitise|unmarshal|marshal|canonicalise|examine|evaluate|assemble|construct|resolve|interpret|notice|observe|expect|await ~ $,
    get|receive a ~ email|receipt|notify|sms
  v-act: >-
    issue|grant|award|apply|redeem|generate|process|handle|fulfil|fulfill|perform|execute|run|do|transfer|unlock|enable|upgrade|extend|renew|sell|lend|admit|mint|place|schedule|import|merge|resize|encrypt|compress|reverse|compensate|undo|restore|cast|tally|serve|consume|spend|take|check|offer|raise|migrate|terminate|rotate|install|seat|join|invite|distribute|split|reconcile|resume|produce|work|bid|vote|reward,
    downgrade|grade|render|transcode|train|calibrate|water|reboot|deploy|launch|mail|ban|block|mute|refill|restock|approve|escalate|summarise|translate|classify|moderate|anonymise|redact|migrate|publish|pack|label|weigh|unpublish|decommission,
    shut|tear|switch|turn down|off|on, spin|set up,
    inject|spray|heat|cool|brew|bake|cut|engrave|emboss|laminate|administer|prescribe|discharge|onboard|offboard|hire,
    dismiss|appoint|nominate|certify|accredit|notarise|endorse|ratify|countersign|seal|unseal|penalise|levy|underwrite|insure|repay,
    amortise|liquidate|delist|advertise|boost|throttle|restrict|lift|reimage|resize|scale|mount|unmount|drain|cordon|evacuate,
    unpair|unload|shelve|recall|repair|halve|play, invoice|fine|tax|trade|exchange|lease|rent|loan|pump|dose|feed|double|board &@definite-object

  f-pay: >-
    charge|bill|pay|payment|capture|payout|disburse|wire|remit, take|collect ~ money|fee,
    stripe|paypal|adyen|braintree|gocardless|mollie|wise|worldpay|klarna|psp|acquirer, card ~ debit, debit ~ card
  f-refund: refund|reimburse|void|chargeback, money back, is =returned, pay|give back
  f-notify: >-
    email|notify|text|sms|send|alert|remind|reminder|tell|inform|newsletter|digest|page|receipt|invite, =receives|=receive, push notify,
    twilio|sendgrid|ses|mailgun|postmark|smtp|apns|fcm, =notice
  f-publish: publish|emit|enqueue|produce|broadcast|announce|kafka|sqs|sns|rabbitmq|topic|broker|queue|bus|nats|kinesis|relay, go live
  f-store: store|save|persist|insert|record|write|create|commit|upsert|durable|durably|register, storage
  f-credit: credit|award|add|increment|incr|incrby|deposit|reward|accrue|count|earn|apply|grant, top up, compensate
  f-debit: debit|deduct|subtract|decrement|withdraw|spend|decr
  f-delete: delete|remove|erase|purge|destroy|wipe|drop|clear
  f-release: release|free|cancel|restock|restore|undo|reverse|revoke|compensate|expire
  f-ship: ship|dispatch|shipment|fulfil|fulfilment|courier|carrier
  f-grant: grant|issue|activate|unlock|provision|enable|upgrade|give|access|admit
  f-book: book|reserve|hold|sell|assign|allocate|enrol|enroll|claim, schedule
  f-redeem: redeem|use|apply|consume
  f-copy: copy|upload|archive|replicate|backup|export, back up
  f-cache: invalidate|evict|cache
  f-index: index|searchable|elasticsearch|opensearch
  f-approve: approve|approval|authorise|consent, sign off
  f-sync: fsync|fdatasync|flush, on|to disk
  f-convey: deliver|transmit|forward|post|push|reach|propagate|submit|sync|export|convey
  f-person: user|customer|member|patient|person|guest|player|student|buyer|subscriber|rider|employee|voter|account|tenant|shopper|caller
