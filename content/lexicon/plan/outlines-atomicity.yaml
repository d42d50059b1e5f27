# Can the operation partly succeed? The ideas that meet in each fault and cure.
version: 1
outlines:
  partial-commit:
    setting: $database commit transaction update_one insert
    faults:
      - >-
        separately independently individually separate individual its|their_own independent second another two_separate each
        & (by) transaction ^commit =commits =committing own_commit autocommit & (near) $write & (any,lacks) $deploy
        & (lacks) poller worker serialisation & (any,lacks) @webhook $broker $cache batch chunk backfill @payment for_update @inbox
      - >-
        (no) transaction wrap wrapper atomic begin session & (near) $write & (near) then second another next two three both
        & (step,lacks) $remote $lock @outside-call for_update
    gaps:
      - >-
        separate individual independent plain two three consecutive & (by) call query write save insert update round_trip request & (step) $write
        & (any) $database & (step) then back_to_back another next other second first and & (any,lacks) $remote $broker $cache batch chunk backfill
      - autocommit & (near) $write & (near) then second another next two three both each & (any,lacks) for_update offset $broker off false
      - >-
        ^commit =commits & (prev) $write & (next) then afterwards next again second & (after) $write & (after) commit
        & (any,lacks) @after-commit-callback $cache $remote $broker batch chunk backfill @payment
      - >-
        commit & (step) then afterwards next & (prev) $write & (next) insert update credit create add write copy
        & (any,lacks) $remote $broker batch chunk backfill @payment $cache @search-index $blob @outside-call
      - >-
        insert create debit deduct delete & (follows-write)
        & (any) must always never invalid useless meaningless belong inconsistent can_not exactly & (any) $database
        & (plan,lacks) $transaction $remote $broker $store-guard $cache $blob
      - ^commit =committing & (by) each separately & (step) then & (step) $write & (any) same_~_database|schema one_database
      - nothing_around no_wrapper|wrapping not_wrap unwrapped & (step) $write & (step) then pair both two & (any,lacks) $remote $broker
      - >-
        ^delete ^destroy ^end ^clear ^revoke ^debit & (step) commit & (after) ^insert ^create ^set ^credit ^add & (next) then afterwards next
        & (any) same_~_database|schema no_owner must always disappear & (any,lacks) $remote $broker $cache
    cures:
      - $together
      - transaction transactional atomic begin & (by) wrap inside within one single same that under & (lacks) own separate second another
      - '@saga @outbox @reconciliation cte nested_write|create neither roll_back'
      - one single & (on) update statement function procedure query & (lacks) second another

  dual-write:
    setting: >-
      $database commit $write save_changes
      & $broker @search-index event message redis dynamodb mongo cassandra firestore ldap neo4j warehouse store copy index graph system
    faults:
      - (no) outbox & (plan) $publish index
    gaps:
      - >-
        @publish index reindex mirror sync put_~_on send_~_message place_~_on & (prev) commit =committed save_changes save insert store set update
        & (near) $broker event message @search-index & (step,lacks) local rest gateway sell
        & (any) $sole-source must truth learn until never own_copy & (lacks,in-transaction) & (before,lacks) @receive
      - >-
        $publish send put place & (step) $broker & (prev) commit =committed save_changes insert save & (step) $then when
        & (after) consumer consume subscriber listener subscribe service & (lacks,in-transaction) & (before,lacks) @receive
        & (any,lacks) @after-commit-callback notification email
      - >-
        $write push index copy mirror send sync sadd zadd hset ask
        & @search-index dynamodb mongo mongodb cassandra firestore ldap neo4j warehouse redis second|other_store|database|system vector
        & (step) $then also both too second & (prev) postgres postgresql mysql sql commit database oracle
        & (any,lacks) cache ttl $lock dedup @inbox invalidate del & (lacks) delete_~~_redis & (before,lacks) @receive
      - $crash $failure & (by) between & (near) commit & (near) $publish $broker @search-index
      - >-
        $failure & (step) log warning leave disagree drift diverge & (prev) commit & (prev) $publish $broker @search-index store copy system
        & (prev) then afterwards after also & (before,lacks) @receive & (near,lacks) cache email
    cures:
      - '@outbox @resends @reconciliation outbox binlog wal cdc debezium oban pg_boss river unsent unpublished relay tombstone forwarder'
      - $schedule & rebuild resync repair compare diff republish reindex reconcile catch_up
      - >-
        $together same_~_commit commit_both both_~_commit & event job message task row entry
        & (other) worker publisher poller sender dispatcher process job & (other) row table entry
      - >-
        worker publisher poller sender dispatcher tailer & (step) =rows each_~_row table & (step) send publish write deliver forward push
        & (step) mark delete remove until clear position after
      - worker relay poller dispatcher & (step) clear delete remove mark & (step) only_once|after|when until & (plan) $together

  effect-before-record:
    setting: $money buy purchase order booking label trade mint voucher
    faults:
      - (no) $write row trace & (said) before until beforehand yet unless & (near) $irreversible & (any) $money
      - >-
        first & (by) write store save record insert hear trace row thing time & (any) insert create record save write store hear
        & (prev) @payment payout ^buy ^purchase ^book ^place ^order ^send ^call & (step) after when once response receipt return answer come_back
        & (any) $money & (any,lacks) @webhook
    gaps:
      - >-
        @payment ^buy ^purchase ^book ^mint ^wire ^place ^broadcast order_the|a ^pay ^disburse payout ^execute_~_trade|order
        & (after) insert create record save write persist store
        & (after) $then response result =returned success succeed confirmation receipt answer end & (after) row record table database ledger
        & (before,lacks) insert create record save write persist store commit =pending existing row select load mark claim @webhook
        & (after,lacks) mark update flip & (any,lacks) @webhook $transaction & (lacks) order_the_~_by
      - >-
        insert create record save write & (said) after once afterwards succeed success work response
        & (prev) @payment ^buy ^purchase ^book ^mint ^wire ^place payout & (any,lacks) @webhook
      - >-
        @payment ^buy ^purchase ^book ^mint ^place payout voucher & (any) $money voucher & (near) memory local_variable list array
        & (next) end afterwards finish over until point & (next) insert save write record
      - >-
        ^order ^buy ^purchase ^book ^send ^issue & (step) $remote & (any) bill charge_us cost irreversible non_refundable binding =paid real_money
        & (next) log record save insert write store & (next) once after afterwards then end & (next) table database row record ledger
        & (before,lacks) insert create record save write persist store commit =pending row
      - >-
        ^register ^order ^buy ^purchase ^book ^provision ^issue & (step) $remote & (step) debit bill charge cost irreversible non_refundable binding
        & (after) new_~_row|record insert create_~_row|record & (before,lacks) insert create record save write persist store commit =pending row
    cures:
      - >-
        insert create write record save commit persist store
        & =pending intent =initiated =requested =submitting =started draft attempt beforehand ahead #state =reserved =intended
      - >-
        insert write record save commit persist store & (after) @payment ^buy ^purchase ^broadcast ^place ^book payout
        & (before,lacks) @payment ^buy ^purchase ^broadcast ^place ^book payout

  effect-inside-transaction:
    setting: $transaction
    gaps:
      - >-
        @outside-call sms @messenger @payment-provider ^post ^submit & (in-transaction) & (step) $remote $money email sms
        & (lacks) outbox row table look_up read fetch
      - >-
        @outside-call @messenger @payment-provider ^post ^submit & inside within during still before_~_commit midway partway same_loop|block|method
        & (prev) $transaction & (any) $remote $money email sms =posted & (lacks) outbox row
      - >-
        @outside-call @messenger @payment-provider & (before) $transaction & (after) commit roll_back abort & (before,lacks) commit
        & (step) $remote card & (lacks) save outbox look_up read fetch
      - '@outside-call @messenger @payment-provider & after_save|create|update|insert post_save before_save|commit pre_commit'
    cures:
      - '@after-commit-hook @outbox outbox'
      - after once following outside & (on) commit transaction block
      - >-
        commit & (after) @outside-call @messenger @payment-provider ^post ^submit
        & (before,lacks) @outside-call @messenger @payment-provider ^post ^submit
      - worker job relay & @outside-call ^post ^submit ^send ^issue

  write-escapes-transaction:
    setting: $transaction & $write
    faults:
      - >-
        own separate different another second fresh independent global shared default root module singleton imported ordinary usual outer regular
        main normal plain top_level base injected package
        & (by) connection session pool client handle prisma knex database manager context engine datasource repository template
        & (near) $write helper repository function service dao & (before) $transaction & (step,lacks) ^open_~_transaction @begin
        & (any,lacks) @replica pgbouncer
      - >-
        (no) transaction trx handle session option
        & (clause,said) pass take accept receive give hand know use argument parameter option join aware thread with & (before) $transaction
        & (step) $write helper repository function & (before,lacks) commit
      - >-
        pool s|r|self|this_database & (by) through via from on off against use directly query exec run & (before) $transaction
        & (step) $write helper repository function reuse & (before,lacks) commit & (step,lacks) @begin
      - require_new not_supported
      - new & (on) connection session context & (near) $write & (before) $transaction & (step,lacks) @begin
    gaps:
      - >-
        database_update|insert|delete|exec|query|create prisma_~_create|update|delete knex_~_insert|update|decrement|increment pool_query|exec
        & (other) transaction_update|insert|exec|create|query trx transaction_~_create|update & (before) $transaction & (step,lacks) transaction trx
      - >-
        pool & (clause) execute fetch query exec & (before) $transaction & (other) transaction trx & (clause,lacks) @begin begin
        & (before,lacks) commit & (step) $write
    cures:
      - pass hand thread give forward accept take receive supply bind join & (on) transaction trx handle session executor querier manager
      - same transaction trx caller & (on) connection handle session client manager
      - execute & (on) transaction & (lacks) pool

  commit-after-error:
    setting: $transaction commit
    gaps:
      - >-
        $failing @fail & $go-on $ignore log warning & (before) $transaction & (after) commit complete & (before,lacks) commit
        & (lacks) @outside-call retry duplicate conflict unique
      - >-
        $failing try & (step) $go-on $ignore log warning not_~_hold|block|stop & (in-transaction)
        & (lacks) @outside-call retry duplicate conflict unique
      - ^=commit ^=commits & $anyway rest remaining finally whatever & (any) $failure & (any,lacks) offset
      - >-
        (no) $look & (said) error err return result value outcome & (before) $transaction & (step) $write & (before,lacks) commit
        & (any,lacks) where offset
      - >-
        $failure & (step) log note warn record count & (step) $go-on & (before) $transaction & (after) commit & (before,lacks) commit
        & (step,lacks) @outside-call retry duplicate conflict
      - xact_abort_off insert_ignore continue_handler on_error_continue & (any) commit
    cures:
      - '@rollback roll_back savepoint rethrow reraise re_throw|raise propagate ^abort bubble undo all_or_nothing'
      - ^raise ^throw return & (on) error err exception & (lacks) catch log

  torn-file-write:
    setting: $file sd_card folder directory volume flash
    gaps:
      - >-
        overwrite rewrite truncate in_place o_trunc w wb write_file write_text|bytes write_all dump os_create for_writing file_writer
        file_output_stream file_put & (near) $file config state checkpoint txt dat xml csv & (any) $reopen read next reboot parse decode open
        & (lacks) @blob-store append column row
      - >-
        write save serialise persist flush store stream encode
        & over_the|it over_~_dat|json|file same existing directly straight back onto live into_it again & (step) $file txt dat xml
        & (lacks) @blob-store @database append @kv-store column row document & (any) file disk path sd_card flash directory folder dat
        & (any) $reopen next reboot parse decode
      - >-
        @file-write & (any) state checkpoint progress config cursor offset snapshot preference token manifest save_game|slot position
        & (any) start_up boot restart resume launch reboot next_run|start power & (lacks) @blob-store append log
      - write_file_sync write_file file_write_all json_dump & (any) reload reboot start_up boot restart launch resume
    cures:
      - rename temp temporary tmp atomic atomically os_replace sqlite alternate renameio journal swap
      - move & (on) place over onto

  missing-compensation:
    setting: >-
      $remote =services =systems =apis
      & book reserve provision allocate hold debit charge redeem register activate purchase buy create order issue assign open close bind booking
    gaps:
      - >-
        $failing if when should where & (said) $failure no not sold_out full unavailable out_of_stock closed blocked
        & (step) stop abort halt end exit bail give_up mark set return show tell surface report log apologise apology =failed see close reject flag
        finish
        & (before) book reserve provision allocate hold debit charge redeem register activate purchase buy order issue assign bind booking create
        & (any) =services =systems =apis =vendors =providers =suppliers =banks =partners microservice
        separate|different|independent|three|two_~_service|system|api|vendor|supplier|bank|provider first_~_bank|service|provider
        third|last|final_~_call|step|stage & (lacks) @timed-out retry roll_back & (lacks,in-transaction) & (any,lacks) @broker
      - >-
        $failing & (step) stop abort halt end exit bail give_up mark set return show tell surface report apologise apology close reject flag finish
        & (after-remote-effects)
        & (before) book reserve provision allocate hold debit charge redeem register activate purchase buy order issue assign bind
        & (lacks) database @timed-out retry roll_back & (lacks,in-transaction) & (any,lacks) @broker
      - >-
        stay remain stand leave keep untouched in_place as_is as_they_is
        & (step) earlier previous prior already first_two completed other rest as_they_is|stand & (step) $failure no
        & (before) book reserve provision allocate charge debit hold create assign order
      - >-
        (no) undo unwind compensate compensation revert reverse release refund cancel clean_up tear_down roll_back void revisit further
        & (step) $failure earlier previous & (before) ^book ^reserve ^provision ^allocate ^charge ^debit ^create ^order ^close ^bind
        & (any,lacks) $transaction
      - >-
        reject refuse decline & (step) if when should & (step) leave_it stop end that_is_it nothing_more|further show
        & (any) separate|different|three_~_vendor|service|system|supplier|provider & (before) create buy book reserve provision & (lacks) roll_back
    cures:
      - >-
        saga compensate compensation undo unwind reverse revert ^void ^refund ^cancel ^release deprovision teardown tear_~_down restock roll_forward
        ^revoke ^restore ^reinstate ^recredit
      - >-
        $failure & (next) delete remove destroy free return credit deactivate cancel release refund void give put
        & (next) earlier previous already =created =made first back both whatever
      - hold reservation & expire lapse
      - release cancel void refund unblock remove delete & (by) job worker workflow task & $failure if when
      - ^release ^unblock ^cancel & (before) $failing & (by) the & (step) durable job worker
      - workflow job worker saga orchestrator & (on) drop delete remove cancel release refund & $failure if when
      - orchestrator saga workflow & (on) recall withdraw undo reverse & $failure if when
