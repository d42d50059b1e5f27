# How does it get back to a valid state? The ideas that meet in each fault and cure.
version: 1
outlines:
  poison-message:
    setting: $broker consumer message job worker
    faults:
      - >-
        (no) dead_letter redrive delivery_limit|count attempt_limit|cap|count max_receive|attempt|delivery|retry retry_limit|cap
        & (any) retry nack requeue redeliver again reappear abandon & (any) $broker & (lacks) alert alarm monitor look watch
      - max_delivery|deliver|receive|attempt|retry delivery_limit|count & unlimited infinite infinity max_value forever none & (any) $broker
    gaps:
      - >-
        nack nak requeue redeliver reappear abandon_the_message re_enqueue|queue|publish put|push|go|return_~_back_on|onto|to|in seek_back
        perform_in visible_again & (step) @fail $failing malformed unparseable can_not & (any,lacks) outbox sigterm
      - >-
        $retry & $forever until_it|they & (near) message record offset event job & (near) $failure & (any) $broker
        & (any,lacks) outbox @webhook reconnect
      - (no) acknowledge delete commit advance & (step) $failing & (step) again retry redeliver reappear back restart same & (any) $broker
      - max_retry|attempt & (by) none unlimited infinite infinity & (any) celery sidekiq job task
      - offset & (step) leave not_~_commit|advance|move same seek & (step) until again & (step) $failure
    cures:
      - '@dead-letter-queue dead_letter park quarantine sideline redrive dead_set set_aside & (lacks) unlimited max_value around'
      - $number third fourth fifth & (by) attempt try delivery receive failure retry time
      - discard drop skip reject term & $bad-input

  ack-on-failure:
    setting: $messaging
    faults:
      - >-
        $ack 200 204 202 2xx return_normally batch_item_failure & $anyway finally defer error_or_not every_~_path & (near) $failure $failing
        & (any) @broker @webhook consumer callback message & (step,lacks) $sound-words only close release
      - >-
        200 204 2xx acknowledge & so & (no) retry redeliver resend disable block clog again & (near) $failure & (step,lacks) $sound-words
        & (any,lacks) @stored-first
      - '@ack acknowledge & (by) finally defer & (step,lacks) $sound-words only'
    gaps:
      - >-
        $failing & (after) @ack acknowledge 200 204 2xx return_normally xack & (step) @ack acknowledge 200 204 2xx return_normally xack
        & (lacks) redeliver $sound-words unknown_~_type only otherwise & (any) @broker @webhook consumer callback
      - >-
        $failing & log $ignore & (next) @ack acknowledge 200 204 2xx return_normally xack commit_~_offset
        & (any) @broker @webhook consumer callback xreadgroup & (next,lacks) $sound-words only otherwise success succeed
      - catch except rescue & (step) return_normally|nil|null|success|ok & (any) @broker lambda consumer
    cures:
      - nack nak reject rethrow reraise re_throw|raise propagate @dead-letter-queue @stored-first @harmless unacknowledged & (lacks) empty
      - return answer respond reply otherwise else & (on) 500 503 5xx
      - $ack 200 & only & success succeed commit =stored =saved after once
      - store save persist insert write record enqueue park move & retry replay later reprocess raw first
      - (no) acknowledge delete commit & $failure
      - move send put & (on) queue topic table & $failure

  fire-and-forget:
    setting: $detached background
    gaps:
      - >-
        $detached & (near) @reports-success respond response return_~_immediately|first|straight answer reply 202 tell confirm redirect say report
        & (plan) send email charge invoice refund provision erase delete write generate post submit notify sync upload file report save call credit
        grant release register build clear
        & (any,lacks) @single-flight-proper @offloads metric analytic prefetch semaphore sigterm timeout 503 schedule_at wait_group await $lock
      - (no) persist store record save track queue durable table trace & (near) $detached & (any) must require legally promise owe 202 will way
      - background afterwards & (step) only & (step) memory & (prev) @reports-success show tell respond
    cures:
      - '@durable-queue @reconciliation @harmless durable outbox workflow'
      - job task & table row queue commit & insert save persist write record commit enqueue store
      - await wait & before & respond return answer reply

  stuck-in-progress:
    setting: $in-progress
    gaps:
      - >-
        mark set flip move update claim change put flag switch commit & $in-progress
        & (any,said) skip ignore refuse reject 409 disable block exclude only_~_pick|take|select|claim|look|offer|allow already turn_away
        leave_~_alone leave_out hide grey can_not require & (any) status state flag true mark claim #state
        & (any,lacks) @webhook nx px @timed-out skip_locked @saga & (lacks) already_=claimed where
      - >-
        $crash $failure & stay remain leave sit & (by) $crash $failure $in-progress & (step) $in-progress & (any) status state flag
        & (any,lacks) @webhook @timed-out
      - (no) reset clear release unset revert & (near,said) $in-progress & (near,said) $crash $failure else & (any,lacks) @webhook
      - 'put move set mark & (step) #state & (step) hidden hide disable only skip refuse & (any,lacks) @webhook @timed-out @saga'
      - set flip & (by) $in-progress & (step) refuse reject skip & (step) already while & (any) flag true set & (any,lacks) @webhook where
    cures:
      - >-
        lease @reconciliation @heartbeat stale stuck reclaim older_than finally deadline overdue janitor reaper watchdog requeue take_~_over
        time_out lapse #dur_ahead
      - $failure & set mark move reset revert put clear return & =failed =pending =queued back error flag
      - $duration & ago after longer more over & reset retry claim pick treat free
      - expire ttl & $in-progress flag mark claim status

  worker-dies-on-error:
    setting: loop while_true for_await poller daemon consumer worker relay goroutine range listener watcher executor runnable thread
    faults:
      - >-
        (no) try catch except rescue recover error_handling & (near,said) loop body item iteration while_true for_await runnable run
        & (any) long_running|lived while_true for_await $forever daemon poller consumer background worker thread executor goroutine
    gaps:
      - >-
        $failure $failing & end exit break stop leave kill terminate escape die return out
        & (step) loop worker thread goroutine consumer poller daemon task listener function run executor
        & (any) long_running|lived while_true for_await $forever daemon poller consumer background start_up continuously relay hosted executor life
        & (step,lacks) sigterm $retry cli start_up cancel shut_down mid 500 400 & (any,lacks) cli one_off lease
      - >-
        try catch except rescue recover & outer outside around whole entire top_level main wrap single one promise & (near) loop while for_await
        & (lacks) each inside per iteration $retry
    cures:
      - >-
        try catch except rescue recover wrap guard & each every per inside within body individual individually iteration for_that
        & (lacks) outside whole entire outer
      - $failure & continue carry|move|go_on keep_going next skip aside park quarantine & (lacks) end
      - supervisor supervise @dead-letter-queue nack respawn

  transaction-left-open:
    setting: begin transaction auto_commit trx & commit
    faults:
      - >-
        (no) roll_back & (step,said) return bail exit throw raise error catch early release continue
        & (any) begin manual manually by_hand explicit unmanaged auto_commit start_transaction
    gaps:
      - >-
        return bail exit continue throw raise respond & early immediately straight directly there 400 401 403 404 409 422 without before middle skip
        & (near) if when unless otherwise there & (before) begin transaction auto_commit & (after) commit
        & (any) begin manual manually by_hand explicit explicitly unmanaged auto_commit start_transaction & (clause,lacks) roll_back
      - transaction & (by) stay remain leave & (by) open dangling hanging unfinished
      - roll_back & (by) only & error catch exception failure & (any) return early bail
      - catch except rescue & log release respond return & (before) begin trx & (before) commit & (plan,lacks) roll_back rethrow reraise
    cures:
      - finally ^defer managed context_manager automatically callback transactional with_~_transaction however_~_leave & (lacks) just only
      - roll_back & every all any each both before first then and & return path exit branch respond & (lacks) only ahead_of outside
      - before & open begin start & transaction & check validate return

  missing-reconciliation:
    setting: $told & $waiting & $remote $money their they
    faults:
      - >-
        (no) poll reconcile reconciliation chase follow_up cross_check sweep revisit cron catch_up compare job settlement_report|file statement
        & (near,said) $told status =pending & (lacks) lock timeout
    gaps:
      - >-
        $told & (step) $sole-source trust
        & (step) go_by find_out change update settle move learn know status state mark flip truth source way outcome result complete confirm
        & (lacks) signature verify unlock grant
      - stay remain sit wait leave & (step) $waiting remain_so & (step) until $forever never miss none & (near) $told
      - >-
        @webhook callback postback notification confirmation receipt & (any) @webhook callback postback =confirmations
        & (any) occasionally sometimes can may once
        & (any) lose miss drop never_arrive|come|get only_once sent_once best_effort not_~_retry|resend|redeliver|repeat|replay none_come
      - assume trust expect & (step) $told & (step) always way come arrive reliable
    cures:
      - '@reconciliation reconcile reconciliation sweep overdue'
      - $schedule after_#dur older_than & pull fetch ask query poll check compare look_up list match alert
      - also fall_back backstop & pull poll fetch ask query

  orphaned-object:
    setting: '@blob-store presigned storage bucket upload snapshot asset'
    faults:
      - >-
        (no) clean_up delete remove sweep lifecycle touch expire & (said) object file blob upload bucket @blob-store image
        & (any) $failure abandon replace cancel interrupt & (any) @blob-store
    gaps:
      - >-
        upload put_object store write create stream put & (near) @blob-store presigned storage bucket snapshot asset multipart
        & (after) insert save create submit register record attach row
        & (after,said) $failing abandon never close_~_tab|browser|page cancel discard refuse reject walk_away interrupt leave_before give_up
        drop_off fail_validation forget & (before,lacks) insert & (any,lacks) $broker
      - >-
        $blob & stay remain leave linger sit untouched unreferenced orphan & (near) $failure abandon delete remove replace old previous cancel
        & (step) @blob-store storage there behind old previous where
      - delete remove & $only & row record & (any) @blob-store
      - >-
        put upload store & (step) @blob-store & (step) the_moment as_soon_as immediately & (after) submit save publish send
        & (any) never half abandon leave some many
    cures:
      - '@orphan-sweep lifecycle sweep garbage collector gc janitor reaper ttl expire'
      - >-
        delete remove purge deletion removal clear & object blob file upload @blob-store snapshot orphan unreferenced asset prefix
        & $schedule $failure also too then older queue both after
      - tmp temp temporary staging =pending & prefix bucket folder

  ungraceful-shutdown:
    setting: $deploy sigterm scale_in|down restart shut_down spot preempt termination new_image
    faults:
      - (no) drain grace graceful handler handle trap catch wait hook & (said) sigterm signal shut_down drain grace termination in_flight
      - grace drain deregistration stop_timeout kill_timeout & (by) 0 zero
    gaps:
      - >-
        kill terminate stop replace restart exit quit destroy recycle bounce
        & $instantly outright abruptly hard force forcibly mid middle simply just & (step) $instance old sigterm signal
        & (near) $deploy sigterm signal scale_in|down shut_down & (lacks) $failing
      - sigkill kill_9 rm_f pkill docker_kill & (lacks) after timeout
      - >-
        in_flight in_progress running current open buffered & drop lose cut kill abandon die sever interrupt discard
        & (near) $deploy sigterm restart shut_down
      - >-
        stop kill replace restart terminate & (step) drop cut lose sever abandon & (step) call request job connection session upload stream match
        & (any) $deploy & (step,lacks) $failing
    cures:
      - '@graceful-shutdown drain graceful gracefully deregister pre_stop prestop lifecycle_hook & (lacks) 0 zero'
      - sigterm shut_down signal termination stop & finish flush wait complete hand_~_back|off|over checkpoint requeue
