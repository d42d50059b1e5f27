# Signs that a missing dependency takes more down with it.
version: 1
signs:
  blocked-event-loop:
    at: >-
      @blocking, sleep, sync, requests library, jdbc, netty, thread sleep, std ~ fs|thread|net, =block|=blocks, jpa, hibernate, on the event loop
    given:
      - >-
        async def|handler|endpoint|route|view|function|consumer|coroutine, asyncio, fastapi, aiohttp, event loop, =node, nodejs, express, fastify,
        koa, nestjs, starlette, uvicorn, coroutine, tornado, sanic, async, quart, next js, tokio, netty, webflux, vert x, reactor, mono, ktor, actix,
        axum, deno
    strong: >-
      synchronous|synchronously|=blocking|sync && async|coroutine|event_loop|handler, time|thread sleep, requests get|post,
      read_file|write_file|exec|pbkdf2|hash|scrypt|spawn sync,
      directly|inline|straight ~~ in|inside|from ~ async|coroutine|handler && sync|=blocking|cpu|resize|hash|parse|render,
      directly ~~ on ~ netty|event_loop|reactor|executor_thread, on the event loop ~~ use|call|run|connect|read
    weak:
      - >-
        requests library|get|post|session, boto3, psycopg2, pymongo, smtplib, urllib, subprocess, pillow, pandas, sqlite3, pymysql, cpu bound|heavy,
        jdbc template, jpa, hibernate, std fs|thread, django orm, heavy ~ compute|computation|parse|regex, tight loop
    against: '@elsewhere, offline, device, two way'
    cures: >-
      @offload-blocking-work, spawn blocking, await ~~ async, non blocking, httpx, separate|child|worker process, off ~ thread|loop, queue ~ job,
      async ~ equivalent|counterpart|form|one, bounded elastic
    needs: 1

  lock-held-across-io:
    at: >-
      @row-lock, ^take|acquire|grab|obtain|get|hold ~ lock|mutex|mu, ^lock, mutex, synchronised, under|inside|within ~ lock, and unlock, with lock,
      =locked, lock is ~ =held|=taken|=acquired
    given:
      - '@other-party, download, upload'
    strong: >-
      lock|mutex|for_update ... await|call|fetch|post|request|ask|upload|download ~~ @other-party ... unlock|release|commit,
      still ~ hold|=locked|=held && @other-party,
      fetch|download|call|request|upload ... then|and ~~ unlock|release_the_lock|release_the_mutex|mutex_is_released,
      take|acquire|hold ~ lock|mutex ... write|send|call|post|fetch|read ~~ socket|tcp|network|http|api ... unlock|release,
      inside|within ~ it|block|lock ~~ fetch|call|post|request ~~ api|service,
      hold|keep|=held ~ lock|mutex|row ~~ while|during|across|throughout && @other-party, synchronised ... call|fetch|request ~~ api|service,
      @under-lock && call|fetch|upload|download|await
    weak:
      - '@other-party && take|slow|wait|timeout'
      - one|single|global ~ lock|mutex, every|all ~ request|handler|caller ~ take|need|acquire|use
    placed: is:in-lock next:do:outside-call
    against: '@by-design, @unknown-state, after ~ commit'
    cures: >-
      @short-critical-section, just long enough, then ~ lock|take_the_lock|acquire, unlock|release ~~ then ~ call|fetch|send|post|await,
      before ~ take|acquire|lock, copy|snapshot ~~ unlock|release, briefly, only to ~ swap|store|write|update, release ~ mutex|lock and
    needs: 3

  exit-on-request-error:
    at: >-
      log fatal|fatalf|fatalln, fatalf, process|os|sys|system exit, ^panic, abort,
      ^exit|terminate|kill|crash|stop|shut_down ~ process|server|service, shut itself down, unwrap, expect, assert, must compile
    given:
      - >-
        request, handler, message, endpoint, server, consumer, webhook, connection, route, method, packet, daemon, service, api, get /, post /,
        incoming, frame, player, client, user, event, job
    strong: >-
      @mishap ... log_fatal|fatalf|os_exit|process_exit|sys_exit|system_exit|panic,
      log_fatal|fatalf|os_exit|process_exit|sys_exit|system_exit|panic ~~ if|on|when ~~ @mishap,
      supervisor|kubernetes|systemd|pm2|orchestrator ~~ restart|bring && exit|crash|die|panic,
      @mishap && log_fatal|fatalf|os_exit|process_exit|sys_exit|system_exit|panic, trigger|call|cause abort,
      @mishap ~~ exit|kill|terminate|crash|abort|stop|shut_down ~ process|server|service|pod|container,
      unwrap && only_ever|always|never|good_value|trusted|valid
    weak:
      - panic = abort, panic ~ abort
    against: start up, boot, at start|launch, on start|launch, sigterm, sigint, migration, nightly, cron, command line, cli ~ exit|print, version
    cures: >-
      @recovers, keep|continue|carry_on|go_on ~ serve|run|consume, only ~ that|the ~ request|connection|message, process ~ stay|keep|live,
      return|respond|answer|reply ~ 400|422|500|4xx
    stated: true
    needs: 1

  hard-optional-dependency:
    at: '@optional, promise all !settled, @sinks, if ~~ error|fail ~~ reject, await, any exception|error|failure'
    given:
      - >-
        @optional, extra, secondary, enrich, decoration, thumbnail, suggestion, prefill, always ~ type|enter|do ~ own|by_hand,
        log ~ appender|shipper|vendor, count, metric, telemetry, third party ~ widget|service
      - '@other-party, @http, @optional ~ call|tool|platform, await'
    strong: >-
      error|fail|reject|500 ~ if|when ~ either|any|it|that|one !step|of,
      @mishap ... whole|entire ~ request|page|checkout|order|sign_up|signup|response|login ~ fail|error|abort,
      @mishap ... fail|abort|reject|block|roll_back the ~ request|page|checkout|order|sign_up|signup|login|purchase|booking|registration,
      must ~ succeed|respond|answer|return ~ before, only ~ after|once|if ~~ all|both ~ succeed|return|respond,
      @mishap ... upload|order|request|post|sign_up|signup|booking|payment|login is =rejected|=refused|=aborted|=blocked,
      only when|if|once ~~ come back && @mishap, either|any of|one ~~ fail|reject|error|throw ~~ whole|page|request|checkout|500|error,
      raise|throw|fail|error|500 if ~~ can not ~ get|reach|load|fetch, refuse|fail to start ~~ @optional,
      readiness ~ check|probe ~ call|include|require ~ @optional
    weak:
      - >-
        nice to have, non essential|critical, not essential|critical|needed|required, cosmetic, decorative, purely,
        only ~ marketing|analytic|informational, minor, small ~ upsell|extra, analytic, mixpanel, segment, mailchimp, newsletter, recommendation,
        marketing, promotional, =reviews, tracking pixel, avatar, weather, loyalty, upsell, crm, suggestion, can always, experiment, variant,
        feature flag, optional ~ service|call|dependency|feature|step, frill, extra, bonus, not important|vital, unimportant, low value
      - >-
        @inline, promise all !settled, same try, error page, propagate, @mishap ... return|show|respond ~ error|500|503|502,
        can not ~ log_in|sign_in|check_out|order|book, not proceed|continue ~~ unless|until, before ~ issue|respond|return|render|confirm,
        same request, bubble, any|an exception|error|failure ~ become|turn|result|produce|give ~~ 500|502|503|error,
        await ~~ along|together|alongside, request|page ~ fail if, return ~ 500|502|503 ~~ when|if
    against: '@blob-write, @webhook, delete ~ object'
    cures: >-
      @graceful-degradation, separately, hide, lazily, after ~ respond|response|commit, @durable-queue, background, asynchronously, @circuit-breaker,
      ignore|swallow|log ~~ continue|carry_on, without it|them
    needs: 2

  cache-stampede:
    at: miss, expire, @refills, ttl, not find, @kv-store, cache
    given:
      - 'cache, @kv-store, ttl, keep ~~ for #dur'
      - >-
        @busy, #num ~ rps|qps, thousand, every visitor|page|request, #num =pods|=servers|=instances, every request, #num ~ a|per second|minute,
        every page view|load, all ~ user|visitor|player|client
    strong: >-
      miss|expire|absent|missing|empty|gone ~~ run|recompute|rebuild|query|regenerate|compute|call|build|fetch && each|every|all|any|whoever|whichever,
      each|every|all|any ~ request|box|pod|instance|server|caller|worker ~~ recompute|rebuild|regenerate|run_the_query,
      all ~~ expire ~~ same|together|once, expire ~~ at midnight|noon, let ~~ miss ~~ fill|rebuild|recompute,
      @neg ~ coordination|coordinate|coalesce, whoever ~~ nil|null|none|miss|nothing ~~ build|compute|rebuild|run,
      flush|clear|purge ~ whole|entire|all ~ cache && deploy|publish|edit|release|peak, same ttl ~~ all|every, all|every ~~ same ttl
    weak:
      - >-
        query|compute|build|aggregation|render|ranking|report|call|it ~ take|is|cost ~ #dur, expensive, heavy, slow, costly, #dur query|aggregation
      - >-
        miss|expire|absent|otherwise ~~ run|recompute|rebuild|query|regenerate|compute|call|build, cache aside,
        missing|gone|expire|run_out ~~ call|fetch|work_out|load|afresh, =recomputed, read through, request ~ miss ~ fill,
        not_find|not_there|not_cached|absent|missing|nil|cold ~~ run|recompute|rebuild|query|regenerate|compute|call|build|fetch|load|render,
        put|write|set ~ result|it ~ back
      - '@busy'
    against: per user|session, lru, maxsize
    cures: >-
      @single-flight, everyone|others|rest ~~ wait|stale|previous|last|old, last good, refresh ~~ timer|schedule|background|job,
      job|cron|worker ~~ refresh|rebuild|recompute|write, never expire, share ~~ promise|result|future, xfetch, soft ttl|expire,
      one caller|request|worker, whoever|one|first ~ win|acquire, whoever|one|first ~ get|take ~ lock|lease|key,
      background ~~ rebuild|refresh|recompute, only read
    needs: 2

  cascading-failure:
    at: '@calls, call, thread, pool, queue, job, inline'
    given:
      - '@other-party, wait for, query, search, call'
      - '@slow, @hangs, outage, =down, struggle, #dur timeout, breaker, bulkhead'
    strong: >-
      same|shared|common|one|single ~ pool|thread|worker|executor && other|every|all|rest|everything|also, tie up, occupy|hold|block ~ thread|worker,
      @neg ~ breaker|bulkhead|isolation|isolate, keep ~ call|send|try ~~ even|regardless|while|during, each|every request ~~ wait ~~ full|whole,
      no limit ~~ how many ~~ wait|call, thread|worker ~ also ~ send|serve|handle|run|process,
      no ~ limit|cap|bound ~~ concurrent|concurrency|in_flight ~~ call, same ~ connection pool ~~ as|rest|other, keep ~ send|call ~~ however many
    weak:
      - >-
        #num ~ thread|worker|connection, thread|worker pool, request thread, gunicorn, tomcat, puma, common|shared|main ~ request|worker|thread pool
      - synchronous, synchronously, inline, =blocking
      - 'wait ~~ up_to|as_long_as ~ #dur, raise|increase|lengthen ~ timeout'
      - '@slow, @hangs, outage, struggle'
    cures: >-
      @circuit-breaker, @bulkhead, semaphore, at most #num, cap|limit ~~ concurrent|concurrency|in_flight, dedicated, trip, off ~ request path,
      background, stop call, own ~ #num ~ thread|worker|connection, confine, when|if ~ full ~~ refuse|reject|fail, separate process|queue|deployment,
      pause ~~ while
    needs: 2

  single-point-of-failure:
    at: >-
      @alone, replicas 1, one|single ~ box|machine|vm|server|node|host|instance|broker|zone|rack|copy, single|one vps|droplet|container|pod|process
    strong: >-
      @neg ~ standby|replica|redundancy|fail_over|backup_instance|second_instance|spare|second_node|ha, single az|zone|node,
      everything|all|every ~~ through|on|via ~ one|single ~ box|machine|vm|server|node|host|instance|broker|gateway|proxy,
      if it ~ down|die|fail ~~ rebuild|restore|restart ~~ ami|backup|by_hand|manually|snapshot,
      second ~ machine|server|node|instance ~ not ~ justify|need|worth|necessary, =replicas|replica_count|desired_count|min_instances 1|one,
      =replicas|replica_count|desired_count|min_instances =|to|of|at 1|one, one|single ~ availability zone,
      restore ~ from ~ backup|snapshot ~~ if|when ~~ die|fail|lose|=down && must|every|all|critical,
      one|single ~ haproxy|nginx|load_balancer|proxy|gateway|nat ~~ in front
    weak:
      - >-
        @vital, no downtime, nobody can, =down ~~ nobody|nothing|stop|can_not, promise ~~ uptime|available, can not ~~ when ~~ unavailable|=down,
        can not ~~ while ~~ =down|unavailable|offline
      - >-
        one|single ~ box|machine|vm|server|node|host|instance|broker|ec2|droplet, big|beefy|large enough,
        single|one container|pod|process|replica|vps|copy
    against: >-
      @any-lock, cli, desktop, @in-transaction, one off, staging, development, @downtime-ok, shard, partition, cron, client|axios|logger instance,
      background queue|thread
    cures: >-
      replicas ~ #num ~~ zone|spread|across|behind, spread ~~ zone|host|node|rack|region, behind ~ load_balancer|lb && #num, at least two|2|three|3,
      second ~ box|machine|copy|unit|site, take over, managed ~~ multi, fail over, standby, multi az|zone|region|node, sentinel, redundant,
      highly available, hot spare, active passive|active, two|three|2|3|several|second ~ instance|node|host|server|gateway|vm|replica
    stated: true
    needs: 2
