# What if it runs twice? The ideas that meet in each fault and cure.
version: 1
outlines:
  missing-idempotency-key:
    setting: $money
    faults:
      - >-
        (no) idempotency idempotent reference dedup key identifier identify nonce duplicate unique
        & (near,said) @payment charge payout refund transfer payment settlement & (any) $call create & (any,lacks) @webhook $broker
      - idempotency & (step) but & (step) later once skip after for_now not & (near) @payment charge payout refund transfer payment
    gaps:
      - >-
        amount & (step) $only that_is_all|it all_we|i no_~_option|field|header|parameter|argument & (lacks) only_if|for|when
        & (step) @payment payout charge refund transfer payment sale @payment-provider & (step) $call create pass with run move
        & (any,lacks) @webhook
      - >-
        @payment & (any) again twice rerun re_run resubmit double_click|tap retry repeat resend
        & (any) click press tap button operator user customer staff admin clerk rerun re_run refresh script & (near,lacks) @webhook $broker
      - >-
        @payment-provider bank_~_api|endpoint & (step) ^call ^post ^create ^send ^ask ^request ^run & (step) amount sum
        & (step) payout charge refund transfer payment sale debit & (any,lacks) @webhook key reference id
      - '@payment @payment-provider & (any) button & (any) ^disable ^grey ^gray is_=disabled grey_out & (any,lacks) @webhook'
      - >-
        ^post ^call ^send ^submit & (step) transfer payout refund charge payment & (step) amount sum & (any) again twice reload
        & (any,lacks) @webhook $broker
      - '@payment & (step) @retry & (any,lacks) @webhook'
    cures:
      - idempotency idempotent @idempotency-key dedup
      - id number & (by) reference key token ref & as under derive same unique stable
      - duplicate repeat second twice & reject refuse ignore recognise collapse detect once original

  unstable-idempotency-key:
    setting: idempotency idempotent dedup duplicate @idempotency-key key
    faults:
      - >-
        uuid uuid4 uuidv4 guid ulid nanoid random randomly fresh new timestamp now nonce clock epoch time cuid ksuid millisecond
        & (step) idempotency key header & (step) each every per inside within attempt retry loop handler whenever on_submit
        & (any) idempotency @payment refund payout & (any) $retry @redelivery whenever & (step,lacks) jitter back_off @webhook ttl partition
      - attempt retry try delivery & (by) number count counter index made & (clause) key idempotency & (any) idempotency
      - >-
        uuid uuid4 nanoid ulid random timestamp now nonce attempt_number|count & (by) plus + append suffix and & key & (any) $retry @redelivery
        & (any) $money & (lacks) metadata log store save once first
    gaps:
      - >-
        uuid uuid4 uuidv4 guid ulid nanoid random timestamp date_now current_time nonce cuid request|invocation|execution|run_id receipt_handle
        delivery_tag & (clause) idempotency key & (any) idempotency & (any) $retry @redelivery
        & (lacks) jitter back_off @webhook ttl partition metadata client
      - time timestamp clock now & hash sha sha256 combine concatenate append plus + & (near) key idempotency & (any) $retry & (any) $money
      - time_now|time date_now current_time timestamp & (clause) idempotency & (clause) as of from with & (lacks) =created ttl expire metadata
    cures:
      - key uuid token & once same reuse re_use stable unchanged deterministic persist =stored =saved derive
      - store save persist commit keep & (on) key uuid it & row record before first payload job order
      - never & (on) change

  duplicate-delivery:
    setting: '@broker @webhook @redelivery @sender-repeats consumer callback subscriber celery sidekiq notification job subscribe message hmac'
    gaps:
      - >-
        @op-increment @op-decrement inc ^append ^extend ^charge ^pay ^refund ^grant ^issue ^ship ^print ^dispense ^insert ^create ^run
        & (any) @redelivery @sender-repeats redeliver resend twice at_least_once repeat republish standard_~_queue job|task_~_retry
        retry_~_job|task|error & (any) $messaging
        & (step) job worker consumer handler listener message event webhook each every it function acknowledge 200
        & (lacks) $failing dead_letter metric alert column dashboard endpoint route table queue topic
      - >-
        ^increment ^incr inc ^credit ^debit ^decrement ^deduct ^subtract ^award ^accrue ^top_up @op-increment @op-decrement =_~_+ add_one|#num_to
        & (in-handler) & (lacks) $failing metric prometheus
      - (no) dedup track remember duplicate & (any) $messaging & (plan) $add-up insert create send charge
      - >-
        ^bump ^add ^increase ^raise & (step) total count counter balance tally stock point & (any) @redelivery @sender-repeats more_than_once
        & (any) $messaging
      - >-
        @op-increment @op-decrement ^add ^charge ^credit & (step) job task & (any) job|task_retry retry_the_job|task =retried
        & (step) stock balance total count quantity wallet card & (step) then
      - >-
        ^add ^extend & (step) $duration $number & (step) to & (any) @webhook hook & (any) again twice retry resend redeliver
        & (lacks) test column alert timeout
    cures:
      - >-
        @inbox @unique-constraint @upsert @conditional-write idempotent idempotency dedup already absolute no_op harmless unique recompute
        recalculate =seen once_per setnx nx @version-guard external_id must_not_exist transact_write
      - duplicate repeat redelivery replay twice & skip ignore nothing same safe reject conflict refuse
      - only & (on) first if when & new insert status state row transition do
      - id & (said) once not_~_in
      - safe safely & twice again rerun repeat
      - id & $together & note record insert write store

  in-memory-dedup:
    setting: >-
      dedup duplicate twice already =seen repeat redeliver redelivery resend replay idempotency again double several_times at_least_once
      @sender-repeats
    gaps:
      - >-
        $in-process lru caffeine guava deque bloom hash_set python|js_set sync_map a_set a_map
        & (step) id key guid uuid hash signature fingerprint token delivery duplicate
        & (step,said) dedup duplicate twice already =seen repeat redelivery resend replay idempotency skip ignore =handled =processed double first
        screen & (any) $collection set remember keep track hold filter & (step,lacks) @kv-store-proper @database
    cures:
      - '@unique-constraint setnx nx durable persistent'
      - id key & @database table redis dynamodb & $write check keep

  dedup-not-atomic:
    setting: $messaging & dedup duplicate already =seen =processed =handled repeat skip inbox =known
    gaps:
      - >-
        =processed =seen =handled marker dedup inbox id & (step) $write setnx
        & (step) separate separately own another different second afterwards independent autocommit again new
        & (step) transaction commit connection statement save_changes require & (any,lacks) @in-memory
      - >-
        redis memcached setnx dynamodb etcd & id marker =seen =processed & $write setnx nx
        & (other) postgres mysql oracle sql aurora database table ledger row & (other) $add-up insert & (any,lacks) $lock cache
      - >-
        =processed =seen =handled marker inbox id & ^insert ^record ^mark ^store ^write ^add ^save & (next) commit
        & (other) $add-up insert update apply & (other) commit transaction & (near) then afterwards first next after last finally
      - ^commit & (step) =seen =processed =handled inbox marker & (step) id & (other) new|second|separate|another|own_transaction
      - >-
        commit & (next) note record mark add insert write store tick & (next) id & (next) =seen =processed =handled inbox done_table dedup
        & (prev) $add-up insert update apply & (step) then afterwards after done once finally last next
    cures:
      - $together
      - transaction & both along alongside that share join & (step) id marker =processed inbox commit & (lacks) own separate second another new
      - '@upsert idempotent @idempotency-key'

  key-payload-mismatch:
    setting: idempotency key token reference ref external_id request_id client_id
    faults:
      - >-
        whatever whichever regardless even_if|when|though no_matter play_no_part alone
        & (any) body payload parameter amount content field detail argument different differ edit change carry
        & (step) return replay respond answer reply serve hand get & (step) key token reference ref id
        & (step) repeat again duplicate same already =seen exist known match conflict violation later come_back & (step,lacks) @webhook $broker
    gaps:
      - >-
        (no) $look hash match matter store keep part compare
        & (said) body payload parameter amount content field detail request argument item line quantity
        & (step) repeat again duplicate same already =seen existing replay conflict later earlier original & (any,lacks) @webhook $broker
      - >-
        return replay respond answer reply serve hand give get
        & (step) =stored =saved =cached original first earlier existing previous =recorded prior old that_~_job|id|order|record already
        & (step) repeat again duplicate same already =seen exist known match conflict violation later hit & (any) unique idempotency conditional
        & (any,lacks) @webhook @payment-provider $broker
    cures:
      - '@request-fingerprint fingerprint hash digest checksum sha sha256 mismatch 422'
      - compare match equal identical differ different same & (step) 409 400 reject refuse error otherwise & (lacks) even
      - agree match equal same & (step) conflict & (step) detail field body payload parameter amount & (step) when if & (lacks) even whatever

  dedup-window-too-short:
    setting: dedup duplicate @inbox idempotency =seen =processed repeat already unique nx =known conditionally conflict id
    faults:
      - >-
        $duration & ttl expire retention retain purge prune trim delete keep forget clear drop ex window live remember sweep evict
        & (any,longer) retry redeliver redelivery resend republish replay repeat redrive offline again resubmit
        & (any) id key marker dedup duplicate receipt uuid item =seen =processed
        & (any) dedup duplicate @inbox idempotency =seen =processed repeat already unique nx =known conditionally conflict
    gaps:
      - >-
        midnight nightly each|every_night|deploy today yesterday & clear truncate flush reset empty wipe keep retain
        & (near) id key dedup marker partition & (any) $duration & (any) retry redeliver redelivery resend replay repeat redrive
        & (any) dedup duplicate repeat =seen already
    cures:
      - '@dedup-retention'
      - longer beyond past exceed cover outlast margin & retry redelivery window replay
      - never & (on) delete expire purge
