# What does a retry do? The ideas that meet in each fault and cure.
version: 1
outlines:
  unsafe-retry:
    setting: $retry & $money create order book place submit send post increment add insert append ship sms command +
    gaps:
      - >-
        @retry retry resend resubmit repeat again & (step,said) @timed-out 502 504 5xx connection network reset acknowledge io_exception lose
        & (any) @payment ^post =posts post_/ ^place ^book ^submit ^purchase ^increment ^append sms ^transfer ^dispense =_~_+ @op-increment
        create_~_endpoint|api|issue|ticket|order & (any,lacks) $broker @webhook read_only & (step,lacks) @by-person
      - '@retry & all every any including even =included & (clause) method verb post write mutation & (any,lacks) $broker'
      - >-
        (no) dedup idempotency reference idempotent duplicate tell recognise detect & (any) @retry
        & (any) @payment post create place book submit order command & (said) repeat duplicate key twice dedup idempotency
        & (any,lacks) $broker @webhook
      - >-
        create place charge send book add append & (near) each|every_post|call|request|submission each_time_~_call|post on_each_call & (any) @retry
        & (any,lacks) key idempotency $broker
      - >-
        retry_~_post|write|mutation proxy_next_upstream allowed_method retry_writes|non_idempotent & (any) post non_idempotent
        & (any) create charge book order place append add
    cures:
      - idempotency idempotent @idempotency-key @unique-constraint @upsert dedup @unknown-state @unsent-only @harmless
      - same stable our own fixed & (by) id reference key token number uuid
      - id reference number receipt token & once twice
      - look check search query ask list & before first & retry resend again try attempt
      - duplicate repeat & reject ignore recognise collapse refuse
      - (no) retry resend replay =repeated & (said) post write create charge mutation timeout
      - only & get read safe connect refuse
      - id reference & (step) server & (step) each_id once

  retry-without-backoff:
    setting: $retry continue connect loop
    faults:
      - >-
        @retry retry reconnect again attempt continue
        & immediately instantly at_once straight right_away back_to_back tight in_a_row as_fast|quickly_as succession the_moment|instant on_the_spot
        & (near) $failure 429 503 close disconnect drop & (lacks) @local-conflict @by-person @fails-fast 4xx permanent other
        & (plan,lacks) back_off jitter
      - >-
        (no) delay pause sleep wait back_off gap interval timer cooldown & (step,said) @retry retry attempt reconnect connect again =tries loop
        & (step,lacks) @local-conflict @by-person & (any) $failure
      - delay wait interval sleep back_off pause & (by) 0 zero none & (near) @retry attempt & (lacks) random
      - >-
        @retry & (step) there_and_then immediately & (step) #num_times|attempts & (step,lacks) @local-conflict @by-person @fails-fast
        & (plan,lacks) back_off jitter
      - 'loop try call & (step) #num_times|attempts|tries & (step) straight_into|back|on|to back_to_back & (plan,lacks) back_off jitter'
    gaps:
      - tight hot busy & (by) loop & (near) $retry $failure
    cures:
      - back_off exponential exponentially jitter double grow increase random retryafter & (lacks) 0 zero none
      - wait sleep pause delay apart after later & $duration between longer

  retry-without-jitter:
    setting: $retry back_off
    faults:
      - (no) jitter random randomness randomise randomisation stagger vary variation spread & (near) $retry back_off delay
      - jitter randomisation & (by) turn|switch|is_off jitter_off false none 0 zero =disabled
    gaps:
      - >-
        exactly precisely fixed constant flat identical deterministic same lockstep sharp predictable on_the_dot
        & (by) $duration delay interval schedule wait back_off sequence timing pause & (near) @retry reconnect again
        & (any) $many fleet all every each
      - >-
        @retry reconnect again attempt & (near) $duration back_off exponential double sleep wait & (any) thousand #big million fleet $many
        & (any) same_time|moment|instant|second at_once together simultaneously all every sharp
        & (near) $failure 5xx busy disconnect drop close lose & (any,lacks) $broker
    cures:
      - >-
        jitter random randomly randomise randomness stagger decorrelate splay fuzz uniformly plus_or_minus spread scatter anywhere|somewhere_between
        randomisation & (lacks) turn|switch|is_off jitter_off false none factor_~_0|zero
      - offset vary & hash device id client each
      - by_chance
      - randomisation randomise random & (by) $number percent factor & (lacks) 0 zero off false

  unbounded-retry:
    setting: $retry start_over while_true keep_ask|call|go
    faults:
      - >-
        (no) $limit give_up stop deadline count & (step,said) @retry retry attempt =tries & (said) attempt =tries retry time long many
        & (any,lacks) $broker outbox websocket poll reconnect background $anonymous code password
      - >-
        attempt retry =tries elapsed & (by) unlimited infinite infinity forever endless max_value
        & (any,lacks) $broker outbox websocket code password
    gaps:
      - >-
        @retry retry again keep_try start_over & $forever until till
        & succeed work go_through success 200 2xx accept answer respond come_back recover $forever get through land
        & (any,lacks) $broker outbox websocket poll @by-person reconnect background
      - '@retry retry & $forever never_~_cancel|stop|give always & (any,lacks) $broker outbox websocket poll @by-person reconnect background'
      - while_true call_itself recurse recursively & (step) $failure & (step) $retry start_over & (any,lacks) $broker outbox websocket poll
      - >-
        keep_ask|call|try|go|attempt loop & (step) until & (step) back_off jitter $failure & (any) request checkout handler user customer
        & (any,lacks) $broker outbox websocket poll status
    cures:
      - $number twice once & (by) attempt =tries retry =times =goes & (lacks) 0
      - give_up deadline budget at_most up_to no_more_than stop_after overall total @dead-letter-queue
      - $limit after & $number $duration & fail stop return raise error abandon

  retry-permanent-error:
    setting: $retry retriable =goes
    faults:
      - >-
        @retry retry retriable rerun =goes try & (step) $hopeless
        & (step) including include even any every all whatever regardless too also alike same like whether as_well among cover
        & (step,lacks) @by-person only
      - >-
        (no) distinguish distinction classify differentiate tell_~_apart discriminate special_case look & (step) @retry
        & (step,said) status error failure kind type code which
    gaps:
      - >-
        @retry retry retriable rerun & any every all whatever regardless no_matter anything
        & error exception failure status reason cause code kind type non_2xx|200 response throwable & (any) $hopeless reject wrong bad
        & (step,lacks) @by-person only & (any,lacks) @dead-letter-queue outbox
      - standard_error throwable base_exception any_exception & @retry & (any) 4xx 400 401 403 404 422 validation invalid wrong reject
      - >-
        @retry & (by) all|any|every_exception|error|failure on_=exception & (step,lacks) @by-person only
        & (any,lacks) @dead-letter-queue outbox $broker job
    cures:
      - only & transient retriable 5xx 429 503 502 timeout network connection temporary & (step) $retry retriable
      - >-
        4xx 400 400s 401 403 404 422 validation invalid decline permanent other rest wrong
        & immediately at_once straight fast terminal final none stop surface give_up end flag & (lacks) including even
      - (no) retry again & (said) 4xx 400 401 403 404 422 validation invalid decline permanent other rest
      - classify allow_list
      - connection_error server_error timeout_error transient_error & $retry autoretry & (lacks) exception every all any

  nested-retries:
    setting: $retry
    gaps:
      - >-
        @retry-policy @retry retriable
        & (step) also too as_well on_top wrap around outer another addition additionally extra decorate more above good_measure
        & (any) built_in default own already internally itself automatic automatically configure keep
        & (other) @retry-policy #num_attempts|tries|retries
        & (any) sdk client library gateway mesh proxy sidecar layer wrapper driver envoy adapter decorator boto3 curl
      - >-
        @retry-policy & (another-layer-retries) & (any) call wrap invoke around caller which that task job run
        & (any) sdk client library gateway mesh proxy sidecar layer wrapper driver envoy adapter session boto3 curl step
      - >-
        @retry-policy #num_try|attempt & (any) already & (any) #num_attempts|tries|retries & (any) sdk client library gateway mesh proxy driver
        & (step) add wrap decorate
      - each every all both three & (by) layer hop tier & @retry
      - autoretry max_retry & (other) retry_~_total adapter & (any) session client & (step) task job
    cures:
      - only single one & (by) layer place level retry
      - (no) retry =retries
      - retry attempt & (by) off =disabled 0 zero 1 none budget
      - disable turn|switch_off remove & retry attempt
      - call try & (by) once
      - leave & (on) retry attempt & (on) to & (lacks) default on
      - turn|switch_them_off & $retry

  retry-exhaustion-ignored:
    setting: $retry
    gaps:
      - >-
        exhaust run_out use_up spend give_up all_~_fail last|final|third|fourth|fifth_~_attempt|try|failure|fail after|below|following_the_loop
        loop_~_end|exit|finish still_fail none_~_succeed|work fall|drop_out|through|into
        & (step) continue proceed carry|move|go_on fall_through|into anyway regardless as_usual|normal|if|is usual as_it_is @marks-done
        @reports-success return_none|null|nil|empty|undefined go_ahead true terminate & (prev) @retry attempt =tries
        & (clause,lacks) fall_back =cached previous yesterday old
      - '@marks-done @reports-success & $anyway after_the_loop afterwards & (prev) @retry & (prev) loop attempt =tries'
    cures:
      - $raise @dead-letter-queue =failed @backlog-alert @unknown-state non_zero needs_attention & (lacks) false
      - leave keep stay remain & unsent unmarked =pending queue unsynced
      - return show report tell & (on) error failure 502 503 500
      - only & if on when after & succeed success 2xx confirm work

  ignored-retry-after:
    setting: >-
      429 retryafter too_many_request throttle rate_limit slow_down
      & retryafter header reset how_long when_to hint name|state|give|specify_~_wait|delay|time
    faults:
      - (no) $look honour honor respect obey follow wait & (said) retryafter header hint reset that_long value
      - >-
        $ignore regardless instead rather whatever override shorter sooner too_slow|long|conservative & retryafter header hint that_date|time|value
        & (lacks) wait|sleep|pause|nap_~_whatever
    gaps:
      - >-
        retry again back_off wait sleep pause resend repeat come_back
        & $duration fixed own usual standard normal same immediately exponential second
        & (prev) 429 throttle rate_limit too_many_request retryafter =stated & (lacks) respond answer & (any,lacks) per_ip|user|account
    cures:
      - >-
        wait sleep pause nap honour honor respect obey follow delay reschedule schedule suspend hold resume use
        & (on) retryafter reset header told indicate specify advertise that_long that_value|time =named =stated =given =requested instruct hint
        & (lacks) $ignore regardless instead rather shorter sooner usually typically
      - >-
        at_least no_earlier|sooner until after & (on) retryafter reset header =named =stated that_value|time
        & (step) wait sleep pause reschedule suspend resume retry
      - for_the_time|period|duration|number|long & retryafter header
      - as_long_as & (on) retryafter header

  metastable-overload:
    setting: $retry hedge & $strain load traffic
    gaps:
      - >-
        (no) shed retry_budget admission turn_~_away reject refuse & (any) @retry
        & (step,said) request load everything all anyone nobody traffic shed budget queue & (any,lacks) $tenant
      - >-
        accept admit queue process serve work start let hold & (clause) everything all every even however & (any) @retry
        & (any) @timed-out give_up slow stall blip & (any) $strain under_load traffic
      - raise increase bump more aggressive aggressively multiply triple double & (by) retry attempt & (any) $strain
      - '#num_times multiply triple double & (on) load traffic & (any) @retry'
      - >-
        @retry & (step) every all each & (step) client caller app device & (step) @timed-out slow
        & (any) overload saturate near|at|close_to_~_capacity|limit headroom utilisation #num_~_cpu|capacity
      - queue buffer hold & (step) everything all every & (step) gone give_up leave time_out abandon & (any) @retry
    cures:
      - '@load-shedding @circuit-breaker shed budget lifo admission breaker waiting_room adaptive'
      - reject refuse 503 429 drop discard turn_~_away & full over above beyond exceed fast quickly early excess deadline older expire other rest
      - percent ratio fraction share & retry
