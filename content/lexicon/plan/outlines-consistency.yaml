# What if two copies disagree? The ideas that meet in each fault and cure.
version: 1
outlines:
  invalidate-before-commit:
    setting: $cache invalidate evict
    faults:
      - >-
        invalidate evict purge bust del delete drop clear remove expire refresh & (step) $cache key entry invalidate evict
        & before first ahead beforehand up_front prior between & (next) commit update write save transaction change & (any,lacks) $lock @inbox
        & (lacks) miss again
      - invalidate evict purge del & (after) commit & after_that & (after) after_that & (before,lacks) commit
    gaps:
      - >-
        invalidate evict purge bust del delete drop clear remove expire refresh set write put & $cache invalidate evict key del & (in-transaction)
        & (any,lacks) @distributed-lock @inbox
      - >-
        invalidate evict purge bust del delete drop clear remove & (near) $cache invalidate evict key & (after) commit & (before,lacks) commit
        & (any,lacks) $lock @inbox @after-commit-callback
      - >-
        invalidate evict purge bust del delete drop clear remove & (step) $cache invalidate evict key & (next) then & (after) ^update ^save ^write
        & (before,lacks) commit ^update ^save ^write ^insert & (any,lacks) $lock @inbox
      - invalidate evict purge bust del delete clear & after_save|update post_save before_save|update pre_save
      - cache_evict|put & (any) transactional & (any) before_invocation inside within
    cures:
      - '@after-commit-callback double_delete'
      - after once following & (on) commit succeed transaction & (lacks) after_that
      - commit & (after) invalidate evict purge bust del delete drop clear remove

  unchecked-write-result:
    setting: $guarded-write
    faults:
      - >-
        (no) $look capture need ask part & (said) $outcome & (before) $guarded-write & (before) update insert set delete
        & (any,lacks) http batch bulk
      - >-
        ignore discard disregard throw_~_away assume regardless whatever play_no_part & $outcome win work & (before) $guarded-write
        & (before) update insert set delete & (any,lacks) http batch bulk $remote
    gaps:
      - >-
        (no) throw raise error exception & (prev) $guarded-write & (prev) update insert set & (next) then so mean proceed go_on turn_on assume treat
        & (any,lacks) http batch bulk $remote
      - >-
        where & (prev) update & (prev) still null and_status|state|version and_~_> & (next) then next afterwards proceed go_on straight
        & (next) send email charge ship credit grant issue tell return confirm dispatch start notify insert print
        & (plan,lacks) if when unless otherwise only
      - (no) throw raise error exception & as_long_as if when provided unless & (before) where & (before) ^update & (any,lacks) http batch bulk
      - >-
        where & (prev) ^update ^run & (clause) and & (step) is_null
        & (after) tell send email charge ship credit grant issue show put congratulate notify start return
        & (plan,lacks) if when unless otherwise only count =rows affected
    cures:
      - '@check-the-result rowcount =returning 409 conflict & (lacks) $ignore play_no_part'
      - zero 0 none one 1 true applied & row count match affect change update modified applied & if when only unless otherwise

  partial-batch-failure:
    setting: $batch-call
    gaps:
      - >-
        200 2xx ok success succeed resolve return no_exception|error not_throw without_~_exception|error absence
        & mark delete truncate treat count clear advance consider assume remove drop acknowledge mean record flag move
        & (step) those all whole every entire batch lot $number checkpoint cursor buffer spool campaign file =delivered =sent =done
        & (prev) $batch-call & (lacks) dead_letter redrive & (any) $remote $broker @search-index dynamodb request put_records batch_write
        & (any,lacks) $transaction
      - >-
        (no) $look open iterate walk interesting need & (said) body item entry individual unprocessed =errors =failed result per response return
        & (near) $batch-call
      - $only & (by) status http top_level code & (near) $batch-call
    cures:
      - >-
        $look walk scan iterate loop go_through & each every per individual item entry unprocessed =errors =failed failure
        & result status error response reply entry item code count list array & (lacks) only
      - retry resend requeue resubmit leave keep remain & =failed =rejected unprocessed rest remainder failure error_code
      - only & those ones item entry row record message own & succeed accept success confirm acknowledge

  shifting-pagination:
    setting: offset page skip paginator paginate
    gaps:
      - >-
        offset page_number|index skip_#num|n|page paginator =page_=|1|n start_=|at each_page
        & (near) increase advance increment bump next raise add grow limit $number +
        & (near) delete remove archive mark set update flip flag move deactivate fill clear cancel close migrate switch save
        & (any) where filter unprocessed =pending unsent null false status match =expired inactive not_yet still flag unmigrated stale overdue
        without missing open old active past query search delete & (any,lacks) @stream byte utc ui button pixel drag
    cures:
      - '@keyset-pagination keyset cursor snapshot seek by_id'
      - always again same stay repeat & first_page|#num offset_0|zero page_1|one
      - id key & greater after > above past & last previous
      - collect gather list & first & id number key

  stale-cache:
    setting: $cache @in-memory memory lru table
    faults:
      - >-
        (no) ttl expire invalidate invalidation purge refresh evict bust reload clear revalidate time_limit
        & (near,said) $cache @in-memory lru memory & (any) $edited & (any,lacks) $lock @inbox @never-changes hash
      - invalidation expire ttl & (on) none never & (any) $cache & (any) change edit update
    gaps:
      - >-
        $cache keep store hold reuse save serve use
        & $forever until_~_restart|redeploy|deploy life|lifetime_of from_then_on thereafter all_later|subsequent|future subsequent never_go_back
        & (near) $cache @in-memory memory answer result & (any) $edited & (any,lacks) $lock @inbox @never-changes
      - >-
        load read fetch download populate fill build resolve & (near) once start_up boot first_use|call|launch|time|request static
        & (near) $cache @in-memory map dict variable memory & (any) $edited & (any) $often & (any,lacks) $lock @inbox @never-changes pool client
      - lru_cache functools_cache memoise cacheable & (any) $edited & (any) $often
      - max_age immutable & (step) year 31536000 immutable & (any) same_url|path|name|key overwrite replace & (any) change edit update replace
      - cache remember & (step) not_find negative 404 miss & (step) $forever & (any) later create register add
    cures:
      - >-
        ttl expire max_age setex @cache-invalidation invalidate refresh reload revalidate etag fingerprint evict purge bust write_through every_#dur
        every_hour|minute|day network_first & (lacks) unlimited forever
      - cache keep store hold & for_#dur under_#dur
      - version hash updated_at & key url name path png jpg & new include contain change
      - delete drop clear remove update overwrite replace & key entry cache =cached & change edit save write commit whenever
      - hash fingerprint version & (by) new
      - fix constant immutable & (step) build_time compile_time ship_with_the_code

  replica-lag-read:
    setting: >-
      read_replica replica_pool|lag from|on|to|use|query|the_~_replica reader_endpoint|instance|pool|node|database from|on|to_~_=reader|=follower
      secondary eventually_consistent gsi slave hot_standby read_only_~_database|copy|node
    gaps:
      - >-
        @replica reader follower & (step) read load fetch query select get look_up check route serve point use go render verify switch count send
        & (near) millisecond enqueue redirect immediately just newly right_after straight_after straight_away next confirmation receipt refetch
        reload moment instantly back then thank & (any) $write post submit sign_up pay place commit
        & (near,lacks) analytic dashboard fail_over promote =reporting
      - >-
        @replica reader & every all including & read get select query & (any) redirect after confirmation just
        & (any,lacks) analytic fail_over promote
      - '@replica reader & (near) 404 401 not_find missing absent not_there & (any,lacks) fail_over promote'
      - >-
        eventually_consistent secondary_preferred gsi global_secondary_index & (any) just right_after straight_after immediately then next
        & (any) $write
    cures:
      - lsn gtid sticky pin read_~_own strongly_consistent consistent_read causal catch_up synchronous
      - >-
        read load fetch query select look_up check serve render fall_back ask retry try & (by) from on to against the
        & (clause) primary writer leader master & (clause,lacks) $write post spare cpu
      - lag stale staleness behind delay & fine acceptable ok okay tolerate harmless
      - catch_up caught_up & replica
      - (no) change matter & (said) lag stale
      - lag staleness & (step) not_matter
      - look_~_up read fetch & (on) on_the_primary|writer|leader from_the_primary|writer|leader

  schema-skew:
    setting: $deploy migration blue green alembic flyway pipeline
    gaps:
      - >-
        rename drop remove retype replace split delete convert change switch swap alter reuse not_null
        & (step) column field schema format enum type attribute property serialiser encoding payload migration alembic number & (lacks) index
        & (any) $side-by-side & (lacks) function variable class folder component
      - >-
        rename drop remove retype replace not_null & (step) column field migration & (near) same one single together
        & (near) $deploy pr pull_request commit go & (any) migration database table message event & (lacks) function variable class folder component
      - turn convert change rewrite migrate & (step) column field & (step) from into type & (step) migration alter & (any) $side-by-side
      - add & (step) enum new_value|type|kind & (any) old_~_pod|version|code|worker|client|app|consumer & (any) throw crash reject fail unknown
    cures:
      - >-
        @expand-contract nullable additive alias deprecate compatible compatibility alongside beside dual_write maintenance_window reserve
        with_default
      - both & (by) column field name format shape version write read accept form
      - later next subsequent following separate final & (by) release deploy deployment migration
      - keep retain leave & (on) old existing
      - (said) release|deploy_after_that
      - later afterwards & (step) no none neither nothing & (step,said) read use reference select need & (step) column field & (step) drop remove
      - old previous & (on) stay remain & until
