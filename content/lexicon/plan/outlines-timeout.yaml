# What if the answer never comes? The ideas that meet in each fault and cure.
version: 1
outlines:
  missing-timeout:
    setting: $remote socket connection client query url urlopen smtplib httpurlconnection request fetch
    faults:
      - >-
        (no) timeout deadline time_limit time_out connect|read_~_limit & (near,said) $call $remote client socket connect connection
        & (lacks) poll retry $lock cache if when treat $duration
      - timeout deadline & (by) none null nil 0 zero infinite infinity unlimited =disabled unset ^remove off
    gaps:
      - >-
        wait block hang hold sit let read & forever indefinitely however_long as_long_as & (lacks) life retryafter
        & (step) $remote socket connection response reply answer client & (step,lacks) poll retry $lock loop $broker
      - >-
        default stock plain bare vanilla out_of_the_box zero_value as_is|it_come unconfigured nothing_fancy no_other_~_arg|argument|option just
        & (step) http_client default_client =requests_get|post|put|session socket axios urlopen urllib smtplib rest_template httpurlconnection
        net_http|dial http_get|post fetch grpc ftp ldap paramiko & (step) config option argument arg mode client url default
      - >-
        @outside-call & (step) $remote
        & (any) can|may|sometimes|occasionally_~_hang|stall|freeze =stalls unresponsive black_hole never_answer|respond|reply|return|close
        go_silent|quiet & (any,lacks) timeout
      - default_client http_get|post|client_~_zero & (any) go golang net_http & (any,lacks) context ctx
      - >-
        =requests urllib urlopen smtplib axios httpurlconnection rest_template net_http ftplib paramiko imaplib & (step) $only
        & (step) url key header body payload argument & (step) pass give with
      - statement_timeout socket_timeout read_timeout & (no) set configure
    cures:
      - $duration & timeout deadline limit cap bound budget max abort abandon cancel give_up allow within cut time_out
      - '@explicit-timeout & (lacks) none infinite default 0 zero'

  ambiguous-outcome:
    setting: $money book booking order submit shipment reserve reservation create dispatch activate stake
    faults:
      - >-
        @timed-out @case-timeout unanswered silence silent etimedout econnreset 504 =dropped|=lost|=broken_connection #dur_pass|elapse
        & (step) @marks-failed =failed =declined failure ^refund ^release ^cancel ^void ^restore ^reverse ^unlock unsuccessful rejection =unpaid
        ^revert not_=sent|=charged|=paid|=created|=booked|happen|go_through nothing_~_create|happen|send|charge store_credit
        give|put|credit|hand|return_~_back
        & if when on upon treat count mean map with should catch assume conclude handle like = mark set same including among & (any) $irreversible
        & (lacks) cache placeholder statement database $lock
      - >-
        @timed-out @case-timeout unanswered 504 #dur_pass|elapse
        & (step) another other second backup secondary different alternative fall_back fail_over instead elsewhere alternate next new
        & (near) provider gateway processor acquirer bank carrier vendor supplier route rail card psp courier aggregator region instead
        & (step) $irreversible route try run hand create activate & (said) if when on upon treat count mean map with should catch
      - '@timed-out @case-timeout & (quoted) =failed fail =declined not unsuccessful =cancelled & mark set treat map show tell record discard close'
    gaps:
      - >-
        no_confirmation|answer|reply|response|word & or & (step) send book order pay charge submit & (step) same again instead another backup
        & (any) $money booking
    cures:
      - '@unknown-state @reconciliation unknown uncertain indeterminate unconfirmed enquiry inquiry in_doubt unresolved definite #state'
      - >-
        ask query check look look_up poll search verify find_out confirm list
        & (step) status outcome whether reference happen actually real result before & (near) @timed-out
      - stay remain leave keep hold & =pending =processing =held =reserved open & (near) @timed-out

  dropped-deadline:
    setting: ctx context signal cancellation deadline abort_controller & cancel cancellation abort deadline ctx timeout disconnect
    faults:
      - >-
        context_background|todo token_none empty|fresh|new|detached|blank|background|root_context|ctx without_cancel
        & (lacks) audit clean_up outlive shut_down deliberately sigterm
      - >-
        (no) pass forward thread propagate hand give take accept receive wire use plumb see get need
        & (said) ctx context signal cancellation_token token deadline & (other) ctx context signal cancellation deadline abort
      - >-
        ctx context signal cancellation_token token & unused ignore drop discard only_for|in just_for stop_at|there|here logger logging interface
        & (step) $call query exec & (other) ctx context signal cancellation deadline
    gaps:
      - >-
        $only no_option & (step) url args sql argument query & (step) $call query exec download & (before) signal ctx cancellation_token
        & (step,lacks) signal ctx context token
      - fetch_url database_query|exec get_async http_get|post & (before) signal ctx cancellation_token & (step,lacks) signal ctx context token
    cures:
      - pass thread propagate forward hand give plumb derive & ctx context signal deadline token it & every all both down along too into
      - query|exec_context with_context & (lacks) background todo
      - fetch axios request & (on) signal & (lacks) without
      - request_with_context

  unbounded-poll:
    setting: poll loop sleep check ask again every_#dur repeat interval refetch
    gaps:
      - >-
        poll loop check ask query sleep repeat refetch refresh spin call read request fetch
        & (step) until till while as_long_as $forever only_when|end|exit|stop no_other_exit
        & (step) status state ready healthy done complete finish available appear succeed =pending =running =processing =queued report say show
        active exist turn & (step) poll sleep wait every_#dur interval again loop keep_ask|check|look once_a|#dur $number
        & (step,lacks) retryafter @broker-product consumer outbox sigterm batch cursor page row $failing
      - (no) limit deadline timeout bound cap max give_up exit & (step,said) poll loop wait & (near) poll sleep interval & (any,lacks) $broker
    cures:
      - deadline give_up at_most up_to no_more_than no_longer_than ceiling cut_off max cap budget overall elapse abandon
      - >-
        $duration $number hour & stop fail quit exit abort raise error limit bail total timeout time_out halt pass flag & after for within or in
        & (lacks) each per

  abandoned-work:
    setting: $timed-out $duration & $write $call job task work query
    faults:
      - >-
        (no) cancel abort interrupt kill stop signal terminate & (near) @timed-out timer deadline race
        & (step,said) work task thread query job call promise future goroutine process it
    gaps:
      - >-
        continue keep carry run finish complete leave let & (by) =running background =going on_its_own alone finish anyway behind regardless run_on
        & (near) @case-timeout time_out timer deadline race
        & (step) work task thread query job call promise future goroutine process import export it & (step,lacks) poll sigterm $retry without next
      - >-
        race task_when_any time_after stop_wait timeout_handler future_get|result thread_join join_the_thread shield complete_on_timeout
        & (near) timer timeout sleep $duration deadline & (near) $failure return respond tell report show
      - >-
        timeout_error|exception @case-timeout & (step) nothing_~_change|save|happen =cancelled try_again
        & (any) executor thread future goroutine promise task background & (any) $write
    cures:
      - >-
        ^cancel cancellation abort_controller|signal ^abort ^kill ^terminate ^interrupt statement_timeout fence @unknown-state job_id 202 sigkill
        command_context
      - pass thread give hand & signal ctx context token deadline

  timeout-inversion:
    setting: $duration
    gaps:
      - longer greater exceed outlast outlive overrun higher & (on) visibility gateway caller load_balancer lease proxy outer deadline acknowledge
      - >-
        $duration
        & visibility invisibility invisible hidden acknowledge_deadline|wait peek_lock lock_duration lease poll_interval stalled reappear redeliver
        & (any,longer) take run spend need last
      - >-
        $duration & gateway load_balancer alb nginx ingress proxy caller browser edge cloudflare router heroku
        & timeout time_out give_up drop close cut abort wait limit allow & (plan,longer) timeout time_out wait allow & (lacks) keystroke debounce
      - timeout deadline $duration & (outlasts-caller) & (any,lacks) keystroke debounce
      - >-
        $duration & (step) timeout time_out limit cut give_up drop & (any) gateway load_balancer lambda caller client browser
        & (other,longer) give allow wait timeout & (any) behind in_front call invoke through & (step) gateway load_balancer caller client browser
      - >-
        $duration & (step) more_than within longer_than at_most silent
        & (step) end drop close cut give_up disconnect abort kill expect require retry & (plan,longer) timeout wait & (any,lacks) keystroke debounce
    cures:
      - '@heartbeat heartbeat shrink renew extend prolong'
      - renewal & (lacks) off =disabled
      - remaining left & budget time deadline
      - overall in_total altogether & $duration
