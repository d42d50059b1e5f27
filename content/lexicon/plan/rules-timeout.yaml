# What if the answer never comes?
version: 1
rules:
  - mode: missing-timeout
    message: if the other side stops answering, this call waits for ever and holds its worker
    cure: Give the call an explicit timeout that is shorter than its caller's.
    words:
      patient: >-
        wait|block|take ~~ as_long_as|however_long|indefinitely|forever, however long, as long as it take|need,
        wait|block until ~~ answer|respond|reply|return|come_back|arrive, timeout ~ none|null|nil|0|zero|infinite|infinity,
        no ~ limit|bound|cap ~~ long|wait|time|duration, let it take|run, wait for ~~ whenever, no time limit, hang|block ~ until, happy to wait,
        no matter how long
      unbounded-client: >-
        requests get|post|put|delete|patch|session|library, http get|post|default_client|client, default client, urlopen, urllib, axios, smtplib,
        net dial, socket, fetch, grpc, requests
      call: '@outside-call, @unbounded-client, call, request, query, client, @remote'
      bare-call: >-
        =requests get|post|put|delete|patch, http get|post|default_client, urlopen, default client, smtplib, net dial, http client ~ zero|empty,
        rest template, net http get|post|start, web client create, http url connection, httpurlconnection
      switched-off: timeout ~ none|null|nil|0|zero|infinite|infinity|=disabled
      answer-word: no answer|reply|response
      replies: reply, answer, respond
      span: 'in|within #dur'
      when-word: if, when, unless
      timeout-word: timeout, deadline, time limit|box, abort signal|controller
    outright:
      - no:timeout-word any:call !sent:case-failure|when-word !plan:explicit-timeout !sent:kv-store|any-lock|cache-invalidation !sent:polls|retry|answer-word
      - switched-off !other:explicit-timeout
    wrong:
      - no:explicit-timeout any:call !sent:case-failure|when-word|kv-store|any-lock|cache-invalidation|polls|retry|answer-word|replies|span
      - patient any:call !sent:polls|retry|answer-word
    lacks:
      - unbounded-client sent:at-default !sent:polls
      - do:http sent:at-default any:slow
      - do:http near:hangs
      - do:http sent:at-default any:request-path
      - bare-call !sent:polls !is:cosmetic
    ask: do:http|payment
    unless: plan:explicit-timeout
    cite: near:do:outside-call near:unbounded-client

  - mode: ambiguous-outcome
    message: a timeout does not say that the call failed, so acting as if it had can pay or send twice
    cure: On a timeout, mark the attempt unknown and look up its real outcome by its reference before doing anything else.
    words:
      as-failed: >-
        @marks-failed, @saga,
        another|other|second|backup|secondary|different|next|alternative|alternate ~ provider|gateway|card|processor|acquirer|bank|carrier|vendor|method|psp|supplier|route|rail,
        fall back, fail over, ^release|restore|cancel|unlock|free, same as a ~ decline|failure|rejection, as a ~ decline|failure|rejection,
        ^ask|tell|prompt|invite|let ~~ pay|try|submit|order ~ again, new ~ attempt|payment|payout|transfer|order, ^give|put|hand|credit ~~ back,
        ^treat ~~ like|as, ^re enable|open, ^try|use|send ~~ another|other|next|second, not ~ go_through|happen, mean ~~ fail|decline,
        mean ~ not go|happen|work|send, ^take|read|count ~ as a|an ~ no|refusal, another ~ airline|company|one,
        ^buy|book|order|pay ~~ another|elsewhere|other, ^show|report|display ~ as ~ not|=failed
      mutation: >-
        @payment, @money, @payment-provider, ^book|reserve|submit|place|create|order|send|post|issue|buy|purchase,
        ^ask ~~ to ~ issue|book|pay|send|create
      stops-work: ^cancel ~ task|work|job|query|it|future|context, ^cancel ~ the ~ run|call|request|statement, ^cancel ~ statement
      unchanged: stay|remain|leave as it|they is
      infers: mean, count as, treat, assume, is a failure, =equals, same ~ branch|way|path|handler|as, alike, like, too, as well
    wrong:
      - case-timeout sent:as-failed any:mutation !sent:graceful-read|stops-work|unchanged
      - timed-out sent:marks-failed|saga sent:case-failure|infers|fail any:mutation !clause:fact-timeout !sent:unchanged|stops-work
      - timed-out sent:as-failed sent:infers any:mutation !sent:graceful-read|stops-work
    ask: do:payment any:explicit-timeout !any:case-timeout
    unless: sent:unknown-state next:unknown-state sent:reconciliation
    cite: before:do:outside-call

  - mode: dropped-deadline
    message: the caller's deadline stops here, so the work goes on after the caller has gone
    cure: Pass the caller's context or abort signal to every call made for it.
    words:
      fresh: >-
        context background|todo, background context|ctx, fresh|new|own|empty|detached|blank|separate ~ context|ctx, without cancel,
        http get|post|new_request !with, not ~ take|accept|need|get|receive|pass|forward|use|thread|hand|wire|give ~~ context|ctx|signal|deadline,
        no|without ~ ctx|context|signal, context|ctx|signal|deadline ~~ not ~ pass|forward|thread|propagate|use|hand|wire,
        context|ctx|signal ~ stay|stop|end|unused, ignore|drop|discard the|its|that? context|ctx|signal|deadline, non context, context free|less,
        leave ~ signal|ctx|context ~ out|off|behind, context|ctx|signal ~ go no further, plain ~ query|exec|fetch, cancellation token none,
        default cancellation token
      handed: >-
        ctx, r context, request|caller|incoming|parent|handler|grpc ~ context, abort signal|controller, signal, deadline, cancellation,
        context background|todo|context, context ~~ cancel|timeout
      on-purpose: audit, clean up, must ~ finish|complete|outlive|survive, outlive, shut down, on purpose, deliberately
      takes: signal|ctx|context|token parameter|argument|param, accept|take|receive|is_handed|is_given ~ signal|ctx|context|cancellation_token
      passes: signal, ctx, context, token, deadline
      no-context-call: database|conn|pool query|exec|query_row !context|ctx
    outright:
      - fresh any:handed !sent:on-purpose|deadline-propagation !after:deadline-propagation !is:cosmetic
    wrong:
      - no:deadline-propagation any:handed
    lacks:
      - do:http prev:takes !passes !after:passes !any:deadline-propagation
      - no-context-call before:handed !passes
    unless: sent:deadline-propagation
    cite: near:do:http|db-read before:handed

  - mode: unbounded-poll
    message: if the remote state never changes, this loop never ends
    cure: Stop polling at an overall deadline, and report that the wait timed out.
    words:
      till: >-
        until, till, as long as, while ~~ =pending|=running|=processing|not|still|in_progress, @forever, only exit|way_out,
        exit|end|stop|break ~ only? when|once|on, while ~ status|state|done|ready|finished|complete, only when, no other exit,
        still ~ =queued|=running|=pending|=processing, if ~ still, go round again, ^wait for ~~ to become|reach|turn|change|finish|complete
      bounded: >-
        deadline, give up, overall|total ~ timeout|budget|limit|wait|cap, at_most|up_to|max|no_more_than|no_longer_than|cap ~ #dur|#num, after #dur|#num,
        max attempt|poll|wait|try, time out, time budget|limit, or ~ #dur ~ pass|elapse, or until|for ~ #dur, #dur ~ elapse|pass|cap|limit|ceiling|gone_by|is_up,
        #num attempts|polls|tries|times|checks, cancel, within #dur, for #dur, up to #num, bail ~~ after #dur
      in-doubt: unknown
    outright:
      - polls near:till near:no:timeout-budget|explicit-timeout|retry-budget !plan:bounded
    lacks:
      - polls sent:till !sent:receive|shutdown-signal|outbox|keyset-pagination
      - polls next:till with:state-word !sent:receive|shutdown-signal|outbox|keyset-pagination
    unless: near:bounded after:bounded sent:in-doubt
    cite: near:till

  - mode: abandoned-work
    message: the timeout ends only the waiting, and the work goes on to change things after it was reported as failed
    cure: When the time is up, cancel the work itself and wait for it to stop before reporting anything.
    words:
      race: >-
        promise race, ^race, future ~ result|get, result|get|join timeout, select ~~ time after, time after, stop wait, shield, p timeout,
        timer win|fire, whichever ~~ first, timeout handler|wrapper|middleware, give up waiting, asyncio wait !for, race ~~ timer|timeout|#dur,
        against ~ timer, task when any, complete on timeout, or timeout, timeout timeout, executor ~~ timeout, ^join ~ thread ~ #dur
      runs-on: >-
        leave|let ~~ run|running|finish|continue|carry_on|complete|going, keep|carry|go|continue ~ running|going|on ~~ background|thread|own,
        still running, run on, not ~ cancel|abort|stop|kill|interrupt, without ~ cancel|abort|stop|kill, nothing ~ cancel|abort|stop, abandon,
        in the background, left alone, carry|go|run|keep on|going ~~ behind|regardless|anyway|unobserved,
        =finishes|=completes ~~ own|anyway|later|background, walk away, no longer wait, stop listening, forget ~ it|about, leave ~~ own device,
        leave ~ to itself, complete|finish|run|commit|go_through ~ even after, not ~ take|use|check ~ context|ctx|signal
      limit: '@timed-out, @fact-timeout, timer, #dur, deadline'
    outright:
      - runs-on sent:case-timeout|race !plan:cancellation|unknown-state !sent:shutdown-signal|reports-pending
    wrong:
      - race near:limit
      - no:cancellation near:timed-out|race
    unless: plan:cancellation plan:unknown-state any:reports-pending
    cite: any:runs-on any:case-timeout any:race

  - mode: timeout-inversion
    message: the inner work may take longer than the outer limit allows, so the outer layer gives up or redelivers while it still runs
    cure: Keep every inner timeout, times its attempts, below the outer limit, and extend the lease with a heartbeat while long work runs.
    words:
      longer: inner|downstream ~ timeout ~ longer|greater|exceed|more, longer|greater|more than ~ visibility|gateway|caller|load_balancer ~ timeout
    wrong:
      - fact-visibility is:outlasts-visibility
      - fact-timeout|fact-work is:outlasts-caller
      - longer
    ask: fact-visibility !any:fact-work
    unless: plan:heartbeat
    cite: any:fact-attempts any:fact-work
