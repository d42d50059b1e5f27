# What if there is too much? The ideas that meet in each fault and cure.
version: 1
outlines:
  unbounded-read:
    setting: upload body attachment payload multipart file request download response url post
    faults:
      - >-
        (no) limit cap max bound ceiling restriction & (said) size length body upload byte large big & (any) read load buffer memory parse
        & (any) upload body attachment payload & (lacks) queue cache
      - $limit & (by) body size upload & disable remove lift off infinity unlimited bypass
    gaps:
      - >-
        read load buffer slurp collect concatenate concat accumulate parse download decompress unzip inflate gather hold
        & whole entire full fully completely memory all byte string buffer chunk
        & (step) upload body attachment payload multipart archive zip chunk request
        & (any,said) any_size however_big|large|many whatever_size gb gigabyte large big huge arbitrary $anonymous video
      - (no) max limit cap & (step) read_all request_body buffer body & (step,lacks) $retry
      - >-
        read_all read_to_end memory_storage array_buffer to_byte_array get_bytes read_all_bytes await_request|file|upload_body|read
        & (near) upload body attachment payload multipart request
      - read pull load buffer & (step) byte_array memory buffer string & (step) however_long|big|large any_size|length whatever_size|length
      - decompress unzip inflate extract gunzip & (step) memory whole entire all & (any) upload user customer $anonymous
      - any_size whatever_size however_big|large & (step) file upload body & (step) all whole memory
    cures:
      - 413 limit_reader max_byte_reader ^stream =streaming ^pipe chunk_by_chunk line_by_line presigned spool
      - kb mb kib mib megabyte kilobyte gb & $limit over above exceed beyond past larger reject abort refuse stop

  unbounded-fanout:
    setting: $many grow vary any_number|length|size unlimited
    faults:
      - (no) $limit throttle & (said) concurrency parallel parallelism in_flight concurrent & (any) each every all per & (any,lacks) $tenant breaker
    gaps:
      - >-
        promise_all gather task_when_all join_all all_of parallel_stream wait_group task_group & (step) each every all per map for
        & (near) $call $remote geocode & (lacks) both two three four
      - >-
        goroutine thread task future promise coroutine go_func spawn & (by) per for_each|every each_~_own & (near) $call $remote connection
        & (lacks) websocket socket partition
      - >-
        at_once simultaneously concurrently in_parallel at_the_same_time together & all every each & $call launch start fire kick_off
        & (lacks) lambda both two three four expire reconnect retry $lock commit device client till
      - >-
        concurrently in_parallel & (step) all every each & (step) fetch call request send query upload download
        & (step) kick_off launch start fire spawn & (step,lacks) both two three four
    cures:
      - >-
        semaphore limiter p_limit|map|queue sequentially bounded buffer_unordered max_degree set_limit wave worker|fixed_pool one_at_a_time
        one_by_one
      - $limit $number & concurrent concurrency parallel parallelism in_flight at_a_time at_once worker pool
      - batch chunk group page slice & (on) of & (by) $number

  unbounded-queue:
    setting: queue channel buffer deque backlog list array executor mailbox slice
    faults:
      - >-
        (no) $limit maxsize maxlen capacity size length & (said) queue channel buffer deque backlog mailbox executor
        & (near,lacks) @broker-product $tenant alert retry
    gaps:
      - unbounded unlimited infinite limitless & (by) queue channel buffer list mailbox deque backlog capacity & (any,lacks) @broker-product retry
      - >-
        (no) block reject refuse turn drop & (step,said) queue channel buffer deque backlog list array
        & (step) push put append enqueue add accept submit & (any,lacks) @broker-product retry
      - >-
        queue array list buffer channel & (step) grow whatever absorb soak pile_up build_up & (step) push put append enqueue add submit
        & (any,lacks) @broker-product @database retry
      - >-
        push append put enqueue add buffer submit offer queue hand & (step) queue channel deque list array slice executor buffer
        & (step) @in-memory asyncio linked deque executor internal local plain p_queue fixed_thread_pool
        & (any) faster slower behind keep_up burst spike slow outpace surge per|a_second peak pause unavailable & (any,lacks) @broker-product
      - >-
        concurrent_linked_queue linked_blocking_queue unbounded_channel asyncio_queue simple_queue queue_queue concurrent_queue_~_enqueue
        fixed_thread_pool & (any) slow slower faster behind burst spike keep_up outpace inflow & (any) handler request event endpoint producer
    cures:
      - '@backpressure backpressure back_pressure bounded capacity maxsize maxlen 503 429 shed spill ring'
      - $limit full & queue channel buffer deque backlog item entry
      - drop discard block & oldest newest excess producer sender caller

  unbounded-cache:
    setting: map dict dictionary hashmap cache memoise hash_table global_object
    faults:
      - >-
        (no) evict eviction remove delete clear prune $limit maxsize & (step,said) map dict dictionary hashmap memoise hash_table object entry
        & (any) $in-process memoise map & (any) key per each every entry
        & (clause,lacks) @kv-store-proper @inbox handful dozen fixed_set|list $database $blob
      - maxsize & (on) none unlimited
    gaps:
      - >-
        map dict dictionary hashmap memoise hash_table global_object functools_cache & (step) key index per under entry each from
        & (step) user session ip url query search token request visitor string text address input prompt path device agent header source
        & (any) $many $forever long_running|lived life lifetime distinct unique arbitrary free_text|form stay grow public full raw from_then_on
        only_ever on_demand any & (any) @in-memory memoise global static module process mutex keep
        & (any,lacks) @kv-store-proper @inbox handful dozen
    cures:
      - '@bounded-cache lru lfu evict eviction ttl expire least_recently oldest weak sweep prune & (lacks) none'
      - $limit & entry item size key $number
      - delete remove drop clear & entry key idle old disconnect close end
      - there_is only about & (on) $number

  unbounded-query:
    setting: $database history all select
    faults:
      - >-
        (no) limit pagination paginate =paging page_size & (step,said) query select row list return load fetch find
        & (any) $database history endpoint & (step,lacks) rate attempt $tenant
    gaps:
      - >-
        load fetch select return pull read get query list retrieve find send & (on) all every entire whole full everything * & (any) $ever-growing
        & (any) endpoint request handler page view api controller route screen dashboard resolver browser send card
        & (step,lacks) @blob-store upload body file
      - >-
        filter sort paginate slice count sum aggregate search len length zoom
        & client browser memory python javascript code frontend application ruby java app list & (prev) all every entire whole full everything =rows
        & (prev) load fetch select return pull read get query & (any) $ever-growing
      - find_all|many fetchall fetch_all objects_all to_list|array get_all select_* & (any) $ever-growing
      - >-
        complete whole entire full & (on) history table list collection & (step) return load fetch send & (any) @large grow
        & (step,lacks) file write @blob-store
      - find_all|many find all list & (step) filter & (step) in_javascript|python|code|memory|ruby|java|js & (any) $ever-growing
      - >-
        all & (step) render return load list call & (any) route endpoint page view controller & (any) million #big & (step) each every row
        & (step,lacks) batch
    cures:
      - >-
        keyset cursor paginate pagination =paging page_size per_page ^stream =streaming iterator group_by load_more batch chunk at_a_time date_range
        limit estimate
      - top first latest newest last recent past at_most & (on) $number $duration
      - in_sql in_the_database|query & aggregate count sum filter
      - ship_with_the_code fixed_list|set

  connection-leak:
    setting: connection cursor body client socket handle pool session =rows response stream resource
    faults:
      - >-
        (no) close release dispose disconnect drain return_it give_~_back
        & (said) connection cursor body client socket handle session =rows response stream resource & (any,lacks) $transaction $lock sigterm $deploy
      - unclosed unreleased
    gaps:
      - >-
        close release dispose quit return_~_pool give|put|hand_~_back
        & end bottom last success successful afterwards done finish happy only otherwise after 200
        & (near) early throw raise bail 400 403 404 409 422 exception error straight right_there & (near) return throw raise propagate continue
        & (any) connection cursor body client socket handle session =rows & (any,lacks) $transaction $lock sigterm
      - >-
        return throw raise bail break continue & (near) early before immediately straight directly skip there 400 403 404 409
        & (before) acquire borrow check_out open get_resource|connection connect take
        & (after) close release dispose return_~_pool give|put|hand_~_back & (any,lacks) $transaction $lock
      - garbage gc finaliser & rely leave let & (near) connection cursor body client socket handle
      - get_resource|connection pool_connect|acquire|get check_out_~_connection|client & return & (plan,lacks) release dispose with back
      - >-
        raise throw return & (step) last_line|statement at_the_end|bottom & (step) connection cursor client handle
        & (any) borrow acquire check_out pool open & (any,lacks) $transaction $lock
    cures:
      - finally context_manager try_with using_block raii ensure automatically pool_query with_block|statement async_with
      - defer & (lacks) after
      - every all any both each either & (by) path exit way case branch outcome
      - close release dispose & (by) before first & (after) return throw raise
      - whichever whatever however regardless & (step) close release give_~_back return_~_pool dispose
      - with_~_as & (by) connection cursor session

  pool-per-request:
    setting: pool client engine producer channel datasource data_source sql_open
    gaps:
      - >-
        create build construct open new make initialise instantiate set_up spin_up connect
        & (by) pool client engine producer channel datasource data_source transport factory sql & (step) per each every inside within top start
        & (step) request invocation message handler route view resolver controller call time job endpoint post
        & (lacks) from_~_pool pool_connect borrow id secret
      - >-
        create build construct new instantiate initialise open & (by) pool client engine producer datasource sql
        & (prev) handler route view resolver controller endpoint action
        & (next) close dispose discard end throw_away destroy disconnect self_contained & (lacks) from_~_pool borrow start_up
      - >-
        own fresh new & (on) pool client engine producer & (lacks) worker breaker puma
        & (near) handler route view resolver controller endpoint request lambda & (lacks) start_up boot once id secret
    cures:
      - '@shared-client singleton reuse re_use start_up boot module_level|scope lifespan inject borrow memoise'
      - once shared global single & (by) pool client engine producer channel create build construct process
      - old_and_new

  missing-rate-limit:
    setting: $anonymous login sign_in sign_up signup reset otp code pin password forgot
    faults:
      - (no) throttle rate_limit lockout captcha cooldown quota limiter abuse & (any,lacks) retryafter
    gaps:
      - >-
        (no) $limit count restriction & (said) attempt try guess request often many submission call resend time & (any) $costly
        & (any,lacks) retryafter @retry-with-backoff $broker
      - >-
        unlimited as_many|often any_number however_many|often freely repeatedly each|every_time
        & attempt try guess request resend time like want submit call arrive ask & (any) $costly & (any,lacks) @retry-with-backoff $broker tenant
      - >-
        $anonymous
        & (near) sms twilio llm openai gpt cost expensive billed =paid #num_digit otp pin gift_card coupon voucher headless gpu reset_link|email
        & (near) endpoint route form api post / submission
      - as_many_=goes|=tries|=attempts|=guesses any_number_of & (any) code pin password otp
    cures:
      - '@rate-limit throttle rate_limit limiter captcha lockout cooldown quota waf proof_of_work 429'
      - $limit $number & per each after & ip address account number user key hour minute day attempt try guess wrong

  noisy-neighbour:
    setting: $tenant operator & queue pool worker cluster capacity connection runner slot budget quota allowance link sender gpu
    faults:
      - >-
        (no) quota fairness $limit fair & (near,said) tenant customer merchant org organisation workspace account team
        & (said) per each any one single have & (any) queue pool worker cluster capacity runner slot gpu & (any,lacks) $anonymous
      - >-
        (no) meter cap limit throttle quota isolate & (on) by|per_customer|tenant|merchant|account|org|organisation|workspace|team
        & (any) shared common same one single
    gaps:
      - >-
        same one single shared common global share fifo first_come arrival|submission|creation_order oldest first_in order_of_arrival|creation
        any_free & (step) queue pool worker cluster capacity runner slot budget fleet link sender list gpu allowance order
        & (any) largest biggest whale enterprise bulk backfill big|large|huge|heavy_~_customer|tenant|merchant|account|client|org
        one_customer|tenant|merchant|account|org|organisation|workspace_can|could|may as_many|much million dwarf flood
        & (any) tenant =customers =merchants =orgs =organisations =workspaces =accounts =clients =teams =shops =schools =sellers =partners
        =operators =districts whose every|all|each|any|one_~_customer|merchant|org|organisation|workspace|account
      - $tenant & can could may free & all whole entire fill hog monopolise occupy saturate as_many|much & (any) share shared same one single global
      - >-
        every|all|each_~_customer|tenant|merchant|account|org|organisation|workspace|client & (step) same one single shared common
        & (step) queue line pool worker cluster & (any) $many bulk largest biggest & (any) most few one some
    cures:
      - fair fairly fairness quota round_robin weighted interleave rotate dedicated priority cycle bulkhead @tenant-limit take_turn token_bucket
      - $limit own separate & per each any one & $tenant
      - no_~_may|can & $tenant & more_than
      - go|cycle_round|through in_turn & $tenant shop
