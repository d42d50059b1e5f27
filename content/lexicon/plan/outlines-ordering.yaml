# What if things happen in another order? The ideas that meet in each fault and cure.
version: 1
outlines:
  ack-before-processing:
    setting: $messaging offset cursor poll kcl brpop
    faults:
      - >-
        $ack & $instantly first up_front on_receipt|arrival early beforehand top_of start_of beginning_of
        & (after) process handle work run start write save insert render send then parse upsert download decode flush merge
        & (clause,lacks) $failure duplicate already after once finally defer
      - >-
        $ack cursor watermark position & (on) before ahead_of & (step) process handle work run start write save insert render send begin do
        & (lacks) sigterm exit after
      - '@ack acknowledge & (by) just_before before & (step) execute run start process & (step) task job message & (step,lacks) after sigterm exit'
    gaps:
      - >-
        @ack & (lacks,after-work)
        & (after) process handle run render generate transcode resize convert write insert upsert save send charge merge load
        & (before) receive read pull poll take fetch get pop consume subscribe & (before,lacks) process handle run render generate
        & (lacks) $failure duplicate already after once only manual
      - >-
        delete remove expunge save store advance commit & (by) message batch it them cursor offset watermark position
        & $instantly on_receipt|arrival & (prev) receive fetch poll arrive pull read & (after) process handle parse match insert upsert write then
      - >-
        200 202 204 & $instantly first & (next) then afterwards after & (next) parse save process download mark write insert
        & (any) never|not_~_resend|retry|redeliver
      - auto_acknowledge no_acknowledge_~_true no_acknowledge_mode noack receive_and_delete at_most_once auto_complete & (lacks) false off manual
      - lpop rpop brpop blpop spop & (any) remove gone lose crash off spot
      - acks_late acknowledge_late & (by) false off default
      - >-
        auto_commit & (step) on true enable default leave & (any) kafka offset
        & (any) pool executor thread goroutine background buffer async channel & (step,lacks) off false
      - acknowledge_mode & (by) auto none
    cures:
      - '@ack-after-processing xautoclaim blmove lmove brpoplpush rpoplpush @harmless @stored-first'
      - >-
        $ack delete cursor & after once only last finally afterwards same
        & succeed success commit =saved =stored =written finish complete done durable
      - then & (on) $ack & (before) ^merge ^upsert ^insert & (after,lacks) ^merge ^upsert ^insert ^write ^send ^process ^run ^apply

  publish-before-commit:
    setting: $transaction
    gaps:
      - >-
        @publish ^enqueue ^publish ^emit ^dispatch perform_async|later apply_async kafka|rabbit|jms_template & (in-transaction)
        & (lacks) outbox table row
      - >-
        $publish kafka|rabbit|jms_template & (before) $transaction & (after) commit method_return|end block_end & (before,lacks) commit
        & (step) $broker event job task message id & (lacks) outbox table row & (before,lacks) @receive
      - $publish & inside within during still before_~_commit & transaction block atomic commit & (lacks) outbox table
      - $publish & after_save|create|insert post_save
      - >-
        ^delay apply_async perform_later|async ^enqueue ^dispatch & (any) atomic_request transactional after_create|save
        & (any) load read fetch look_up find
    cures:
      - '@after-commit-hook @outbox outbox pg_boss river oban'
      - after once following outside & (on) commit transaction block
      - commit & (after) @publish & (before,lacks) @publish

  stale-event-overwrite:
    setting: $messaging reading update push post
    faults:
      - >-
        (no) $look condition & (said) version timestamp sequence newer older order counter
        & (step) overwrite replace copy set upsert write update apply & (any) @webhook @broker event
    gaps:
      - >-
        overwrite replace copy set upsert write update save store apply mirror put index
        & (any) out_of_order any|whatever_order unordered reorder overtake arrive|come|upload_~_late wrong_order no_~_order not_~_order can_cross
        =delayed while_offline resend_old in_parallel concurrently standard_~_queue retry|resend_~~_later|hour|day|wifi
        & (step) payload event message webhook body notification callback reading snapshot point status state over & (near) $current-state
        & (any) @webhook @broker event message notification reading push post & (lacks) $add-up log
      - >-
        overwrite replace copy mirror over whatever unconditionally & payload event message webhook body notification callback snapshot
        & (step) $current-state user & (in-handler) & (any,lacks) @partition-key
      - >-
        set save write upsert store & (step) payload event message webhook body notification & (step) $current-state
        & (any) version counter sequence change_number =numbered updated_at last_updated & (any) retry resend replay parallel several concurrently
        & (lacks) $add-up log
      - last latest whichever whatever & (by) arrive receive come land deliver process reach call & win keep overwrite replace stand stick current
      - >-
        set put save write store copy apply take & (step) whatever whichever as_is blindly unconditionally & (any) order
        & (any) @webhook callback event message notification
      - >-
        ^save ^set ^write ^store ^copy ^upsert ^overwrite & (step) $current-state
        & (step) in_it from_it it_name|carry|say|contain payload event webhook body & (any) @webhook & (any) retry resend redeliver
        & (any) $duration later day hour & (lacks) $add-up log id
    cures:
      - '@version-guard @conditional-write nudge refetch re_fetch monotonic version_type'
      - >-
        newer older higher greater lower later earlier stale above exceed > < ahead backward backwards regress
        & only unless if where when skip ignore drop discard reject refuse never & (lacks) arrive may can retry resend
      - fetch query read pull ask call retrieve get & current latest live fresh & api provider source @remote
      - allowed valid legal forward & transition

  unawaited-effect:
    setting: await promise async coroutine future task
    faults:
      - (no) await & (step,said) $write send publish flush post call upload track log & (any,lacks) @harmless
      - (no) wait need use keep care & (said) promise future coroutine & (near) $write send publish flush post call upload & (any,lacks) @harmless
      - promise future coroutine task & (by) drop ignore discard float dangle unused unobserved void forget unhandled & (any,lacks) @harmless
      - promise future coroutine & (by) hang hanging leave & (step) $write send & (any,lacks) @harmless
    gaps:
      - for_each map & (by) async & (any,lacks) promise_all
      - unawaited fire_and_forget
      - async_void & (any) $write send
    cures:
      - await & (on) all each every both them it
      - promise_all gather join wait_until when_all @harmless
      - await & (on) call & before

  grant-before-confirm:
    setting: $money checkout buy receipt subscription card_form qr
    gaps:
      - >-
        $hand-over & (prev) client browser app frontend page device sdk phone game redirect url query javascript
        & (prev) tell report say claim post notify land return redirect callback trust call
        & (prev) =paid success successful succeed purchase bought complete payment receipt approve =submitted
        & (step) $goods device account content report file & (lacks) @webhook trial refund
      - >-
        $hand-over spend & before while still as_soon_as immediately the_moment right_away optimistically when
        & (step,said) settle clear =pending =processing =initiated =submitted =created =authorised unconfirmed require_action
        & (step) payment debit transfer checkout mandate intent session charge status fund & (step) $goods goods bundle fund parcel
        & (lacks) @webhook trial refund only
      - $hand-over close & (prev) tick tap click press say claim declare confirm & (prev,quoted) =paid =sent
      - >-
        (no) wait verify validate check confirm consult
        & (said) webhook confirmation settle clear payment bank fund receipt purchase settlement chain charge & (near) $hand-over
    cures:
      - '@confirm-then-grant server_to_server'
      - >-
        verify validate confirm check retrieve look_up ask fetch & server provider @payment-provider apple google store bank signature signed
        & (lacks) later
      - =signed =authenticated =verified & (on) notification callback webhook event
      - only until after once & settle clear =confirmed =captured succeed webhook =verified confirmation & (lacks) client browser app redirect
      - capture & (on) with through via & only
      - >-
        server backend & look query check verify validate fetch ask & (step) only_if|when|once|after|for
        & (step) google apple store provider bank @payment-provider
      - once after when & (on) bank statement feed & show list report & credit payment money transfer & (lacks) later

  unkeyed-partition:
    setting: $broker partition shard event message
    gaps:
      - >-
        round_robin random randomly null unkeyed keyless evenly spray scatter uuid sticky shared_subscription whichever
        & (step) partition shard key consumer worker group goroutine thread
        & (any) @ordered $in-order sequence apply as_it|they_come|arrive current open_~~_close grant_~_revoke
        & (step,said) publish produce send event message record key partition change command hand
        & (clause,lacks) idempotency $tenant jitter conflict dedup
      - (no) key partition_key group & (step,said) publish produce send partition topic shard & (any) @ordered $in-order & (lacks) idempotency
      - >-
        competing parallel concurrently whichever pool $number & (by) consumer worker thread goroutine subscriber
        & (any) $in-order one_before out_of_order in_sequence build_on =ordered & (any) $broker
      - >-
        key partition shard route & (by) type kind timestamp region time event_id|type message_id & (any) @ordered $in-order & (any) @stream
        & (lacks) idempotency dedup
      - '(no) key & (step) #num_partition|shard partition topic & (any) before ahead after order sequence precede & (lacks) idempotency api'
      - standard_~_queue|topic|sqs & (any) $in-order
    cures:
      - '@partition-key @version-guard @order-free resequence consistent_hash single_active & (lacks) uuid random'
      - key partition shard route hash group & (by) by on as & id number serial vin @entity & (lacks) event_id message_id random uuid type
      - single same & (by) consumer partition worker lane shard & (lacks) queue group

  clock-ordering:
    setting: >-
      clock timestamp time stamp mtime now current_time
      & device phone client server node host machine region instance pod site laptop tablet scanner sensor terminal replica computer browser
    gaps:
      - >-
        later latest newer newest higher highest greater greatest larger recent earlier earliest older last first
        & win keep survive prevail choose pick take prefer decide resolve overwrite determine remember
        & (near) clock timestamp stamp mtime date_now current_time wall system|local_time
        & (any) own local device phone client wall each their system machine & (any,lacks) @webhook
      - >-
        sort ^order =ordered rank merge replay sequence interleave settle resolve & (step) by & (step) clock timestamp stamp mtime =time updated_at
        & (step) own local device phone wall their sender machine host scanner laptop client system sensor & (lacks) log display
      - lww last_write|writer|edit_win & (any) clock timestamp stamp
    cures:
      - >-
        version revision sequence counter hlc lamport vector logical crdt offset position causal serial bigserial auto_increment monotonic sequencer
        next_integer|number
      - server database & assign stamp & single one central
