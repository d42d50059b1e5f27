# What if two actors touch the same state? The ideas that meet in each fault and cure.
version: 1
outlines:
  lost-update:
    setting: $write
    gaps:
      - >-
        write save put store set update upload persist replace overwrite flush
        & (by) back whole entire full new_value|total|balance|count|quantity|amount|array|list result =updated =modified =merged =computed total
        again & (near) $change set & (before) $read & (any,lacks) miss ttl one_off file
      - >-
        write save put store set update persist replace flush & (prev) $add-up push merge & (before) $read & (any,lacks) $deploy timeout
        & (any) $many-writers same_~_blob|row|record|document|item|key|list
        & (any) array list json blob document doc counter balance quantity total count item column value & (any,lacks) miss ttl one_off $broker
      - >-
        $change set & in_python|code|memory|js|javascript|go|ruby|java|node|php|application|app in_the_app|application|handler|service locally
        & (next) write save put store set update persist & (prev) $read
      - >-
        overwrite replace win clobber & (step) whole entire full last every_field|column all_field|column =stored content
        & (any) edit form editor text_area & (any) $many-writers same & (any,lacks) timestamp clock @webhook event file
      - (no) version_column|check|field|number have_no_version etag & (near) $read & (near) save flush write put update & (any) @concurrent several
      - put_~_back write_~_back & (prev) ^get ^read ^fetch ^load ^download & (any) $many-writers
      - current|old|previous_value & (on) plus minus + & (step) save write set & (before) $read
    cures:
      - >-
        version revision etag if_match 412 @store-guard conditional conditionally atomic atomically serialisable cas $lock inc incr array_union crdt
        append_only single_writer serially watch lua field_value
      - row entry item & own per separate & insert
      - database sql server redis & add increment append arithmetic & itself single one expression do let
      - update_~_set & (clause) + concat append

  check-then-act:
    setting: $check head get_item
    faults:
      - >-
        regular ordinary plain non_unique & (by) index & (step) validation check exist uniqueness & (any) taken unique uniqueness duplicate
        & (step,lacks) constraint
    gaps:
      - >-
        ^insert ^create ^book ^reserve ^claim ^assign ^redeem ^register ^allocate ^decrement ^deduct ^debit ^subtract ^mark ^issue ^save ^add ^grant
        ^set ^write ^update ^put put_item
        & (prev) ^check ^verify ^ensure make_sure see_if|whether ^look ^query ^select ^count ^find ^search exists ^read ask_if|whether ^compare
        ^load ^fetch head get_item
        & (prev,said) free available enough sufficient unused unclaimed =taken exist already vacant below under_#num|capacity|the fewer capacity
        in_stock unassigned none nobody nothing overlap clash remaining empty null cover space room is_not|not_one reach 0 registered
        & (prev) if when unless otherwise else provided whether then finding mean_~_free|available
        & (any,lacks) cache @webhook sigterm cursor dry_run one_off idempotency browser component $broker file @in-memory
      - >-
        ^insert ^create ^add ^set ^update ^mark & (prev) ^check ^read ^load ^select ^fetch ^look & (prev) if when unless otherwise
        & (any) @concurrent several_~_device|tab|worker double_click|tap & (any) claim once one only limit status
        & (any,lacks) cache @webhook cursor one_off idempotency $broker
      - (no) unique constraint uniqueness & (any) ^check exists look_up query select validate validation find & (any) insert create save register
      - >-
        find|get|first_or_create validate_uniqueness select_before
        & (any) ordinary plain non_unique no_~_migration|constraint|index @concurrent both
      - >-
        ^update ^set ^write ^mark ^insert & (step) next|later|second|separate_statement|query|call & (prev) ^select ^find ^pick
        & (prev) null free available unassigned
      - >-
        ^check ^see ^look ^query ^ask & (step) whether if & (step) if_not|none otherwise unless
        & (step) ^start ^create ^insert ^add ^book ^issue ^grant ^give & (any) one once only limit unique duplicate twice
        & (any,lacks) cache @webhook $broker file component browser
    cures:
      - $store-guard $lock violation unique single_writer serially one_at_a_time one|single_statement
      - update & (on) where set & (clause) where & (clause) and still null < > & (any) row count return affected

  lock-scope:
    setting: $lock
    faults:
      - >-
        $lock & $only narrow brief briefly short & (clause) around for cover protect guard wrap during while & read write update save select check
        & (any) $change & (any,lacks) @outside-call socket
      - >-
        release unlock drop & (prev) $read check compare & (next) $write & (next) compute calculate decide then afterwards again & (before) $lock
        & (next) lock again outside without & (any,lacks) @outside-call socket
      - $read check $write & outside without before after & (by) lock mutex unlock & (any) $change & (any,lacks) @outside-call socket
      - $read check & (on) before & (on) ^take ^acquire ^lock & (next) $write & (any,lacks) @outside-call
    gaps:
      - >-
        release unlock drop & (prev) ^read ^load ^check ^compare ^get ^fetch & (next) $change then & (after) $write & (before) $lock
        & (lacks,writes-under-lock) & (any,lacks) @outside-call socket
      - for_update & (near) autocommit outside_~_transaction no|without_~_transaction own_statement
      - after outside once & (on) block transaction & end close commit exit finish & $change $write & (before) for_update
      - ^take ^acquire ^lock ^grab & (step) $lock & (read-before-lock) & (next) $write & (any,lacks) @outside-call lease $schedule
    cures:
      - re_read|check|load|fetch reread recheck reload version @conditional-write
      - hold keep span cover & across through throughout both whole entire while
      - before & (on) unlock release leave
      - under inside within same one single once & (by) lock mutex transaction critical_section & $read check compare & $write
      - unlock release & (on) only_after|when|once after_~_commit|write|save
      - commit & (on) release unlock
      - hold & until & $write commit

  process-local-lock:
    setting: $instances =jvms both_~_web|worker
    gaps:
      - >-
        mutex synchronise threading_lock|rlock asyncio_lock reentrant semaphore =striped async_lock|mutex flock monitor_enter lock_statement|object
        & (any) $database $write charge $money grant token
        & (step,lacks) @distributed-lock @guards-memory single_flight metric cache concurrency in_flight pool
      - >-
        in_process in_memory local static module map dict dictionary & (by) lock flag & (any) $database $write
        & (step,lacks) @distributed-lock single_flight cache
      - $lock & each every per own & (by) node pod instance process server container & keep have hold own & (lacks) @distributed-lock redis
      - >-
        reentrant_lock semaphore_slim concurrent_dictionary|hash_map threading_lock sync_mutex lock_per_~_id|room|user|account|key
        & (any) $write book check & (step) lock guard wrap serialise & (step,lacks) @distributed-lock @database cache
      - file_lock flock lockfile pid_file & (any) local tmp own_disk container pod
    cures:
      - $store-guard @distributed-lock version unique redlock etcd zookeeper sequence
      - route shard partition & same single one & $instance

  unsafe-lock-release:
    setting: lock lease nx setnx mutex cache_add memcached another_run & $duration ttl expire px ex lease lifetime cache_add
    faults:
      - (no) $look & (said) owner token holder ours who hold & del delete release remove unlink
      - get read & compare match equal ours same & (next) del delete & (any) token owner value & (any,lacks) lua script watch
    gaps:
      - >-
        del delete remove clear unlink unset & (step) lock key lease owner holder del delete_one & (before) lock lease nx setnx add
        & (lacks) =cached advisory
      - release give_~_back unlock free & del delete unconditionally whoever null by_name|key|id & (before) lock lease nx setnx
      - del delete_one & (before) nx setnx & (any) ex px ttl expire $duration & (lacks) =cached cache
      - delete_one|item & (step) clean_up release finally & (any) ttl expire & (any) another_run|worker lock lease
    cures:
      - lua script eval compare_and_delete redlock delifeq watch cas atomically condition conditional
      - >-
        delete release clear & (step) owner token holder run_id & (step) where only if unless condition
        & (step) still own match equal ours and nothing & (step,lacks) get
      - let leave & expire lapse
      - and_owner|token|holder & where

  lock-without-expiry:
    setting: lock mutex setnx nx lease exclusive
    faults:
      - (no) ttl expire timeout lease lifetime & (step,said) lock setnx nx mutex & (any,lacks) advisory for_update
      - =expire =pexpire ttl & then afterwards next follow separate second separately subsequently & (prev) setnx nx & (lacks) atomic atomically
    gaps:
      - >-
        setnx nx lock_key|row|file|flag|item|record|document|table =locked_=_true is_locked lockfile
        & (any) delete remove clear release del unset reset go_away & (any) done finish end afterwards finally complete until when
        & (any,lacks) ttl expire lease advisory for_update px ex stale
      - lock lease & $forever & (lacks) advisory wait retry
    cures:
      - nx & ex px
      - ttl expire lease & same single one atomic atomically together & command call step set statement write operation
      - stale ephemeral flock advisory locked_until expire_at older_than take_over steal renew heartbeat session
      - ttl expire lease lapse & $duration & (lacks) then afterwards next separate second follow separately
      - lease & (clause) lapse expire run_out & (lacks) then afterwards separately never
      - skip_locked

  lock-order-deadlock:
    setting: $lock transaction
    gaps:
      - >-
        $lock acquire & (step) then inside and_then second follow_by
        & (step) source sender from payer origin buyer giver first own caller current initiator requester proposer entry home old keep
        & (step) destination recipient receiver target payee seller second other counterparty beneficiary theirs colleague exit partner opponent
        discard =to & (step) row record account wallet lock mutex segment inventory & (lacks) skip_locked release unlock count sum check confirm
      - >-
        $lock & in_~_order|sequence order_they|it|in_which|of|given & (step) each every both all & (step,lacks) comment document
        & (step) appear give list arrive receive submit add supply pass come name scan pick select choose enter request cart basket argument
        parameter payload whatever
      - >-
        $lock acquire update increment debit & (step) then follow second
        & (any) each_other either_direction|way|side|of|party either_~_can both_direction|way|end|side vice_versa opposite reverse other_way mutual
        mutually & (any) $lock transaction & (any) row record account wallet lock mutex other
      - >-
        lock synchronise for_update & then inside & lock synchronise for_update other second & (any) swap trade transfer merge exchange gift
        & (lacks) skip_locked
      - lock & (clause) sender source from payer a & lock & receiver destination =to payee b & (any) transfer gift swap trade move
      - >-
        ^lock for_update ^acquire & (step) then next second after & (any) each_other either opposite reverse both_direction|way vice_versa
        & (any) two both pair & (step,lacks) release unlock count sum check
      - >-
        ^update ^decrement ^lock ^reserve & (step) in_the_order|sequence & (step) list give appear arrive request cart basket & (prev) $transaction
        & (step) =rows each one_by_one =items
    cures:
      - >-
        ^sort =sorted order_by ascending descending alphabetical alphabetically canonical lexicographic lexicographically smaller smallest lower
        lowest lesser least
      - order & (by) id key fixed consistent same always deterministic global number
      - same_order|sequence as_~_=does & lock

  unsynchronized-state:
    setting: goroutine thread threaded multithreaded servlet spring net_http gin chi java jvm kotlin tomcat the|a|in_go concurrent_queue
    faults:
      - >-
        (no) lock mutex synchronisation synchronise guard atomic protect & (step,said) $collection variable field int state
        & (any,lacks) @database redis
    gaps:
      - >-
        write append increment update add set insert put modify mutate bump delete remove assign store clear refill +
        & (near) goroutine thread handler concurrently parallel callback middleware
        & (step) static_list map dict dictionary hashmap hashset slice array_list counter variable int shared
        & (near) shared same global package_level static singleton plain ordinary common instance_field|variable every each all those while both
        & (step,lacks) @database @kv-store-proper
      - >-
        clear refill rebuild replace reload & (step) in_place & (near) map dict dictionary slice list
        & (near) handler request traffic goroutine thread
      - >-
        shared global static singleton package_level instance_field|variable
        & (step) simple_date_format formatter hashmap array_list string_builder current_user|request|tenant per_request
        & (any) thread request goroutine
      - >-
        write append mutate modify update & (step) concurrent_queue background_thread|queue several|multiple|many_thread|goroutine & (step) while
        & (any) dictionary map array list
    cures:
      - >-
        @mutex $lock atomic channel concurrent_hash|map|dictionary|bag|linked actor long_adder interlocked copy_on_write immutable thread_safe|local
        confine sync_map single_threaded serial_queue
      - own separate local & (on) index slot slice map copy element variable result instance
      - one single & (by) goroutine thread & own only
      - own_slot|index|element

  write-skew:
    setting: transaction isolation snapshot read_committed repeatable_read
    gaps:
      - >-
        count sum total add_up tally check verify query confirm ensure
        & (step,said) other others remaining another combined overlap across else both all owner fit no
        & (step,said) at_least at_most last limit budget cap exceed remain minimum below under within none clash conflict fit exist overlap $number
        no & (after) $write allocate raise
        & (any) own_~_row|record different|separate_~_row|table row_per|each isolation snapshot read_committed repeatable_read each_~_is_a_row
        that_one
      - >-
        check ensure make_sure confirm verify count & (step) colleague another other someone_else one_more second & (any) still remain left at_least
        & (next) $write & (any) isolation each_~_has_a_row row_per|each own_row snapshot
    cures:
      - serialisable ssi advisory exclusion constraint @conditional-write @optimistic-lock one_at_a_time
      - >-
        lock for_update
        & (step) parent company account organisation org shift team group project room customer household station all every both first user
        & (step) row record & (clause,lacks) own that_card|booking
      - parent & touch update bump counter
      - lock for_update ^update ^touch & (on) row & (after) count sum total check confirm & (clause,lacks) own that_card|booking
      - for_update & (after) count sum total add_up check confirm & (lacks) own
      - first & (by) lock & (after) check make_sure confirm count sum total & (clause,lacks) own

  split-brain:
    setting: leader primary master standby active passive owner coordinator secondary backup spare peer controller site replica node engine server
    faults:
      - (no) fence quorum witness arbiter tiebreaker stonith majority & (any) promote take_over fail_over become leader keepalived
      - >-
        vote quorum majority & (step) two_out_of_four one_out_of_two half either each_site|side|half both_site|side|half lower reduce 1 one
        & (any) leader primary master elect & (step) cut partition itself alone own split link
    gaps:
      - >-
        promote take_over takeover become assume adopt claim declare elect appoint step_up activate seize fail_over make_itself go_active
        switch_itself take_command|charge|control|the_lead take_~_ip|vip make_~_writable regard|consider|treat_itself reassign
        give|hand_~_~_to_another
        & (prev,said) lose_sight|contact link heartbeat ping probe health_check reach unreachable hear silent silence miss respond contact quiet
        dead gossip stop_see peer
        & (any) leader primary master active owner coordinator itself vip standby secondary backup spare writable peer other first
        & (any,lacks) multi_az rds aurora cloud_sql patroni manually by_hand managed
      - >-
        old former previous original first main & (by) primary leader master owner active node site one
        & (step) stay remain continue keep still untouched leave carry_on & (any) promote take_over fail_over become reassign adopt writable another
      - >-
        leader leadership lease & (by) once start_up & check confirm verify acquire win elect
        & (near) assume keep rest continue life thereafter never
      - minimum_master_nodes unclean_leader_election & (step) 1 true enable on
      - >-
        lease lock & (step) expire lapse & (near) pause gc stall freeze suspend & (near) continue keep resume carry_on still
        & (any) leader primary owner master
      - itself & (step) begin start & (step) silence silent & (any) heartbeat ping
    cures:
      - >-
        @fencing-token witness arbiter tiebreaker tie_breaker fence epoch raft paxos consensus stonith etcd zookeeper consul generation
        & (lacks) itself half lower
      - old former previous & power_~_off|down shut_~_down|off stop revoke isolate demote terminate kill & before first confirm only
      - lease & conditional conditionally stop
      - 'majority quorum #num_of_#num & elect promote vote leader master & (lacks) 1 without'

  overlapping-runs:
    setting: $schedule every_#dur crontab quartz set_interval
    gaps:
      - >-
        @schedule cron =scheduled scheduler quartz set_interval beat crontab & (any) @many-instances =instances =nodes =replicas =pods cluster
        & (step) each every all both start_up boot in_process inside within embed app application api web server service method
        & (plan) send email charge pay insert create post bill invoice export generate raise credit move release add
        & (any,lacks) @in-memory flush metric heartbeat poll
      - >-
        previous last earlier slow prior next & (by) run tick pass execution invocation job
        & (step,said) still finish done running delay wait block end & $anyway not never even
      - >-
        overlap overrun concurrently lap take|run|last_~_longer_than concurrency_policy_~_allow
        & (near) run tick execution invocation interval schedule cron job & (lacks) window
      - $duration & every each interval & (step) @schedule cron & (any,longer) take last & (lacks) heartbeat poll
      - hourly & (any) take last & (any) $duration & (outlasts-interval)
      - every_minute|hour hourly & (step) @schedule cron & (any) can|may|sometimes_take|run|last & (any) $duration & (any,lacks) second
    cures:
      - >-
        $lock @leader-election leader flock forbid skip_locked claim singleton shedlock unique idempotent fixed_delay eventbridge cloud_scheduler
        exactly_one @conditional-write disallow
      - skip exit wait & previous still another already last running
      - only single one dedicated 1 & (by) instance pod replica copy run scheduler runner process node
      - next & after once & finish complete end
