# The words of conditions, of what handlers do, and of facts about the whole system.
concepts:
  timeout: >-
    time out, no response|reply|answer|confirmation, not respond|answer|reply|arrive|hear, connection ~ drop|reset|lose|break, network ~ error|fail,
    reply|response ~ lose, lose reply|response, deadline, hang, 504, outcome|result ~ unknown|unclear, unknown|ambiguous ~ outcome|result,
    nothing come back, no acknowledge|receipt, socket|connection|link|line ~ close|cut|die|hang, silence|silent, hear nothing,
    not ~ =replied|=answered|=responded, not finish|complete|return ~ time|within, no word|verdict|decision|result, nothing arrive, unresponsive,
    take too long, is slow, get|give|receive no ~ answer|response|reply, can not tell|know, answer|result|outcome|confirmation|acknowledge ~ lose,
    take ~ longer|more than
  failure: >-
    throw|raise !no, fail|error|exception|decline|reject|refuse|unavailable|unreachable|infected|unsuccessful|bounce|500|503, 4|5 xx, is down, go wrong,
    can not is? @verb, not go through, can not is? reach|contact|confirm, not work, offline|outage, non zero, 502|429, mismatch $|or,
    rejection|refusal|denial
  outage: unavailable|unreachable|error|503|500, is down, can not is? reach, lookup|query|call|read|request ~ fail, look up ~ fail
  status-only: >-
    ^ if|when|on|once ~~ 200|201|202 ,|$, ^ if|when|on|once ~~ 2 xx ,|$
  hidden-failure: >-
    @failure ~ some ... 200|201|202, 200|201|202 ... some ... @failure, 200|201|202 ~ both|even|whether ~~ @failure,
    200|201 ... status ~~ =pending|=declined|=failed
  refusal: decline|reject|refuse|infected|deny|insufficient|definite|definitive|definitely|400|402|422, rejection|refusal|denial|objection
  setback: >-
    @failure, @refusal, @negator, @stop, @v-retry, @not-yet, temporary|transient|unknown|unpaid|409|@conflict, @v-rollback, roll|abort
  success: >-
    success !url|page|redirect,
    ok|clean|200|201|=paid|=settled|=done|=verified|=confirmed|=confirms|=confirmation|=acknowledged|=acknowledges|=accepted|=accepts|=approved|=approves|=complete|=completes|=completed|=finished|=finishes|=committed|=commits|=passed|=passes|=authorised|=authorized|=captured,
    go through, work $, 2 xx, =approval, publisher confirm, receipt ~~ come|arrive, as a pass
  says-status: if|when the answer|reply|response|result|status is * or
  approval: approve|approval|consent|verify|confirm|sign|=paid|authorise|review|accept|clean|pass|=settled|=captured|=cleared, success !url|page|redirect
  crash: crash|die|restart|=killed
  conflict: >-
    conflict|violate|violation|mismatch|@serialization, duplicate key|error|entry, on|upon a? duplicate, @rows-changed, version ~ change|differ|match|move,
    condition ~ fail, conditional check, unique|constraint ~~ fail|reject|error, integrity error, lose the race, insert ~~ duplicate|nothing, 412,
    precondition ~ fail, someone|somebody|another ... first, another ~ win|beat, lose the? race, clash|collide|collision,
    condition ~ not ~ =met|=satisfied|hold, conditional check fail, this call|update|write|request|statement ~ make the change, update|write ~ take effect,
    409 !$, refuse|reject ~ as a duplicate, decrement|increment|claim|insert take effect
  rows-changed: >-
    no|zero|0|one|1|a|any ~ row|document|item|record is? update|change|affect|match|return|insert|delete|modify|come,
    affect|update|change|match|return|insert|touch|delete no|zero|0|one|1|a|exactly ~ row|document, row count, rowcount, rows affected,
    nothing is? update|change|insert|match, update|change|match|insert nothing,
    that|it|this|update|statement change|update|affect|match|delete|insert the row, update count, affected count,
    this call|update|write|request|statement ~ make the change, report|return no|zero|0|one|1 ~ row, =added|=created a|one|no row,
    no|zero|0|one|1|a row|document ~ come back, no|zero|0|one|1|a row is? match|touch|write, matched|modified count, match|affect|change|update|touch none
  serialization: serialization|serialisation|40001|deadlock, exec ~ abort|fail|return, postgres|database abort
  taken: hold|take|get|acquire|busy|already|exist
  used-up: >-
    @status-word, =sold|=booked|=reserved|=assigned|=occupied|full
  busy: busy|already|=held|=taken|else|not
  lapses: expire|lapse
  result: result|return|new|negative|below|exceed|over|above|now|go, value|most
  reply: reply|response|say|report|status|result|answer|verdict|return|find
  good-news: >-
    @approval, @clear, @status-word, valid|allow|match|true|yes|eligible, clear|ok|fine|safe|good|green|negative|positive
  barred: >-
    already|duplicate|exist|present|insufficient|full|exceed|negative|=seen|=taken|=used|=redeemed|=processed|=sent|overlap, is there, there is a|one|any,
    is zero|0, sold out, out of stock, less|fewer than ~ price|amount|quantity|cost|requested, reach ~ limit|cap|capacity|maximum, find a|one|it|any,
    is =found|=set, too low, at zero|0
  was-there: already|exist|duplicate, is there|present
  is-zero: is zero|0
  already-state: is already @status-word
  has-happened: >-
    ^ only? when|once|after ~~ have? is @verb
  the-commit: the|that|this commit
  that-succeeded: that|this|it have? success|work
  clear: >-
    enough|sufficient|available|free|absent|missing|new|unused|unclaimed|unsent|pending|positive|room|cover|open|unpaid|unredeemed, not ~ exist|there|present|=found|=seen|yet|already, no|none ~ exist|=found, there is no|none, at least, above zero|0, greater than zero|0, below|under ~ limit|cap|capacity|maximum
  found-work: find|=found ~~ @filter
  nothing-there: no|none|nothing|not|never|missing|absent
  quantity: >-
    @amount, enough|sufficient|insufficient|zero|limit|cap|maximum|full|exceed|negative|cover|price|<|>|left|remain|room, sold out, less|fewer|more|greater than, at least|most, below|above|under
  counts-rows: count the|how|its|all|existing|active|current|rows|confirmed, count (, sum the|of|(|all, number of, how many
  validation: invalid|malformed|signature|unauthorised|unauthenticated|unauthorized|schema|parse|valid, not log|sign in
  filter: >-
    unsent|unpublished|unprocessed|unpaid|unbilled|undelivered|unclaimed|unassigned|unhandled|unsynced|unfinished|incomplete|pending|due|outstanding|overdue|stuck|=queued|unconfirmed|unsettled|unreminded|=expired,
    not yet, not ~ =sent|=published|=processed|=marked|=paid|=billed|=done|=reminded|=notified|=charged, is null, = false, still, with|have no, older than,
    after|since|above|past ~~ cursor|checkpoint|watermark, those|ones|any already, a|the|one|first|any free|available|unused|idle|vacant|unallocated,
    from|at its|the saved|stored|last|committed ~ position|offset|cursor|checkpoint, in the * state|status, that|which no|nobody,
    open|=waiting|=remaining|=leftover ~ task|job|request|row|item|command|record, is empty|blank|unset|false,
    not ~ =forwarded|=exported|=synced|=finished|=delivered|=confirmed|=closed|=completed,
    unposted|unexported|unforwarded|unacknowledged|unresolved|unapplied|uninvoiced|unshipped|unnotified
  awaiting: poll|wait|until|watch, exit code|status, return code
  undecided: or ~ =pending|=processing|unknown|missing|absent|null, =pending|=processing|unknown or
  may-pend: answer|return|report|reply|respond ... =pending|=processing
  bounded-wait: >-
    wait|poll ~ up to, wait|poll ~ for? #, wait ~~ at most, deadline, after # hour|day|minute|second
  consuming: consumer|worker|subscriber|listener|processor|lambda|projector
  only-winner: only ~~ winner|win|whose|which|that|who ... go|continue|proceed|carry|send|run, loser|others ~ stop|skip|exit
  this-is-conditional: only one ... this|that conditional|atomic|guarded update|write|insert|step, only one ~~ can success|win
  winner: whose|that|which|who ~~ success|win, ^ only the * that|which|who|whose, ^ the * that|which|who * it|them|the
  any-other: other than, anything but|else
  housekeeping: >-
    delete|purge|prune|remove|expire|clear|drop ~~ after|older ~ #,
    delete|purge|prune|remove|expire|clear|drop ~~ after|older ~ a second|minute|hour|day|week
  no-rows: no|zero|0|nothing|not|none
  no-error: no|without error|exception, not throw|raise
  still: still
  or: or
  again: again|recheck|re
  once-more: it|them? again, it|them? once more, it|them? a second time
  stop: >-
    @v-stop, do not, nothing, leave|left, no further, no op, treat ~~ as ~ duplicate|done|success|processed|handled, stay|remain
  good-reply: 200|201|202|204|success|ok|accepted|confirm|confirmation|2
  drops: drop|discard|skip|ignore|abandon, give up
  only-notes: log|trace|note
  precaution: check|scan|verify|validation|review|lock|backup|test
  skips: skip|bypass|omit|waive the|that|this
  no-requeue: without|no|not ~ requeue, requeue =|to? false|off
  discards: >-
    discard|drop|abandon|delete ~ task|job|row|item|record|event|message|it, task|job|row|item|record|it is ~ discard|drop|abandon|delete, give up
  carry-on: >-
    anyway|regardless|nevertheless|swallow, carry|go|press on, continue|proceed, assume ~ pass|valid|fine|ok|@clear,
    assume|treat|count ~~ success|=paid|=approved|=sent|=done|=clean|=passed|=authorised|=accepted, ignore ~ error|fail|exception, fail open,
    assume|treat|count|regard|consider ~~ as @success, assume|presume ~~ !@failure|@negator, keep going, move on to the next step,
    default to ~ pass|allow|@success|@clear, fall back to ~ allow|pass|approve, let ~ through, as if|though ~~ @success|work, treat ... as a? success
  assumes: assume|treat|count|regard|consider|presume
  next-item: next message|request|item|row|job|event|record|one|run|poll|tick|pass, later run|poll|pass, move|go|skip on? to the next !step|$
  next-run: again the next
  loops: start over|again $, repeat $, loop, go back to the top|start|beginning $
  anything: any|anything|either|processing|handler|handling|something|step, ^ on|upon error|fail|exception $, a error|exception occur|is
  either: either|anything|any
  any-step: any step|point|stage, anything|anywhere
  exhausted: >-
    still|exhaust|last|final|all|every|keep, after ~ #, run out, # ~ time|attempt|try|retry fail
  attempt: >-
    attempt|try|retry, # fail
  whole: whole|entire|start|beginning|top|over|scratch|transaction, step 1
  numbered-step: >-
    to|from|at|repeat|redo step #
  first-step: first step, from|to the start|beginning|top, from scratch
  same-step: previous|last|that|this|whole|entire step, step above
  redelivered: >-
    redeliver|redelivery|requeue|reappear, deliver|send|come ~~ again|twice, deliver ~~ more than once, at least once, visible again, visibility time,
    leave ~~ unacknowledged|queue, durable workflow|execution|job, temporal, resume ~~ crash|restart, retry|rerun ~ job|task ~~ until|crash|fail,
    acknowledge late, late acknowledge, resume|restart|continue ~~ from its|the ~ saved|last|committed|stored cursor|checkpoint|offset|position

  caller: request|endpoint|click|user|client
  outsider: client|browser|user|customer|mobile|frontend|caller
  runs-alone: relay|cron|sweeper|reconciler|poller|scheduler|debezium
  webhook: webhook|callback|ipn
  webhook-retries: '@remote|sender ~~ retry|resend|redeliver ~~ webhook|delivery|event|callback'
  delivery: '@queue, @redelivered, consume|consumer|subscribe|subscriber|message|event'
  poller: >-
    poll ~~ table|outbox|database|row, read|select|tail|scan|fetch|publish|claim ~~ outbox,
    cron|sweeper|sweep|reconciler|reconciliation|reaper|janitor|debezium, change data capture, relay, poller, poll for ~ job|task|work|item|record
  schedule: >-
    cron|nightly|hourly|daily|weekly|monthly|periodic|periodically|scheduler, scheduled job|task|run, every|each #? few? second|minute|hour|night|day|morning|week|month|evening, once a minute|hour|day|night|month, at midnight, on|at ~ restart|startup
  auto-ack: >-
    auto|automatic|automatically acknowledge, acknowledge ~ automatically, auto commit ~~ offset, offset ~~ auto|automatically, enable auto commit,
    brpop|blpop|rpop|lpop, pop ~~ list, redis pub sub, at most once delivery, deliver ~~ at most once, acknowledge ~~ on|upon receipt|delivery,
    remove|delete ~~ as soon as|it ~ deliver|receive|read|hand, receive and delete, pop ~~ remove, acknowledge ~~ as soon as it receive|arrive|is,
    early acknowledge, acknowledge ~ before it|they|the ~ run|start|execute, pop the|a ~ job|task|message
  until-success: >-
    client|caller|sender|app|device|browser|@remote|who|which ~~ retry|repeat|resend|resubmit ... until,
    client|caller|sender|device|@remote ~~ retry|resend|redeliver ~~ unless|non|anything, =rerun|=restarted ~ until
  repeated: >-
    client|caller|user|customer|browser|app|sender|device|terminal|shopper|who|they|operator|admin ~~ retry|repeat|resend|resubmit|refresh|reload,
    double click|tap|submit, click|tap|press|submit|send|arrive|deliver|call|run|fire|trigger ~~ twice|again, more than once, @redelivered,
    duplicate request|message|delivery|event|webhook, request ~ is retry|repeat|resend, rerun|replay,
    the * =repeats|=resends|=retries|=resubmits the|its ~ request|call, post|repost it again, * =resends|=retries|=resubmits|=repeats it|them,
    * =retries on|after|when|if, several|multiple|many times, is =duplicated, show|turn up again, same ~ again,
    =uploads|=sends|=posts|=submits|=calls|=tries ~ again
  never-repeated: >-
    never|not ~ repeat|retry|resend|resubmit|redeliver|rerun|duplicate, no retry|redelivery|duplicate,
    nothing|nobody|none ~ retry|repeat|resend|call|trigger, nothing else, only once, exactly once, at most once delivery, without retry,
    retry ~ disabled|off, single attempt, never|not ~ send|deliver|submit|call|run ~ again|twice, ,|; once $, one time only, once only, just once
  own-retries: >-
    sdk|library|wrapper|middleware|proxy|mesh ~~ retry, http client ~~ retry, with ~~ retry, automatic retry, is =retried, =retrying
  concurrent: >-
    concurrent|concurrently|simultaneous|simultaneously|overlap|race, at the same time|moment|instant, at once, in parallel, @many-processes, several|multiple|many|two|both ~ request|thread|user|customer|client|people|person|goroutine,
    at the same second, together, side by side, independently
  rivals: >-
    two|both|several|multiple|many ... same ... @concurrent, two|both|several|multiple|many ... @concurrent ~~ same,
    two|both ~~ can|may|might ... @concurrent
  many-processes: >-
    several|multiple|many|two|three|four|five|six|eight|ten|both|all|2|3|4|5|6|8|10 ~ server|instance|pod|replica|node|worker|process|container|machine|host|consumer|scheduler|dyno|copy|region, load balancer, autoscale, fleet|lambda|serverless|horizontally,
    each|every|any ~ server|instance|pod|replica|node|container|host, pool of worker
  one-process: single|one|sole|lone ~ process|instance|server|node|pod|container|machine|host
  serial: >-
    one at a time, one ~ at a time, single|sole|lone ~ worker|consumer|thread|writer|scheduler|runner,
    only|exactly one ~ worker|consumer|instance|copy|run|scheduler|writer, sequentially|serially, one after another|the, never overlap, not overlap,
    single threaded, one by one, concurrency ~ 1|one|forbid, a lone|sole *, handle|process ~~ in order,
    ^ one ~ worker|consumer|scheduler|process|job|thread, in strict? sequence, strictly in order, strictly sequential|serial
  partitioned: >-
    partition|shard|route|group|key ~ by|on|per, message group, same partition|worker|consumer, one ~ per,
    for one|each|a|any|the ~ through|to|by a|one|the single|same, for a|each|one ~~ to one|a single? consumer|worker|actor|thread,
    all ~~ through|to a|one single
  reclaims: >-
    lease|claim|lock ~~ expire|lapse, expire ~ lease|claim, stuck|stale|abandoned|reclaim, older than, longer than, back to ~ pending|queued,
    lease|claim ~ run out
  left-to-people: never ~ again, by hand, is =reported|=shown|=listed|=flagged|=escalated to|for, mark|set|flag ~~ =abandoned|=stuck|=stale $
  cursor: above|after|since|past|greater|newer|beyond ~~ cursor|checkpoint|watermark|last|highest
  out-of-order: commit|visible ~ out of ~ order, commit ~ different|any order, commit ~ later than|after
  reclaiming: >-
    stuck|stale|abandoned|expire|older|longer|more ... put|set|reset|move|return|go|flip ~~ back|to ~ =pending|=queued|=ready|=new|=unsent,
    put|set|reset|move|return|flip ... stuck|stale|abandoned|expire|older|longer|over|minute|hour ... =pending|=queued|=ready|=new|=unsent,
    lease|claim ~~ expire ... another|again|reclaim, reclaim, return|put|reset|move|set|flip ... for over|more|longer ... to|back !@ended $|*,
    requeue|release|clear|unlock|reset ... held|locked|claimed|stuck ~~ longer|over|more
  ended: =failed|=expired|=cancelled|=canceled|=released|=abandoned|=refunded|a|the
  fail-again: =failed ~~ is ~ retry|pick|try|select|requeue, retry|requeue|select|pick ~ =failed, or ~ =failed
  terminal: =fail|error|dead|abandon
  outlasts: >-
    longer than ~~ lock|lease|ttl|expire|that, outlast|outlive, pause|stall|freeze ~~ longer|past|beyond|minute|lease|lock, lock|lease ~ can|may|might ~ expire|lapse, gc|garbage ~ pause, expire ~ while|before|mid
  after-expiry: after ~~ key|record|entry|marker|id ~ expire|purge|evict, may|can ~ evict, lru, evict ~~ memory pressure
  lifetime: >-
    ttl|expire|ex|px|retain|retention|remember|purge|prune|forget|lease, keep|store|honour|honor|hold|valid|dedup|last ~~ for, delete ~~ after|older,
    time to live, dedup window, # second|minute|hour|day expire
  long-enough: >-
    renew|heartbeat|watchdog, far|much|well longer|beyond|above|shorter|inside|within, for ever|good, forever|indefinitely|permanently
  work-time: take|last|run ~ up|about|as|#|over|more|longer|around
  repeat-word: retry|redeliver|redelivery|resend|repeat|replay|again|resubmit|duplicate, retries

# A structured step's effect and guards, as the words that would say the same.
declared:
  db-write: write
  db-read: read
  kv-write: write in Redis
  kv-read: read in Redis
  blob-write: upload
  blob-read: read
  file-write: write to disk
  file-read: read
  memory-write: write in memory
  memory-read: read in memory
  begin: begin a transaction
  commit: commit
  rollback: roll back
  http: call
  payment: charge
  notify: notify
  publish: publish
  receive: receive a message from the queue
  ack: acknowledge
  nack: requeue
  lock: acquire the lock
  unlock: release the lock
  respond: respond
  log: log
  sleep: wait
  idempotency-key: with an idempotency key
  unique-constraint: under a unique constraint
  inbox: under a unique constraint
  conditional-write: as a conditional claim
  atomic-update: as an atomic update
  optimistic-lock: with an optimistic version check
  row-lock: for update
  upsert: doing nothing on conflict
  serializable-transaction: in a serializable transaction
  single-transaction: in the same transaction
  fencing-token: with a fencing token
