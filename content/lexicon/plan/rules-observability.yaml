# Would anyone know?
version: 1
rules:
  - mode: swallowed-error
    message: when this fails, nothing records it, and the loss goes unnoticed
    cure: Log the error with the operation's id and count it in a metric, or let it propagate.
    words:
      error: '@fail, @case-failure, catch, except, rescue, err, rejection, run catching'
      expected: duplicate, conflict, already, unique, violation, not found, 404, exist, older, stale, unknown ~ type
      unlogged: no|not|without|nothing|never is|even|bother|any|to? log|report|=recorded, keep ~ log ~ clean|quiet|tidy, log noise
      blanked: >-
        blank =, rescue nil, except pass, empty catch, catch ~ = >, ^ignore|swallow|suppress|discard ~ error|exception|failure, catch = >, catch noop,
        catch ~ null|undefined
      checks-error: ^check ~ error|err
      raises: >-
        rethrow, re throw|raise, reraise, propagate, bubble, ^=raise|=raises|=throw|=throws !away,
        ^return|surface|report|show ~ error|failure|err|500|503|5xx, ^fail the|loudly
    outright:
      - unlogged sent:error !sent:alerting|propagate-errors|secret
    wrong:
      - ignores sent:error !is:cosmetic !sent:expected
      - case-failure sent:moves-along !sent:expected|retry|respond|graceful-degradation|marks-failed|dead-letter-queue|nack
      - blanked !sent:expected
    unless: sent:alerting sent:do:raises next:alerting-on-error sent:dead-letter-queue sent:retry sent:checks-error
    cite: prev:do:any-write

  - mode: unchecked-response
    message: an error reply is taken for success, because nothing looks at its status
    cure: Check the reply's status, and treat anything other than 2xx as a failure.
    words:
      assumes: >-
        as long as ~~ not ~ throw|raise|reject, if|when|once|provided|unless ~~ not ~ throw|raise|reject, no ~ exception ~~ mean|treat|assume|count|mark,
        if|when ~ no ~ exception|error ~ throw|raise, without ~ exception|throw|raise, any ~ response|reply|answer,
        whatever ~~ response|reply|status|come_back|return|answer, regardless ~~ status|response|reply,
        not|never|without|no_need_to ~ check|look|inspect|read|examine|care|need ~~ status|response|reply|code, ignore|discard ~ response|reply|status !to,
        status|response|reply ~~ not ~ check|inspect|read|examine|look|need|matter,
        once|when|after|as_soon_as ~ fetch|call|request|post|promise ~ resolve|return|complete|come_back|finish, response|reply ~ come_back|arrive,
        err ~ nil, get a response|reply, only ~ network|connection|transport ~ error|failure, only ~~ throw|exception,
        ^parse|decode|use|save|store ~ body|json|response ~~ straight|directly|without|whatever,
        treat ~~ return|resolve|response|reply ~~ as ~ success|sent|accepted|done|delivered, call|fetch|post|request ~ not throw, unless ~ throw|raise,
        ^assume ~~ get_there|arrive|work|go_through|succeed|accept|receive, exit code ~ zero|0 ~ mark|mean,
        once|when|after ~ await ~ return|resolve|finish
      call: '@http, @notify, fetch, post, http, requests, put ~~ @remote, curl, wget'
      heeds: >-
        raise for status, res|response|resp ok, non|not|other_than|outside|except|unless ~ 2xx|200|201|202|204, only ~~ 2xx|200|201|202|204,
        ^check|inspect|examine|verify|test|look_at|require|assert ~~ status|2xx|200, 4xx, 5xx, on|if|for|when ~~ 2xx|200|201|202|204,
        status ~ is ~ 200|2xx, ^check ~~ success|accept, response ok
      raw-call: session|requests|httpx|http|client post|put|patch|do, fetch url, await fetch, ^use fetch, with|via|through fetch
      handles-status: status, @case-failure, axios, raise, throw, ok
    wrong:
      - assumes any:call !sent:database-statement
      - no:check-the-result near:call !sent:database-statement
    lacks:
      - raw-call next:marks-done !any:handles-status
    unless: plan:heeds
    cite: near:do:http|notify after:marks-done

  - mode: false-success
    message: the caller is told that it worked when it did not
    cure: When it fails, return an error to the caller and report success only for work that was done.
    words:
      whatever: >-
        regardless, either way, whether or not, no matter, even if|when|on|though, whatever, in all|both|every|any|either case, anyway, still, always,
        same ~ response|message|page|screen, finally, all the same, nonetheless, just the same
      honest: >-
        ^return|respond|answer|reply|show|surface|tell|display|exit|give ~~ 500|502|503|5xx|4xx|error|failure|=failed|non_zero|could_not|try_again,
        500|503|5xx on|if|when, success|ok false
      benign: duplicate, already, conflict, violation, enumerate, enumeration, exist, reveal, unknown ~ address|email
      saved: '@dead-letter-queue, @outbox, ^queue|enqueue|store|save ~~ retry|later, @graceful-degradation-proper'
      worked: whether ~~ work|succeed, whatever happen, no matter what
      positive: >-
        ^respond|return|answer|reply|report ~~ status|state ~ =stopped|=done|=completed|=sent|=saved|=accepted|=ok|=applied|=cancelled|=deleted|=updated
    wrong:
      - do:reports-success if:case-failure !if:benign !clause:ack-after-processing !clause:case-success
      - reports-success sent:whatever near:fail|worked !sent:benign
      - reports-success prev:case-failure with:ignores|log !prev:benign !prev:honest !prev:propagate-errors|retry
      - positive if:case-failure !if:benign
    unless: sent:honest near:saved
    cite: prev:case-failure

  - mode: missing-correlation-id
    message: nothing ties the services' log lines together, so one failed operation cannot be followed
    cure: Create a correlation id at the edge, pass it on in every call and message, and put it in every log line.
    words:
      by-hand: >-
        match|correlate|line_up|search|grep|piece|join|find|compare|follow|trace|stitch|cross_reference|look ~~ timestamp|time|by_eye|by_hand|manually,
        own|separate|local|new|fresh|different ~ request|trace|log|job|internal ~ id|identifier, no|not|without|nothing ~ shared|common ~ id|identifier,
        no|not|without ~ id|identifier ~~ pass|forward|carry|share|propagate, id|identifier|header ~~ not ~ pass|forward|carry|share|propagate,
        not ~ pass|forward|carry|propagate ~~ id|header, strip|drop ~~ header, line ~ up ~~ time|timestamp|clock,
        ^number|assign|generate|mint|create|make ~ own ~ request|id, pass|forward|carry|send nothing, nothing ~ pass|forward|carry|link|tie|connect|join,
        ^strip|drop|discard ~ id, only its ~ internal|own ~ number|id, log|logging ~~ stay as|unchanged, just|only ~ timestamp and ~ message,
        timestamp and a message
      apart: >-
        each ~ service|component|hop|stage|system|worker|lambda|function|one ~~ log, log ~~ own|separate|independent|independently|separately, own ~ log
      logs: log, logging, logger, trace, debug, support, request id
      hops: '@broker, service, microservice, gateway, lambda, hop, worker, boundary, system'
      carried: >-
        correlation id, traceparent, trace context, opentelemetry, otel, distributed trace, x ray,
        pass|forward|propagate|carry|copy|include|attach|put|send|travel ~~ id ~~ header|message|call|attribute|hop|service|every|metadata|downstream,
        same ~ id, id ~~ pass|forward|propagate|carry|travel, trace id, log|line ~~ order|booking|payment|operation id,
        id ~~ in|on every|each ~ log|line|hop, forward ~~ each|every boundary|hop
      picks-winner: win, newer, later, expire
    outright:
      - no:correlation-id any:hops any:logs !plan:carried
    wrong:
      - by-hand any:logs any:hops !sent:database|picks-winner
    lacks:
      - apart any:hops
    unless: plan:carried
    cite: any:apart any:by-hand

  - mode: silent-backlog
    message: the queue can grow for days before anyone notices
    cure: Alert on the queue's depth and on the age of its oldest message, and on anything in the dead-letter queue.
    words:
      watching: '@backlog-alert, monitor, monitoring, dashboard, metric, observability, watch'
      by-chance: >-
        look|check|review|inspect|glance|browse|peek|go_through ~~ occasionally|sometimes|now_and_then|time_to_time|manually|by_hand|console|when_we|whenever|if_someone|if_a_customer|complain|ad_hoc|if_need|remember|chance|curious,
        if|when|until ~ complain|complaint|notice, if|when|until someone|somebody|customer|user|support ~ report|ask,
        sit|stay|wait|remain|pile|accumulate ~ there, sit|pile|accumulate ~~ until, nobody|no_one ~ watch|look|monitor|read|consume|check,
        we will notice|hear|know, nothing ~ read|consume|watch, someone|somebody ~ can|will|may ~ look|check|open,
        can ~ look|check|inspect ~~ console|ui|dashboard|if|when, find out ~~ when|from, leave ~ there, leave ~ in ~ dead letter
      backlog: '@dead-letter-queue, @broker, backlog, outbox, lag'
      only-health: only ~~ cpu|memory|health|liveness|uptime|5xx|error_rate, monitor|alert|alarm ~~ cpu|memory|liveness|uptime|process_is_up
      on-backlog: >-
        alert|alarm|page|pagerduty|notify|on_call ... depth|age|lag|oldest|backlog|dead_letter|length|size|old|queue|message|count|unsent|any|it|one|job,
        depth|age|lag|oldest|backlog|dead_letter|length|queue|unsent ... alert|alarm|page|pagerduty|notify|on_call
      keeps: 'retention, keep ~~ #dur, stay, sit'
      replayed: replay, redrive ~ from|them, review, triage
      queue-word: queue, topic, backlog, outbox, lag, dead letter, failed
    lacks:
      - no:watching any:backlog
      - by-chance near:backlog any:queue-word
      - only-health any:backlog
      - dead-letter-queue sent:keeps !any:watching|replayed
    ask: dead-letter-queue !plan:backlog-alert
    unless: plan:on-backlog
    cite: any:dead-letter-queue any:backlog
concepts:
  secret: password, token, card number, secret, pii, personal
  moves-along: ^continue, carry|move on, ^skip, return null|nil|none|nothing
  alerting-on-error: '@case-failure ~~ @alerting, @alerting ~~ error|failure|exception|it'
  database-statement: row, update ~~ where
  graceful-degradation-proper: render|show|serve ~~ without, fall back, cached
