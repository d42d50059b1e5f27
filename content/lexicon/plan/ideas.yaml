# The classes of words that outlines name with "$". docs/plans.md describes the notation.
version: 1
classes:
  # Quantities
  duration: '#dur'
  number: '#num'
  many: '@large #big thousand million billion hundred dozen many lots countless numerous plenty'
  several: '#num several multiple many both each every all another other second different pair couple fleet cluster'
  every: every each all any whole entire everything whatever
  only: only just merely simply alone sole solely purely exclusively entirely nothing_but nothing_else
  forever: '@forever permanently eternally perpetually endless indefinite permanent ad_infinitum unboundedly infinity'
  instantly: '@immediately immediate instant directly right_then right_there without_pause back_to_back'
  anyway: '@regardless still always irrespective even_so as_usual as_normal as_if as_though notwithstanding'
  limit: limit cap max bound ceiling quota budget at_most up_to no_more_than no_longer_than threshold restrict restriction clamp
  # Failure
  failure: >-
    @fail @timed-out catch except rescue err problem trouble exception error nil_error =broken =down offline unparseable corrupt malformed invalid
    can_not die fault traceback unreachable violate violation
  failing: '@case-failure catch except rescue on_error error_handler error_path error_branch failure_path recover @case-timeout'
  bad-input: >-
    malformed invalid corrupt unparseable unreadable unrecognised unknown unexpected unsupported bad garbled garbage missing wrong odd mangled parse
    decode deserialise unmarshal validation validate
  crash: crash die kill oom restart reboot preempt evict power outage segfault interrupt
  timed-out: '@timed-out timeout deadline timer expire elapse unanswered silent no_reply too_slow stall hang'
  go-on: >-
    continue proceed carry|move|go|press|push|plough|soldier_on move_along keep_going fall_through go_ahead skip resume advance next move_along
    and_=pass|=passes
  ignore: >-
    ignore swallow suppress discard silence mute eat shrug disregard overlook throw_~_away silently quietly noop no_op do_nothing absorb squash hide
    pass_on
  report: >-
    log logger alert alarm report sentry metric warn warning page rollbar bugsnag honeybadger datadog prometheus statsd crashlytics appsignal
    airbrake telemetry pagerduty counter
  raise: ^raise ^throw_!away|it rethrow reraise re_throw|raise propagate bubble surface abort
  error-status: 500 502 503 504 5xx 4xx 400 409 422 non_zero nonzero
  ok-status: 200 201 202 204 2xx ok success successful successfully succeed
  look: >-
    check inspect examine look read verify test compare consult validate parse care consider review use assert confirm capture examine heed bother
    branch evaluate
  # Storage
  write: >-
    insert save write update upsert set put create add record mark store persist increment decrement credit debit deduct subtract delete remove flip
    append assign bump overwrite apply post replace change edit modify move clear revoke retire close end
  add-up: >-
    increment incr incrby inc decrement decr credit debit deduct subtract add append accrue bump increase decrease reduce award top_up accumulate
    plus minus + extend lower
  change: >-
    $add-up modify change edit merge mutate adjust compute recompute recalculate calculate patch toggle splice push alter tweak apply remove
    work_out set_quantity|balance|count|total
  read: read load fetch get find_one select query find look_up look retrieve download pull open count scan
  check: check verify ensure make_sure confirm see test look look_up query select count find search exists ask validate compare read scan head
  remove: >-
    delete remove del purge clear drop evict unlink destroy erase wipe discard prune trim sweep expire clean_up collect reap reclaim truncate flush
  database: '@database @row table database collection sql repository entity model schema'
  transaction: transaction trx atomic transactional begin unit_of_work @begin @in-transaction
  cache: cache @kv-store memoise memo cdn edge fastly cloudflare akamai local_storage indexed_database
  in-process: '@this-process @in-memory memory heap ram hashmap hashset dict dictionary static global module singleton variable field attribute local'
  collection: >-
    map dict dictionary hashmap hashset slice list array array_list buffer deque lru table hash object struct counter cache registry vec vector
  blob: >-
    @blob-store object file blob upload image photo video attachment pdf asset snapshot artifact artefact archive checkpoint document scan recording
    avatar
  lock: lock mutex rwmutex rlock semaphore synchronise monitor for_update mu critical_section @row-lock lease rwlock latch with_lock reentrant_lock
  store-guard: >-
    @store-decides @store-guard conditional conditionally atomic atomically constraint serialisable for_update advisory upsert on_conflict etag cas
    optimistic
  # Other systems
  remote: >-
    @other-party @remote @messenger @payment-provider api service vendor provider partner http https grpc endpoint upstream downstream third_party
    ups fedex dhl usps docusign zendesk avalara google microsoft apple aws smtp ldap
  call: call post request fetch ask send hit invoke contact query submit upload download push put get forward notify email text @outside-call await
  money: >-
    @money @payment @payment-provider pay =paid bill charge payout refund transfer remit disburse capture debit settle settlement sale purchase
    trade commission wage payroll rent premium tip donation ach sepa stipend salary cashback reimbursement invoice
  irreversible: >-
    @payment charge pay payout refund transfer wire buy purchase book order place issue mint ship dispatch print provision disburse remit broadcast
    submit capture trade email sms text send register top_up
  messaging: >-
    @messaging @broker @webhook @consumer message event job task queue topic stream delivery notification callback subscription consume subscribe
    subscriber listener
  broker: '@broker queue topic broker bus event_stream'
  publish: '@publish publish enqueue emit produce dispatch broadcast fire queue delay perform_async|later send_task apply_async announce xadd'
  ack: >-
    @ack acknowledge xack delete_message delete_the|each|that_message commit_~_offset offset checkpoint complete_the_message settle mark_message
    basic_acknowledge
  retry: '@retry retry reattempt again attempt =tries reconnect redial resend repeat rerun resubmit replay another_go|try'
  wait: wait sleep pause delay back_off interval gap cooldown timer apart rest nap
  schedule: '@schedule @recurring cron scheduler =scheduled nightly hourly daily weekly periodic periodically timer dag'
  instances: >-
    @many-instances =pods =replicas =instances =containers =servers =processes =dynos =nodes =hosts =machines =workers cluster autoscale fleet
  instance: pod replica instance container server process dyno node host machine box vm worker copy task
  tenant: '@tenant tenant customer merchant organisation org workspace client account company team'
  deploy: deploy deployment redeploy release rollout roll_out ship upgrade rolling canary blue_green
  together: >-
    same_~_transaction|commit|statement|batch|unit one|single_~_transaction|commit|unit atomically together both_or_neither all_or_nothing
    transact_write
  # Words that several modes share
  unreported: $ignore empty blank =pass nil null none nothing dev_null pass
  status-reply: status status_code code response reply answer come_back
  outcome: count affected result return matched modified applied =rows outcome value rowcount number how_many touch
  guarded-write: >-
    where conditional conditionally filter if_not_exists condition compare_and_set|swap on_conflict guard update_one|many version only_if if_match
    nx cas
  batch-call: >-
    batch bulk multicast put_records|events insert_all composite collection delete_objects send_each|all all_or_none put_record_batch
    send_message_batch publish_batch batch_write insert_many bulk_write pipeline multi_status 207 streaming_insert insert_rows put_record_batch
  hand-over: >-
    unlock grant activate enable upgrade provision fulfil fulfill ship release deliver dispatch credit issue enrol enroll entitle give hand reveal
    whitelist load admit let_~_in mark_~_=paid as_=paid top_up add switch_~_~_to_pro|premium set_plan kitchen unblock open_~_gate|door|barrier
    start_~_trip|ride|rental|session|pump vend dispense return_the_full serve_the_full
  extra: >-
    optional extra decoration nicety nice_to_have inessential non_essential|critical not_essential|critical cosmetic decorative minor garnish bonus
    frill recommendation recommender suggestion analytic telemetry marketing newsletter crm mailchimp hubspot segment mixpanel amplitude avatar
    gravatar banner upsell ad advert =reviews =rating =ratings weather forecast personalisation personalise related_product|item|article|post
    loyalty badge enrichment enrich clearbit slack welcome widget geolocation geo_ip preview trending social survey promo promotional carousel
    cross_sell referral feedback tracker pixel chat experiment variant feature_flag flag_service comment lyric caption thumbnail
    log_~_vendor|service|shipper appender map_tile|image|preview autocomplete prefill tip trivia intercom emoji gif logo courtesy =points rewards
    gamification streak live_chat banner popularity view_count share_count emoji spell_check sentiment map look_good
  in-progress: >-
    =processing =running in_progress busy #state =syncing =claimed =locked =started =sending =importing =exporting =generating =scanning
    =translating =uploading =rendering =building =working =provisioning =encoding =transcoding =upgrading =checking =printing =executing =migrating
    =deploying =indexing =converting in_flight under_way in_use is_syncing|running|processing|busy|locked =rendering =calculating =packing =closing
    =refunding =charging =publishing =submitting =compiling =training =restoring =deleting
  waiting: >-
    =pending awaiting =submitted =processing unpaid unconfirmed =initiated =requested =sent =queued =open outstanding in_progress|review|transit
    #state
  told: '@webhook callback postback notification receipt call_~_back ping confirmation websocket ipn push webhook event_from'
  detached: >-
    goroutine go_func create_task ensure_future set_immediate|timeout next_tick new|daemon_thread threading_thread
    background_thread|task|coroutine|promise|function task_run|start tokio_spawn run_async async_annotation|method executor thread_pool
    event_emitter in_process same_process|node ^spawn detached in_the_background fire_and_forget start|run|launch|call_=go global_scope
    dispatch_queue thread_new|start after_the_response async_void go_routine fiber thread_start start_new promise_~_after process_next_tick
    queue_microtask background_service|worker_thread after_response queue_background_work_item background_work hosted_service
  costly: >-
    otp code pin password sms text llm model openai gpt email coupon voucher cost expense expensive =paid billed twilio gpu headless render pdf ring
    exist gift_card token invite lookup search export report download transcode translate geocode
  anonymous: >-
    public publicly unauthenticated anonymous anonymously anyone visitor guest whoever no_login|account|auth|authentication|sign_in
    without_~_login|account|sign|register|authentication logged|signed_out
  paper-trail: log logging trace splunk kibana datadog loki cloudwatch
  sound-words: duplicate conflict already unique violation 404 not_find older stale signature
  then: then after afterwards once next follow subsequently later with_that that_done out_of_the_way on_its_way_out finally
  in-order: >-
    @strict-order out_of_order in_the_sequence|order must_~~_before|after|order|sequence ahead_of chronological chronologically
    depend_on_~_previous|earlier|last
  slow: >-
    slow slowly slowdown hang stall outage struggle degrade latency unresponsive brownout sluggish back_up stuck take_~_minute|#dur crawl lag
    timeout_often bog_down
  ever-growing: '@large grow year ever since decade history'
  side-by-side: >-
    rolling rollout canary blue_green blue gradually
    old|previous|existing|older_~_pod|version|instance|code|worker|client|app|consumer|server|container|task|release|build|one one|few_at_a_time
    independently separately separate_pipeline own_schedule|pace in_flight still_~_run|serve|read keep_serve|run side_by_side installed site_by_site
    staggered zero_downtime already_~_queue
  goods: >-
    access plan premium pro subscription coin gem credit ticket licence license key download course entitlement order wallet balance feature code
    membership seat room bike car locker door item product video episode voucher pass service trial
  edited: change edit update revoke amend rename adjust admin modify toggle remove reprice vary replace move correct rotate
  often: daily weekly monthly often admin time day week staff whenever hourly regularly frequently throughout any_time short_notice
  many-writers: '@concurrent several multiple two both different other often all_the_time at_once together simultaneously busy everyone shared team'
  current-state: >-
    status state price address profile level position location snapshot value field copy record row current quantity column document plan tier stage
    name email stock balance config availability
  hopeless: >-
    4xx 400 401 403 404 405 410 413 422 550 validation invalid decline unauthorised forbidden malformed bad_request permanent
    wrong_password|credential|number violation not_find permission_denied access_denied unsupported bounce insufficient_fund syntax_error
  strain: overload saturate capacity spike surge peak cpu backlog utilisation headroom under_load at|near|close_to_~_limit on_sale overwhelm swamp
  file: file disk path json yaml toml ini pickle dat cfg conf plist
  reopen: start start_up boot restart resume launch reload load power_on|up reopen
  sole-source: >-
    only sole solely nothing_else nowhere_else entirely exclusively alone rely depend no_other any_other_way all_we_go|have|know|rely
    the_one_way|thing|place
