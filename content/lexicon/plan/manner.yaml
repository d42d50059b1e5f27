# Words of time, size and manner that many rules share.
version: 1
concepts:
  immediately: >-
    immediately, straight|right away, at once, instantly, on receipt|arrival|delivery|receive, up front, upfront, first thing, straight, as soon as,
    the moment, right after, promptly, without wait, straight round|back
  goes-on: >-
    continue, carry|move|go|press|push|plough on, proceed, keep going, anyway, regardless, fall through|out, go ahead, as usual|normal, either way, all the same, whatever, no matter, nonetheless, in any|either|both case, irrespective, still,
    unconditionally, even if|when|though, whether or not, always
  ignores: >-
    ignore, swallow, suppress, silently, silent, quietly, except ~ =pass, =pass on ~ error|exception, just =pass,
    empty|bare|blank ~ catch|except|handler|block|function|callback|rescue, do nothing, no op, noop, throw ~ away, blank identifier, underscore, eat,
    ^drop ~ error|exception|failure|err|it, shrug, mute, error|err|exception ~ =dropped, catch ~ =>, nothing is =logged|=reported|=recorded,
    bare except, except pass, ^assign ~~ to ~ blank, blank =, catch ~ nothing, rescue nil, on error resume, contextlib suppress,
    not care, ^bin ~ error|exception, ^discard|ignore ~ result|task, result ~ =thrown away
  reports-success: >-
    ^return|respond|reply|answer|send|give|get|resolve|report|receive|see ~ 200|201|202|204|2xx|ok|success|successfully|true|=accepted !false,
    ^show|display|tell|say|render|print|see|flash ~~ =saved|success|successful|=sent|thank|thanks|=done|confirmation|=confirmed|=submitted|=received|=updated|=complete|=completed|worked|=placed|=booked|=deleted|=cancelled|all_set,
    success|ok ~ true, exit with? code|status? 0|zero, success message|page|toast|screen|banner|response|status, status ~ ok|success,
    green tick|check, always ~ 200, 200 ok, ^return nil|null|normally, thank you page,
    =saved|=sent|=done|=updated|=deleted|=accepted|=created|=queued true, ^tell ~~ it|that|they ~ work|go_through|succeed|all_set,
    ^report ~ success|done|complete, ^confirm to the, ^return ~~ true,
    ^redirect|go|navigate|send|take|land|move ~~ =received|=submitted|=saved|=confirmed|success|thank|thanks|confirmation,
    ^tell ~ user|customer|caller|them ~~ will|done|=saved|=sent|success, ^answer|respond|reply ~~ will, =says|=say ~ ok|success|=done|=saved,
    ^tell ~~ on its way, ^see|get ~ thank
  marks-done: >-
    ^mark|set|flag|record|move|update|flip|stamp|count|treat|consider ~~ =sent|=done|=synced|=delivered|=complete|=completed|=paid|=processed|=published|=submitted|=exported|=uploaded|=notified|success|successful|=succeeded|=confirmed|=shipped|=active|=indexed|=filed|=registered|=forwarded|=provisioned|=accepted|=booked|=archived|=finished|=pushed|=imported|=reported|=dispatched,
    ^advance|move|bump ~ cursor|watermark|checkpoint, ^delete|remove|clear ~ local|source|original|staging|buffer|batch,
    ^set|stamp ~ =sent|=exported|=reported|=synced|=delivered|=notified|=done|=completed|=submitted|=published|=uploaded|=processed|=paid,
    =exported|=sent|=synced|=done|=reported|=delivered|=processed|=notified = true
  marks-failed: >-
    ^mark|set|flag|record|move|update|flip|treat|count|consider|report|show|class|handle ~~ =failed|failure|=declined|decline|=cancelled|=canceled|unsuccessful|=rejected|unpaid|unsent|not_sent|not_paid|=error|=errored, ^assume|conclude|presume ~~ fail|not|never|nothing, ^tell ~~ fail|not|nothing
  per-request: >-
    per request|call|invocation|message|event|job|query|lookup|hit,
    each|every ~ request|call|invocation|message|event|job|time|query|hit|page_load|upload,
    in|inside|within|at ~~ handler|route|view|endpoint|resolver|controller|middleware|action,
    handler|route|view|endpoint|resolver|controller|middleware ~ create|build|construct|open|instantiate|make|call, request scope,
    whenever ~ request|call|user, top|start|beginning of ~ handler|request|function|route, for each ~ request|call|email|upload|order, on every|each,
    for each|every post|get|put
  forever: >-
    forever, indefinitely, endlessly, infinite, infinitely, unlimited, while true, as long as it take|need, however long|many, as many times as,
    for ever, no matter how long|many, for good, never give up, without end, unbounded, limitless, as often as, for the life of, always end,
    whatever it take, without limit
  large: >-
    million, thousand, billion, #big, any number|size|length, grow, huge, large, big, unbounded, arbitrary, arbitrarily, gigabyte, gb, #num year,
    year of, ever, entire|whole|full ~ history|table|list|base|catalogue|catalog, however many|big|large, no upper, worth, rising,
    never ~ prune|archive|delete|purge, decade, keep grow|climb, every row ever, tens|hundreds of, since #num, every second ~ since|for,
    all ~ history, for years
  busy: >-
    @large, hot, popular, busy, busiest, heavy, peak, spike, burst, surge, traffic, #num ~ request|view|hit|read|user|visitor ~ second|minute, rps,
    qps, home|front|landing page, homepage, viral, flash sale, rush, #big ~ time|request|read|view|hit, #big ~ times #dur,
    #num ~ request|view|hit|read ~ #dur, everyone, everybody
  at-default: >-
    default ~ config|option|client|value|behaviour|behavior|setup, =defaults, as is, out of the box, plain, bare, stock config|client, default client,
    zero value, no option|config|argument|extra, just the url, nothing else, at ~ default, its|their default, ^leave ~~ default,
    library|sdk|driver|client default, unconfigured, vanilla, as it come|ship
  slow: >-
    slow, slowly, hang, stall, sluggish, flaky, unreliable, freeze, unresponsive, degrade, latency, brownout, take ~ #dur, take ~ #num ~ #dur, take ~ minute|second|while|age|long, never answer|respond|reply|return
  outside-call: '@http, @payment, @notify'
  any-write: '@db-write, @kv-write, @blob-write, @file-write, @outside-call, @publish'
  handles-messages: >-
    @receive, @consumer, @redelivery, @ack, event ~ come|arrive, change notification,
    sidekiq|celery|bullmq|resque|hangfire|background|queued|=retried job|task, job|task ~ =retried
  accumulates: >-
    @op-increment, @op-decrement, = ~ +, @payment, @notify, ^append,
    ^issue|grant|award ~~ @counter|voucher|coupon|gift|reward|bonus|ticket|licence|license|code, ^extend ~~ by,
    ^ship|print|dispatch ~ order|parcel|label|ticket|goods|item,
    ^insert|create|add|write|open|post ~ new|ledger|row|order|shipment|ticket|invoice|entry|record|line|booking|label, ^insert a|an|one|the,
    ^append a|an|one
  idempotent: >-
    idempotent !producer, idempotently, safe to ~ repeat|retry|run|rerun|replay|call|resend, twice ~ harmless|fine|safe|no_op, harmless ~ twice|repeat, fine to run ~ twice|again, repeat|retry|rerun|replay|duplicate ~ is ~ harmless|safe|no_op, no op, exactly once, at most once
  store-guard: '@row-lock, @conditional-write, @optimistic-lock, @atomic-update, @serializable-transaction, @distributed-lock'
  distributed-lock: >-
    distributed ~ lock|mutex, redis|redlock|etcd|zookeeper|consul|dynamodb ~ lock|mutex|lease, redlock, setnx, set ~~ nx, nx, lock ~ in|on|from|via|with ~ redis|dynamodb|etcd|memcached|consul, lock key|row|item|record|file|document, advisory ~ lock, cache add, shedlock, lease
  any-lock: '@lock, @distributed-lock, @row-lock, lock, mutex'
  loop: loop, for each|every, iterate, each iteration, one by one, in turn, walk, go through, while true, poll
  replica: >-
    read replica|pool|only_copy|endpoint, replica, =follower, secondary, reader endpoint|instance|pool|node, standby, eventually consistent,
    secondary preferred, gsi, global secondary index, follower database, read only ~ database|copy|node|connection, hot standby, slave
  alerting: >-
    @backlog-alert, metric, counter, sentry, @log, datadog, prometheus, statsd, rollbar, bugsnag,
    ^report|record|count ~ error|failure|exception|it|them, warn, warning, crashlytics, ^print
  presentation: >-
    css !class, icon, tooltip, typo, wording, copy edit, help text, readme, storybook, stylesheet, font, colour, color, docstring, man page, glossary, diagram, lint, pure function, no behaviour|behavior change, behaviour|behavior ~ unchanged|same|identical
  acts-remotely: >-
    @payment, @http, ^reserve|book|provision|allocate|hold|debit|deduct|redeem|register|activate|purchase|buy,
    ^create|open|issue|set_up|add|assign|order|schedule ~~ @remote, ^have|ask|tell|get ~ @remote, ^have ~ take|set|reserve|book|create|issue|charge,
    ^set aside, ^take ~ deposit|payment|fee, ^create|buy ~ account|seat|user|mailbox|record ~~ @remote, ^create ~ @remote,
    ^ask|tell|call ~ to ~ allocate|reserve|book|create|charge|ship
  retry-policy: >-
    @retry ~~ #num|=twice, #num ~ @retry, #num attempts|tries, retry loop|policy|decorator|wrapper|logic|middleware|interceptor,
    own|built_in|default|automatic ~ retry, =retries !when|if|for, tenacity, wrap ~~ retry, retriable, max attempt, ^try|attempt ~~ #num times,
    make ~ #num attempt, ^retry|repeat ~~ on|when|if|with|failed|it|them|the, #num more|further|extra attempts|tries
  hand-off: >-
    a|the separate|background? worker|poller|relay|job|sweeper|dispatcher|consumer|task ~ pick|take|send|post|issue|call|read|publish|charge|deliver|poll|load|drain|make|run,
    once|after|when ~ block|method|callback|closure ~ return|exit|end|finish
