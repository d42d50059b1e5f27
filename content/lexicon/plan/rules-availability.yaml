# What if a dependency is gone?
version: 1
rules:
  - mode: blocked-event-loop
    message: while this blocks, the event loop serves no other request
    cure: Use an async client, or move the blocking work to a worker thread.
    words:
      blocking: >-
        =requests get|post|put|library|session|call|package, with|use|via|through =requests, time sleep,
        sync client|driver|call|api|version|session|sdk|function|io|read|write|http, synchronous, synchronously, =blocking, psycopg2, boto3, smtplib,
        urllib, urlopen, pymongo, subprocess run|call|check_output, busy wait|loop, pymysql, sqlite3, cpu bound|heavy|intensive, pillow, pandas,
        bcrypt hashpw|checkpw, exec|read_file|write_file|spawn|pbkdf2|scrypt|hash|gzip|compare sync, non async, ordinary|plain|regular ~ requests,
        thread sleep, zipfile, reportlab, weasyprint, opencv
      evented: >-
        async def|handler|endpoint|route|view|function|consumer|coroutine, asyncio, fastapi, aiohttp, event loop, node, nodejs, express, fastify, koa,
        nestjs, starlette, uvicorn, coroutine, tornado, sanic, async, quart, next js
      elsewhere: at|on|during start_up|boot|build, celery, script, cli, replication, standby
    wrong:
      - blocking any:evented !sent:elsewhere
    unless: sent:offload-blocking-work after:offload-blocking-work
    cite: any:evented

  - mode: lock-held-across-io
    message: everyone who needs the lock waits for as long as the remote call takes
    cure: Make the remote call outside the lock, and take the lock only for the short local update.
    words:
      remote-io: >-
        @outside-call, @blob-write, @blob-read, ^download|upload, ^call|fetch|request|ask|query|send|post|wait_for ~~ @remote|http|token|rate|quote,
        ^download
      by-design: skip locked, advisory, lease, @distributed-lock, single flight
      single-flight-said: one request, one caller
    wrong:
      - do:remote-io is:in-lock !any:by-design
      - do:remote-io sent:under-lock !any:by-design
    unless: sent:short-critical-section any:single-flight-said
    cite: before:lock|row-lock

  - mode: exit-on-request-error
    message: one bad request or message ends the process and everything else that it was doing
    cure: Return an error for that one request, log it, and keep serving.
    words:
      dies: >-
        process|os|sys|system exit, log fatal|fatalf|fatalln|panic, fatalf, ^exit ~ process|with|code|1|status, ^panic,
        ^terminate|kill|crash|abort|stop|shut_down|end|bring_down|take_down ~ process|server|service|app|pod|container|program|daemon,
        process|server|service|pod|container ~ exit|terminate|abort, let it crash|die, ^exit 1|2, logger fatal, system exit,
        process|server|service|app ~ exit, trigger|call|cause abort|exit|panic, assert ~~ crash|abort
      at-start: >-
        start up, boot, at start|launch, on start|launch, config, env, environment, sigterm, sigint, shut down, cli, script, another ~ hold, lock,
        migration, lease, before ~ listen|serve, command line, ci, build
      bad: >-
        @case-failure, @fail, invalid, malformed, bad, missing, unknown, unexpected, if, when, unless, wrong, impossible, corrupt, truncated, oversized
      serves: >-
        get /, post /, put /, server, the|a|our ~ =service, daemon, listener, receive, request, handler, endpoint, route, controller, middleware, grpc,
        rpc, method, api
      tool-run: nightly, cron, ^parse ~ argument, standard output, command line
    wrong:
      - dies sent:bad !sent:at-start !before:tool-run any:handles-messages|serves
    unless: sent:recovers
    cite: prev:case-failure

  - mode: hard-optional-dependency
    message: when this non-essential dependency is down, the main operation fails with it
    cure: Give the optional call a short timeout, and on any error log it and continue without it.
    words:
      optional: >-
        recommendation, suggestion, analytic, tracking ~ event|pixel|call, telemetry, marketing, newsletter, crm, mailchimp, hubspot, segment, mixpanel,
        amplitude, avatar, gravatar, banner, upsell, ad, advert, =reviews, =rating, =ratings, weather, personalisation, related ~ product|item|article, loyalty,
        badge, enrichment, clearbit, slack, welcome email, widget, optional, nice to have, non essential|critical, not essential|critical, cosmetic,
        decorative, geolocation, geo ip, preview, trending, social, survey, promo, trivia, carousel, cross sell, also buy|like, =points, referral,
        feedback, statistic, tracker, pixel, chat, forecast, garnish, minor, nicety, estimate, promotional, promotion, a b test, experiment
      sinks: >-
        error page, ^return|respond|answer|show|give ~ 500|502|503|5xx|error,
        ^fail|abort|reject|block|stop|roll_back ~ whole|entire|request|page|checkout|order|signup|sign_up|login|registration|purchase|booking|transaction,
        request|page|checkout|order|signup|sign_up|login|registration|purchase|booking ~ fail|abort|error|roll_back|reject, propagate, bubble, ^roll back,
        all ~ must succeed, only ~ if|after|once|when ~~ succeed|respond|return|all, promise all !settled, 500, try again, whole ~ fail|error,
        fail with it, take ~ down with, =fails|=errors too, no ~ order|booking|signup ~ without, refuse ~ order|booking|login|sale,
        can not ~ log_in|sign_in|check_out|order|book|buy|pay|register|sign_up|continue|proceed|load|see,
        not proceed|continue|go_ahead ~~ unless|until|without
      inline: synchronously, inline, before ~ respond|return|render|confirm|complete, must succeed, ^wait for, required
      own-row: row, table
      outside: tool, @remote, @http
      depends-on: unless, until, without
    wrong:
      - optional sent:sinks sent:fail|http|inline|spawn any:outside|inline|spawn !sent:own-row
      - case-failure sent:sinks prev:optional with:outside !sent:op-insert !sent:database
      - optional sent:inline sent:http|remote
      - sinks near:optional sent:depends-on !sent:own-row
    lacks:
      - optional near:no:graceful-degradation near:outside
    unless: plan:graceful-degradation sent:durable-queue plan:circuit-breaker sent:goes-on
    cite: near:sinks near:optional

  - mode: cache-stampede
    message: when the hot entry expires, every waiting request recomputes it at once
    cure: Let only one request rebuild the entry (single flight) while the others get the previous copy.
    words:
      refills: >-
        on|after|upon a? cache? miss, cache miss, otherwise|else ~~ compute|run|call|query|build|rebuild|recompute|fetch|load|regenerate,
        if|when|once|after ~~ missing|absent|expire|empty|gone|not_there|not_found|miss|lapse|not_cached, whoever|whichever|any|every|each ~~ miss|find,
        cache aside, read through, get or set, when ~ run out, after ~ expire, anyone|everyone ~~ miss|find,
        cache fetch|remember|get_or_set|wrap|get_or_create, cacheable, unstable cache, cache page, on|at|upon expire,
        each|every ~~ afresh|from_scratch|anew
      cached: 'cache, @kv-store, ttl, ^keep ~~ for #dur'
      flushes: ^flush|clear|purge|invalidate|wipe ~ whole|entire|all|every, all ~~ expire ~~ same|once|together|midnight
    lacks:
      - refills any:cached any:busy
      - refills any:cached any:no:single-flight
      - flushes any:cached any:busy
    ask: refills any:cached any:busy
    unless: plan:single-flight
    cite: any:fact-retention any:flushes

  - mode: cascading-failure
    message: when the dependency slows down, calls to it use up the shared workers and unrelated requests fail too
    cure: Put the dependency behind a circuit breaker and give it its own small pool, with a short timeout.
    words:
      shared: >-
        same|shared|common|main|single|one|existing|general ~ pool|worker|thread|executor, share ~~ pool|worker|thread, request thread|worker,
        gunicorn|tomcat|puma|uwsgi|unicorn|fpm|web|sync ~ worker|thread, #num ~ thread|worker ~~ all|every|also|other|serve, also serve|handle,
        serve all|every, hold|tie_up|occupy|block ~ thread|worker, #num ~ thread|worker, thread|worker|connection pool ~~ also|other|every|all|rest,
        rest of the ~ site|app|api, everything else, alongside
      calls: '@http, @payment, ^call ~~ @remote, synchronous|synchronously|inline ~ call|request'
      persists: keep ~ call|send|try ~~ even|regardless|while|during, every request ~~ still|even|regardless, however slow
    lacks:
      - calls any:shared any:slow !any:broker
      - calls any:no:circuit-breaker|bulkhead
      - calls any:persists any:slow|fail
      - calls any:slow is:long-timeout !any:broker|schedule any:request-path
    ask: do:http any:slow any:request-path
    unless: plan:circuit-breaker plan:bulkhead plan:bounded-concurrency-proper
    cite: any:shared any:no:circuit-breaker|bulkhead

  - mode: single-point-of-failure
    message: when this one instance stops, everything that depends on it stops
    cure: Run a standby in another zone with automatic failover, and rehearse it.
    words:
      alone: >-
        @one-instance, single|one|lone|sole @product|gateway|node|instance, single|one|lone|sole ~ @database|redis|kafka|rabbitmq|mosquitto|gateway|proxy|nginx|haproxy|load_balancer|az|zone|primary|ec2|droplet|vps|nat, standalone,
        replica|replicas|count ~ 1|one, replication factor ~ 1|one, 1 replica|instance|node|pod, same ~ box|vm|machine|host|server,
        one|single ~ broker|redis|@database|controller|router|relay|switch|appliance|copy, only ~ instance|node|server|copy
      vital: >-
        every|all ~ request|login|traffic|service|call|payment|checkout|session|order|user|store|api|sign_in|site,
        must ~ stay|remain|is ~ up|available|online|reachable, 24 7, around the clock, uptime, sla, slo, 99.9|99.95|99.99, availability, critical, outage,
        downtime, can not ~ down|without, depend on, go through, always ~ up|available|on, nobody can, nothing work, at all times, stop|halt ~~ without,
        without ~~ stop|can_not|no, no ~ can ~ without, never ~ down, must ~ keep ~ work|run|sell|trade, whole ~ site|company|business|estate|fleet,
        every|all ~ till|shop|branch|terminal|gate|door|customer|device, at all hours, must ~ get through|work|arrive|reach, day and night, life safety,
        any hour, round the clock, if|when ~~ is off|down ~~ nobody|no_one|nothing|can_not, nobody get
      job: '@schedule, @any-lock, cli, desktop, @in-transaction, one off, staging, development'
    outright:
      - alone sent:no:failover !sent:failover !after:failover !any:downtime-ok
    lacks:
      - alone any:vital !sent:job
      - alone any:no:failover
      - no:failover any:vital
    unless: plan:failover any:downtime-ok
    cite: any:no:failover any:vital
concepts:
  recovers: recover, recovery middleware
  bounded-concurrency-proper: 'semaphore, at most #num ~ concurrent|in_flight|call'
  downtime-ok: downtime|outage ~~ acceptable|fine|tolerable|ok, internal tool, can is down, local development, for laptop|development|demo only