concepts:
  polls: >-
    poll, ^check|ask|query|call|get|fetch|request|hit|read ~~ every #dur|second|minute|few, every #dur ~~ check|ask|query|call|get|fetch|status,
    loop ~~ status|state|sleep, sleep ~~ check|ask|again|repeat, keep check|ask|query|call, ^wait until|for ~~ status|state|ready|become, re check,
    recheck, check|ask ~ again, ^check|ask|query|refresh|look ... every #dur, every #dur ... until, ^loop|spin ~~ until, ^wait ~~ between check,
    while ~ status|state|done|ready|finished|complete, sleep ~~ refetch|reload|poll|query|request, refetch ~ every #dur, keep ask|check|query|poll,
    ^re read|query|fetch ~~ interval|every, ^read|check|query ~~ at #dur interval, if ~ still ~~ sleep|wait, ^sleep|wait ~~ go round|again,
    ^check|poll|look every #dur, =checking every
  state-word: status, state, ready, done, complete, finish, succeed, available, active
  hangs: >-
    hang, =stalls|=stalled, can|may stall, freeze, never answer|respond|reply|return, stop respond|answer, unresponsive, connection ~ open ~~ minute|hour|forever, black hole,
    go silent|quiet
  graceful-read: cache, cached, default, placeholder, estimate, flat rate
  reports-pending: '202, job id, status url|endpoint|page, still working|processing'
  shutdown-signal: >-
    sigterm, sigint, sigkill, shut down, termination, terminate, deploy, redeploy, rollout, scale in|down, restart, preempt,
    spot ~ interruption|reclaim, to release
  overall: overall, total, in all, altogether, across ~ attempt|retry, including ~ retry, whole, budget, deadline
  outer-layer: >-
    gateway, load balancer, alb, elb, nginx, ingress, proxy, caller, browser, front end, frontend, mobile, app ~ wait|give_up|time_out|timeout|abort,
    edge, cloudflare, cloudfront, heroku, router, envoy, haproxy, lambda, function timeout, bff, overall, whole|entire|total ~ request|handler,
    client|app|page|device|phone ~ wait|give_up|abort|time_out|abandon, request|handler|endpoint|job|task deadline|budget|time_limit, gunicorn, sender,
    expect ~ answer|reply|response, terminal, kiosk, till, upstream
