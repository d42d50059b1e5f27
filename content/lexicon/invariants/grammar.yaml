# The English by which a step is cut into conditions and deeds. docs/invariants.md describes the notation.
irregular: {sent: send, wrote: write, written: write, took: take, taken: take, held: hold, kept: keep, built: build, ran: run, got: get,
  gave: give, given: give, made: make, lost: lose, threw: throw, thrown: throw, caught: catch, began: begin, found: find, told: tell,
  does: do, doing: do, did: do, goes: go, going: go, went: go, gone: go, has: have, had: have, having: have, are: is, was: is, were: is, be: is,
  been: is, being: is, used: use, using: use, ids: id, dies: die, died: die, won: win, shown: show, overwritten: overwrite, resent: resend,
  undone: undo, undoes: undo, an: a, paid: pay, sold: sell, oversold: oversell, bought: buy, spent: spend, overspent: overspend, drawn: draw,
  overdrawn: overdraw, withdrawn: withdraw, withdrew: withdraw, noted: note, freed: free, lent: lend, seen: see, chosen: choose, said: say,
  queued: queue, queuing: queue, redemption: redeem, redemptions: redeem, fulfillment: fulfilment, people: person, skus: sku, apis: api,
  verification: verify, notification: notify, notifications: notify, deletion: delete, cancellation: cancel, successful: success,
  successfully: success, succeed: success, succeeds: success, succeeded: success, failure: fail, failures: fail, expiry: expire, expiration: expire}
expansions: {"can't": can not, cannot: can not, "won't": will not, "it's": it is, "there's": there is, txn: transaction, tx: transaction,
  db: database, msg: message, rollback: roll back, lookup: look up, dlq: dead letter queue, ack: acknowledge, acks: acknowledges,
  acked: acknowledged, acking: acknowledging, acknowledgement: acknowledge, acknowledgment: acknowledge, acknowledgements: acknowledge,
  autoack: auto acknowledge, noack: auto acknowledge, unacked: unacknowledged, dedupe: dedup, dedupes: dedup, deduplicate: dedup, deduplicates: dedup,
  deduplicated: dedup, deduplication: dedup, deduped: dedup, timeout: time out, timeouts: time out, cronjob: cron job, qty: quantity,
  mail: email, mails: emails, mailed: emailed, mailing: emailing, licence: license, licences: licenses}
numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, twelve: 12, fifteen: 15, twenty: 20,
  thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90, hundred: 100, several: 3, few: 3}
