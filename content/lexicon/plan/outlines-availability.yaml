# What if a dependency is gone? The ideas that meet in each fault and cure.
version: 1
outlines:
  blocked-event-loop:
    setting: >-
      async asyncio fastapi aiohttp event_loop node nodejs express fastify koa nestjs starlette uvicorn coroutine tornado sanic quart tokio netty
      webflux vert_x reactor ktor actix axum deno bun suspend
    gaps:
      - >-
        synchronous synchronously =blocking sync & (by) call client driver library sdk io read write function version api method request query file
        & (near) async coroutine handler route endpoint view event_loop request & (any,lacks) replication standby offline celery
      - >-
        time|thread_sleep =requests_get|post|put|library|session psycopg2 boto3 smtplib urllib urlopen pymongo pymysql sqlite3
        subprocess_run|call|check jdbc hibernate jpa std_fs|thread read|write_file_sync
        exec|spawn|pbkdf2|scrypt|hash|compare|gzip|deflate|readdir|stat|unzip|query_sync pillow pandas bcrypt_hashpw|checkpw reportlab weasyprint
        opencv paramiko ftplib ldap3 pyodbc rest_template run_blocking ^block zipfile shutil
        & (near) async coroutine handler route endpoint view event_loop request middleware resolver & (step,lacks) start_up boot celery script cli
      - cpu block hold occupy tie_up & (by) bound heavy intensive loop thread & (near) async coroutine event_loop inline directly main_thread
      - on in & (by) event_loop reactor_thread loop_thread main_thread & call connect read run parse compute sleep query hash
      - exec_sync spawn_sync execsync & (any) route handler request
      - >-
        regex parse resize hash compress render loop & (step) $duration & (step) cpu synchronously inline directly
        & (near) handler route request event_loop
    cures:
      - >-
        @offload-blocking-work spawn|execute_blocking non_blocking httpx bounded_elastic dispatchers_io offload executor worker_thread|process|pool
        r2dbc
      - async asynchronous awaitable promise & (by) one client driver version variant equivalent counterpart form api library
      - queue enqueue & job worker

  lock-held-across-io:
    setting: $lock
    faults:
      - >-
        hold =held keep under inside within still while & (by) lock mutex =locked synchronise critical_section
        & call fetch post ^request ask upload download send await wait & $remote $duration
        & (any,lacks) skip_locked advisory lease @distributed-lock single_flight & (lacks) after release outside
      - >-
        with & (on) =locked =held & (lacks) nothing no & call fetch post ^request ask upload download send await & $remote $duration
        & (any,lacks) skip_locked advisory lease
    gaps:
      - >-
        @outside-call call fetch post request ask upload download send & $remote & (in-lock)
        & (any,lacks) skip_locked advisory lease @distributed-lock single_flight
      - >-
        call fetch post request ask upload download send write & (step) $remote & (before) mutex synchronise for_update ^lock @lock mu
        & (after) unlock release commit return & (before,lacks) unlock release commit
        & (any,lacks) skip_locked advisory lease @distributed-lock single_flight
      - await & (step) $remote & (step) ^lock & (after) drop_the_guard unlock release & (step,lacks) first then_lock
      - >-
        ^get ^fetch ^call ^ask ^request & (step) $remote & (step) while_we|it_have|hold meanwhile & (prev) for_update $lock
        & (any,lacks) skip_locked advisory lease
    cures:
      - '@short-critical-section'
      - >-
        outside before after & (by) lock mutex unlock release acquire take & (lacks,in-lock) & (before,lacks) ^lock
        & call fetch post request upload download send
      - unlock release commit & (after) call fetch post request upload download send write & (before,lacks) @outside-call download upload
      - call fetch request download await & (after) ^take ^acquire ^lock & (before,lacks) ^take ^acquire ^lock synchronise for_update

  exit-on-request-error:
    setting: request handler message endpoint server consumer webhook connection route packet daemon service api frame client grpc rpc method
    faults:
      - >-
        log_fatal|fatalf|fatalln|panic fatalf fatal process|os|sys|system_exit ^panic unwrap exit_1|2 trigger|call|cause_abort
        & (step) $failure $bad-input if when impossible & (step,lacks) start_up boot sigterm sigint config env script migration cron launch
        & (any,lacks) nightly cron command_line =arguments flag backup ci pipeline
      - >-
        ^exit ^terminate ^kill ^crash ^abort ^stop ^shut_down bring|take_down & (by) process server service pod container daemon program app
        & $failing $bad-input & (near) request message handler packet frame payload input body
        & (step,lacks) start_up boot sigterm sigint config env cli script migration cron deploy mid
    gaps:
      - uncaught_exception unhandled_rejection & (step) exit crash die terminate kill & (any) request handler route
    cures:
      - recover 400 422 500 4xx 5xx
      - keep continue carry_on go_on stay & serve run consume up alive listen
      - only just & (by) that this & request connection message client session

  hard-optional-dependency:
    setting: $extra
    gaps:
      - >-
        $failure
        & (step) page request checkout order sign_up signup login sign_in response booking registration purchase render whole entire everything
        query upload & (step) fail error abort reject 500 502 503 block refuse roll_back raise & (step) if when unless otherwise any either so
        & (near) $extra & (near) $remote $call promise_all & (any,lacks) @webhook $broker
      - >-
        await wait synchronously synchronous inline promise_all must require before & (near) $extra & (near) $remote $call
        & (next) 500 502 503 error_page propagate bubble abort raise throw reject roll_back fail error & (any,lacks) @webhook $broker
      - 500 502 503 error_page raise throw & if when unless so & (lacks) insert row & (prev) $remote & (near) $extra & (any,lacks) @webhook $broker
      - (no) proceed continue go_ahead complete render load finish start confirm & (said) unless until without & (near) $extra
      - only & (by) when if once after & (step) come_back respond succeed & (step) $extra
      - wait_for depend_on block_on & (step) $failure & (step) 500 502 503 error_page fail & (prev) $extra
      - readiness ready health start_up boot & (step) $extra & (step) fail 503 unless refuse require & (step) $remote
      - $extra & (step) same_try|transaction|block & (step) $failure & (step) $remote
      - >-
        fail abort reject refuse & (on) checkout order page request sign_up signup login booking purchase & if when unless & (near) $extra
        & (near) $remote
    cures:
      - >-
        @graceful-degradation @circuit-breaker @durable-queue fall_back degrade hide omit lazily separately asynchronously async background
        placeholder default_value|variant|to|image all_settled unaffected best_effort =cached
      - (said) $failure none & $go-on without anyway still leave_~_out blank empty discard log
      - afterwards after_~_load|render & fetch load request & $failure & just show say hide

  cache-stampede:
    setting: $cache ttl & @busy $many rps qps every_visitor|request|page
    gaps:
      - >-
        miss expire absent missing empty gone cold lapse not_find|there|cached otherwise nil
        & (step) recompute rebuild regenerate compute run query call build fetch load render recalculate refill repopulate fill
        & (any) expensive heavy slow costly take_~_#dur #dur_query|aggregation aggregation scan query rebuild & (any,lacks) per_user|session lru
      - >-
        each every all any whoever whichever & (by) request caller pod instance server worker visitor
        & recompute rebuild regenerate recalculate refill repopulate
      - expire flush purge & all every whole entire midnight & same together once midnight simultaneously deploy & (near) key entry cache
      - >-
        flush clear purge invalidate restart & (step) whole entire all & (step) cache & (any) deploy release peak publish edit
        & (any) database query origin
    cures:
      - '@single-flight single_flight coalesce xfetch $lock soft_ttl|expire jitter stagger pre_warm'
      - one single first winner only & (by) request caller worker process task job & rebuild recompute refresh regenerate compute run
      - background job cron timer schedule ahead early & refresh rebuild recompute write compute
      - stale previous old last & serve get return

  cascading-failure:
    setting: >-
      slow hang stall outage struggle degrade latency unresponsive brownout sluggish back_up minute take stuck $duration
      & thread worker pool connection executor
    faults:
      - (no) breaker bulkhead isolation isolate circuit & (any) $remote & (any,lacks) transaction
    gaps:
      - >-
        same shared common main share default rest also & (step) pool thread worker executor
        & (step) other every all rest everything also too alongside serve checkout =used & (any) $remote scanner engine & (any) $slow
        & (any,lacks) tenant
      - tie_up occupy hold block exhaust starve & (by) thread worker pool slot & (near) $call wait & (any) $remote & (any) $slow minute
      - >-
        $call & $remote & synchronous synchronously inline =blocking request_thread|path
        & (any) #num_~_thread|worker thread|worker_pool gunicorn tomcat puma fpm & (any) $slow minute
      - >-
        #num_~_worker|thread gunicorn puma tomcat fpm & (step) serve handle & (step) entire whole every all rest other & (step) wait block timeout
        & (any) $slow
      - >-
        main shared common default & (on) pool executor & (step) during_the_request inline synchronously request & (any) $slow & (any) $remote
        & (step) timeout wait
    cures:
      - '@circuit-breaker @bulkhead breaker bulkhead semaphore dedicated trip shed compartment confine'
      - $limit & concurrent concurrency in_flight simultaneous at_a_time|once
      - own separate isolated & (by) pool thread worker executor deployment process queue

  single-point-of-failure:
    setting: '@vital uptime sla availability 24_7 downtime can_not_~~_without|when|while nobody'
    faults:
      - >-
        one single lone sole & (on) zone az box machine vm droplet vps ec2 nat haproxy nginx
        & (any) downtime uptime sla 24_7 99.9|99.95|99.99 can_not_~~_without|when|while must_~_up|available
        & (step,lacks) each per staging development if lose fail & (any,lacks) @downtime-ok standby fail_over
      - >-
        (no) standby replica redundancy fail_over spare ha replication cluster second_instance|node|server|machine
        & (near,said) box machine vm server node host instance broker zone pod redis database gateway vps & (any,lacks) @downtime-ok
    gaps:
      - >-
        one single lone sole standalone
        & (on) box machine vm server node host instance broker zone az rack pod container droplet vps ec2 gateway proxy redis nginx haproxy
        load_balancer primary appliance router nat
        & (step) run host deploy install provision put place live sit route go through serve front launch direct use point
        & (step,lacks) thread $lock cli desktop $transaction one_off staging development shard partition cron client logger $schedule each per
      - =replicas replica_count desired_count min_instances replication_factor & (on) 1 one
      - just|only_~_one & (on) box machine vm server node host instance gateway
      - >-
        a_~_instance|vm|box|server|machine|host|droplet & (step) put host run deploy install & (step) nothing no only just
        & (step) backup ami snapshot standby behind spare & (any) every all depend must
    cures:
      - standby fail_over redundant sentinel multi_az|zone|region spare take_over keepalived quorum @downtime-ok highly_available
      - two three 2 3 several multiple second pair & (by) instance node host server gateway vm replica zone box machine broker pod proxy