units: {m: 1ms, millisecond: 1ms, "": 1s, sec: 1s, second: 1s, min: 1m, minute: 1m, h: 1h, hr: 1h, hour: 1h, d: 24h, day: 24h, week: 168h, month: 720h, year: 8760h}
concepts:
  filler: >-
    a|the|this|that|these|those|its|their|our|his|her|your|it|them|they|we|each|every|any|all|some|one|both|same|own|such|other|another,
    is|have|do|can|could|may|might|will|would|must|should|shall|get,
    of|on|for|per|with|in|into|at|from|to|by|as|after|before|via|through|under|over|without|within|between|up|out|off|back|onto|about|against|inside|outside|during|across|upon|among|despite|like|throughout|given|behind|except|not|now|here,
    and|or|but|so|then|if|when|unless|once|until|while|where|which|who|whose|whether|than|there|not|no|never|only|also|just|still|already|yet|again|ever|always
  no-verb: >-
    @filler, @status-word,
    although|though|whatever|whichever|whoever|whenever|wherever|however|whereas|because|since|either|neither|nor|plus|minus|together|apart|alongside,
    exactly|precisely|nearly|almost|even|perhaps|maybe|thus|hence|therefore|meanwhile|instead|rather|twice|too|quite|very|half|least|most|more|less|fewer,
    above|below|beyond|past|near|along|around|beside|besides|toward|towards|beneath|unlike|versus|regardless|next|last|first|what|how|why|usually|normally|typically
  article: a|the|its|their|our|his|her|each|every|any|all|this|that|both|it|them|another|one|several|two|many|some|those|these
  indefinite: a|another|several|two|many|one|each|some, =workers|=consumers
  definite: the
  plural: both|all|the
  pronoun: it|each|either
  no-effect: >-
    @filler, @predicate, @runs,
    see|know|hold|keep|need|mean|remember|contain|allow|support|guarantee|cover|trust|accept|honour|honor|dedup|treat|leave|let
  definite-object: a|the|its|their|it|them|both
  crowd: several|many|multiple|two|three|four|five|six|ten|any|all|#
  crowd-at-once: and many|several * * at once|the
  relative-pronoun: which|who
  another: a|another|second|separate|different
  same: same
  before-noun: >-
    a|the|its|their|our|each|every|any|this|to|of|for|with|on|in|not|we|they|you|no|can|will|must|new|same|and|or|first|last|next,
    explicit|definite|definitive|clear|hard|outright
  before-verb: >-
    @joiner, will
  negator: no|not|never|without|non|nor|neither|nothing|nobody|none|lack|omit, instead of, rather than
  negation-end: >-
    and|so|but|because|since|then|if|when|until|unless|which|who|before|after|except|;|(|)|:|exist|null|found|only|longer|more|later|matter, row or
  dismissal: >-
    index|constraint|key|header|check|lock? is not needed|required|necessary|used|enabled|enforced|checked|set|supported|sent|passed, is unnecessary|disabled|off|omitted|dropped,
    can wait, come later, off|false, is ~ later, = false,
    is? =turned|=switched off, =disabled
  joiner: and|or|but|then|so|otherwise|else
  clause-opener: >-
    @joiner, which|who|because|until|while|whereas, @temporal, also &@acts
  otherwise: and|or? otherwise|else, if not $, failing that, if not &,, and? in every|any|all other case, and? for|on anything|everything else
  else: otherwise
  temporal: before|after
  after-phrase: after a|the|that|each ~ it also|then|first? &@verb
  condition-tail: before|after|because|until|while|within|so that
  delay: >-
    after #|a second|minute|hour|day to
  conditional: >-
    if|when|whenever|unless, only if|when|after|once|on|upon|where|for, in case, provided, as long|soon as, even if|when, =catch|=catching,
    on|upon a|any|every|each? ~ @failure|@timeout|conflict|violation|duplicate|success|mismatch, if and only if,
    after # ~ =failed|unsuccessful attempt|try|delivery, after # ~ attempt|try|retry fail, after # ~ fail|error|retry,
    for|on any|every ~ other than|except, at zero|0 &$|,|;|and
  case: >-
    @failure, @timeout, @conflict, @refusal, duplicate|clash|collision|silence
  as: as|into|to
  notes-case: log|catch|swallow|ignore|suppress a|any|every|all|the ~ @failure|@timeout
  catches-conflict: =catch|=catches a|the|any ~ @conflict
  a-case: a|any|every|the? ~ @case ~~ as|into|to, anything other|but ~~ as
  treats-case: treat|count|regard|consider|interpret|take|report|turn|map|translate|convert|surface &@a-case
  passed-case: >-
    *? *? @failure|@timeout ~~ is ~ =caught|=ignored|=swallowed|=suppressed|=logged
  consequent: >-
    =counts|=leaves|=ends|=stops|=aborts|=declines|=refuses|=skips|=discards|=cancels|=means|=rolls|=rejects|=fails, is =treated|=counted|=taken|=regarded
  case-leads: a|any|every ~ @case ~~ &@consequent
  opening-conditional: on|upon|once|after|should|for
  no-condition: >-
    check|see|ask|test|determine|verify|decide if, do nothing on conflict, on conflict ~~ do, on duplicate key, ignore ~ on conflict, if not exist,
    if none? match, if absent, set if, put if, even if|when, whenever it|they|one crash|die|fail|stop, if it crash|die $, as if, whether or not,
    as soon as it receive|arrive|is,
    =restarted|=replaced|=respawned|=restarts|=resumed|=resuming|=supervised|=relaunched|=rerun ~ on|upon|if|when|whenever|after, only on the|one,
    that|which|who restart ~ on|upon|if|when|whenever|after, that|which success|apply|match only when|if, =doing nothing if|when, =catching, named after,
    as long as it? take|need|necessary, nothing|anything|something|someone else, when it is =created|=made|=placed|=first,
    start|begin|stay|remain|stop|floor|cap|keep|is|stand at zero|0
  consequence: >-
    =answer|=reply #|with, =return|=stop|=skip|=reject|=retry|=abort|=roll|=respond|=exit|=refuse|=decline|we, do nothing, just|simply,
    =does|=may|=can|=will the|it|we, it also|then? @verb @article
  if: if|unless|provided|should, in case, as long as
  only: only
  where-clause: only where, only on|for the? rows
  unless: unless
  that: that
  it: it
  them: them
  gets-from: get a|the ~~ from
  a-transaction: a|the ~ transaction
  can: can|may|might
  lead-in: >-
    and|then|or|but|so|otherwise|else|first|next|finally|also|now|just|simply|we|still|again|immediately|atomically|only|always|afterwards|later|instead|second|third,
    conditionally|synchronously|asynchronously|durably|explicitly|periodically|automatically|separately|repeatedly|continuously|quietly|silently|safely|optimistically|eventually|independently|directly|lastly|concurrently,
    try|attempt|need|have|proceed to, go on? to &@verb, use a|one|the? second|separate|single|plain? !@sql-verb * *? to &@verb,
    use|call a? second? update one|many to &@verb, =keeps|=keep !the|a|it|them|its|each|track|going|no|one|all|processed|this|that, will|must|should,
    run|execute|use|issue|send a|one ~ statement|query|update that,
    run|execute|issue|use|do|perform|call|send a|one|the? single|atomic|conditional|plain|guarded|redis|sql|dynamodb? atomic|conditional|sql? &@sql-verb,
    which|that|who, meanwhile|thereafter|subsequently|straightaway, straight|right away, at once,
    run|execute|call|use|invoke a|one ~ lua|script|procedure script? that|which, call|use|run|issue|send update|put|delete item to,
    use|run|issue a|one ~ update|statement|query|write to, =does|=may|=will the * &@verb, =does|=may|=will it|we,
    call|use|invoke a|the ~ helper|function|method that|which, call|use &@driver-call, it also|then|now|first &@verb,
    let|have the ~ @database|sequence|store &@verb, use|make|send a|one ~~ transact write item call|request? to,
    start|open|run|use a transaction that both? &@verb, call &@saves, try the &@verb, one|a single? update|statement|query &@acts,
    a|one|the single? transaction that? &@acts, one|another request|call &@acts, a second request|call &@acts, ask|tell the @database to &@verb,
    try ~~ time to &@verb
  preposition: in|inside|within|for|on|upon|with|under|from|at|using|holding
  lead-phrase: >-
    @preposition|after ~~ it also|then|first?
  sql-verb: >-
    =update|=insert|=select|=delete|=upsert|=set|=setnx|=incr|=incrby|=decr|=decrby|=get|=put|=sadd|=lpush|=rpush|=xadd|=begin|=commit, =watch, =unwatch
  driver-call: find one and update, find and modify, update|insert|delete one|many|item, put item
  no-deed: >-
    @negator, do not, @conditional, because|until|while|whereas|where, leave|treat|rely|assume, let !go, get|take|read the new ~ back,
    look|get|take|read|inspect|examine ~ the ~ =returned|=returns|=resulting, make|send|issue|take|perform no, save|write|change|store|add nothing,
    it|they do not, examine|inspect|note|see|check|look at? the|its ~ result|outcome|value $, look at the ~ it return
  manner: >-
    =using|=swallowing|=suppressing|=doing|=passing|=including|=relying|=leaving|=keeping|=holding|=ignoring|=starting|=following|=pending|=processing|=billing|=booking|=shipping|=waiting|=matching|=running|=having|=giving|=making|=taking|=locking|=skipping|=supplying|=providing|=generating|=checking|=existing|=remaining,
    =returning !a|the|#, =sending|=setting|=attaching ~~ key|header|id,
    =sending|=setting|=attaching|=quoting|=carrying ~~ etag|match|version|reference|token, =quoting|=carrying|=naming|=specifying|=treating,
    =adding|=putting|=placing|=offering|=presenting ... idempotency|dedup, =logging ~ error|exception|fail
  predicate: >-
    is|have|can|could|may|might|=come|=comes|=arrive|=arrives|=live|=lives|=expire|=expires|=exist|=exists|=belong|=belongs|=happen|=happens,
    =starts !@a-transaction
  copula: >-
    =is|=are|can|may
  subordinator: that|which|who|whose|where|what|whether|it|they|there|@conditional|@temporal|once|until|so, as soon
  noun-follower: for|of|from|to ~ is|can|may
  passive: is then|now|first|also|immediately|next|finally|atomically?
  no-passive: >-
    =stored|=kept|=held|=run|=restarted|=redelivered|=delivered|=retried|=called|=handled|=served|=used|=allowed|=processed|=deployed|=hosted|=configured|=defined|=declared|=indexed|=limited|=given|=received|=triggered|=repeated|=resent|=scheduled|=partitioned|=keyed|=identified|=enforced|=rejected|=refused|=ignored|=skipped|=returned|=sold|=booked|=shared|=started|=taken|=split|=routed,
    =replaced, =reported, =rescheduled|=relaunched|=supervised, =merged, =dropped|=disabled
  runs: >-
    =runs|=run|=handles|=handle|=serves|=uses|=use|=wakes|=processes !the|each|it|them, =logs, =fires|=triggers|=executes at|on|every|once,
    =starts !@a-transaction
  background: >-
    relay|worker|consumer|sweeper|reconciler|poller|dispatcher|publisher|subscriber|listener|scheduler|cron|daemon|reaper|forwarder|janitor|processor|orchestrator|coordinator|debezium|connector|projector|indexer|mailer|importer|exporter|notifier|syncer|drainer|watchdog|lambda|goroutine,
    =job|=jobs|=task|=thread|=process|=sweep|=handler|=service|=loop|=sender
  possessed: >-
    =table|=row|=id|=queue|=record|=has|=pool|=status|=key|=name, =crashes|=dies|=fails,
    =is !=restarted|=run|=scheduled|=supervised|=started|always|=kept|a, =stays|=remains
  actor: '@background, api|server|endpoint|app|application|backend|system|controller|instance|pod|replica|code|transaction|node|function|script|till|terminal|producer'
  own-side: >-
    @background, api|server|endpoint|backend|system|controller|transaction|function|script
  own-antecedent: >-
    @background, server|backend|script|function
  no-agent: >-
    @f-person, @not-ours,
    number|counter|transfer|ledger|another|seller|owner|driver|voucher|reminder|folder|cluster|server|container|cursor|marker|trigger
  timed-actor: nightly|hourly|daily|weekly|periodic|=scheduled|background|=supervised|recurring
  perpetual: >-
    forever|restart|keep|poll|supervised|separate|background|watch|continuously|loop|repeatedly|dedicated|regularly, for ever, @schedule, never stop|give,
    alive|always|indefinitely, =replaced|=rescheduled|=relaunched|=respawned|=revived, bring|brought back, long running, survive ~ crash|restart,
    again and again, without end|limit, systemd|supervisor|daemon
  after-agent: that|which|,|keep|watch, @verb, @lead-in
  loop-order: loop back|to|until|over|through|again|forever|around|round
  actor-clause: >-
    that|which run|wake|fire|restart|loop up? forever|continuously|@schedule, that|which run|loop for ever, that|which never stop|exit,
    that|which never give up
  same-actor: the|this|that ~ handler|service|function|script|process|loop
  other-subject: >-
    a|the|each|any? @remote|client|caller|browser|user|customer|broker|queue|database|constraint|index|postgres|kafka|sqs|rabbitmq|sender|app|redis
  not-ours: >-
    @remote, @outsider, =queue|broker|topic|kafka|sqs|sns|rabbitmq|exchange, @database, constraint|index|sender|app|redis
  maybe-ours: gateway|ledger|app|bank|sender|exchange|processor|carrier|registrar|airline|insurer
  subject-lead: >-
    meanwhile|separately|later|afterwards|independently|then ,|;?, every|each #? second|minute|hour|night|day|morning ,|;?, once a minute|hour|day|night ,|;?,
    run|have|let|add|schedule|deploy|use, in !parallel|one|a, on restart|startup|boot ,|;?
  late-subject: ',|; a ~ @background'
  turn: >-
    ,|; and a ~ @background
  turn-to-case: >-
    ,|; and a|any
  lapse-of-time: >-
    later|@schedule, #|a second|minute|hour|day|week
  subject-end: >-
    @conditional, to|from|of|on|in|into|with|for|and|or|is|have|,|:|that|which|who, may|can|must|will
  outside-subject: a|the|each ~ client|caller|browser|mobile|frontend|device|partner|provider|broker|sender &*
  object: '@article, down|up|off|out|in|back|over|on @article'
  anyone-does: =reads|=selects|=queries|=counts|=fetches|=loads|=checks|=inserts|=updates|=decrements|=increments|=locks|=begins @article, =runs|=executes @sql-verb, =looks up
  acts: >-
    =raises|=lowers|=adds|=subtracts|=sets|=increments|=decrements|=debits|=credits|=reduces|=increases|=decreases|=inserts|=marks|=moves|=takes|=flips|=changes
  store-verb: >-
    commit|insert|upsert|update|delete|increment|decrement|subtract|deduct|mark|set|save|persist, lower|reduce|raise|add|write|store|record|debit|credit
  atomically: atomically|transactionally
  own-remark: '@negator, @new-subject, @predicate'
  second-object: and a|the|its|their
  second-sum: and|then the ~~ @relative-amount
  elided-verb: >-
    and|or|but #|to|with|as
  scene: a|the|each? * *? @verb, a|the ~~ manage|own|serve|host
  new-subject: and|so|but|because|where a|the|any|its|each|that, because|which|who
  put-off: >-
    will|can|could is? add|come|follow|handle|do !#|a|days|hours|minutes|much|up ... later|eventually|someday,
    in|until|for|to a|the? later|future|next|follow ~ release|sprint|version|phase|milestone|ticket, out of scope, todo, can wait $|until|for
  new-trigger: >-
    every|each #? few? second|minute|hour|night|day|morning, once a minute|hour|day|night, nightly|hourly|periodically|separately,
    meanwhile ,? a|the|every, when|on|once ~~ webhook|callback, on|at|after ~ restart|startup|boot, in the background
  statement: >-
    is|have|can|could|may|might|will|must|should|there|no|not|never|nothing|only,
    run|start|come|arrive|live|exist|belong|happen|hold|keep|use|share|handle|serve|leave|let|treat|rely|assume|retry|redeliver|deliver|expire|support|allow|guarantee|work|stay|remain|contain|carry|own|cover|see|mean,
    @other-subject ~ @verb, @actor @verb, @unique, @key, @schedule, @delivery, @webhook, @concurrent, @repeated, @conflict ~ become
