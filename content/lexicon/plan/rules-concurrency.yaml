# What if two actors touch the same state?
version: 1
rules:
  - mode: lost-update
    message: two requests can read the same value, and the second write wipes out the first
    cure: Let the store make the change in one atomic update, or write with a version check and start again when it fails.
    words:
      writes-back: >-
        ^write|save|put|store|set|persist|send|upload ~~ back,
        ^write|save|put|store|persist|set|update|overwrite ~~ new|=updated|=computed|=resulting|=modified|=merged|whole|entire|full|=changed|=incremented|=edited|=calculated|that ~ value|total|@counter|item|object|document|array|list|json|blob|row|record|map|number|sum|figure|result|thing|cart,
        ^write|save|store|set|persist ~ result|sum|total, ^call save, ^save it|them|the, read modify write, ^overwrite, put item, replace one, ^save,
        ^write|save|store|put|update|set ~~ with|to ~ result|sum|total|new_value, ^update ~~ with|to ~ new|computed|that,
        ^write|save|put|store ~ row|record|document|object|item|list|array|json|model|entity
      changes: >-
        ^add ~~ to|onto ~ it|that|them|@counter|list|array|cart|value, ^=adds the, ^add #num,
        ^subtract|append|push|increment|decrement|merge|modify|change|compute|calculate|deduct|bump|increase|decrease|apply|edit|toggle|remove|splice|mutate|recalculate|recompute|adjust,
        +, plus, minus, in ~ memory|code|python|javascript|node|go|application|app|handler, ^take ~ off|away, ^work out, ^splice, ^insert ~~ array|list,
        ^drop ~~ array|list, ^set ~ field|property|attribute, ^lower|reduce|raise|top_up, @counter =, = ~ @counter
      loads: '@db-read, @kv-read, @blob-read, get item, find one|unique|by, ^get the|its|current, ^download'
      whole-value: array, json, jsonb, blob, document
      in-object: '@counter + =, @counter = ~ +, @counter ~ = ~ @counter'
      saves: ^save, save changes, ^persist, ^put, ^commit, ^flush
      where-word: where, sql
      thread-safe: concurrent hash? map
      replaces: copy|form|version|record ~ replace|overwrite ~ whatever|what|=stored, last save|write win, blind ~ write|update|overwrite
      editors: two ~ user|editor|staff ~~ same
      clock-word: timestamp, clock
      back: back, list, cart
    wrong:
      - writes-back before:changes before:loads is:same-target-read !any:one-writer !if:case-failure !clause:kv-cache-fill
      - writes-back prev:changes before:loads any:concurrent|counter|whole-value|back !any:one-writer !clause:kv-cache-fill
      - do:op-update prev:changes before:loads any:counter is:same-target-read !any:one-writer
      - writes-back any:no:optimistic-lock|row-lock before:loads
      - in-object before:loads next:saves !any:one-writer !sent:where-word
    lacks:
      - replaces any:concurrent|editors !any:clock-word
    ask: do:op-update is:same-target-read any:counter
    unless: plan:row-lock|conditional-write|optimistic-lock|atomic-update|serializable-transaction before:any-lock sent:any-lock sent:thread-safe
    cite: before:loads before:changes

  - mode: check-then-act
    message: two requests can both pass the check before either has written
    cure: Let the store decide in the write itself, with a unique constraint or a conditional update whose row count is checked.
    keeps: true
    words:
      checks: >-
        ^check|see|verify|confirm|test|ensure|make_sure ~ whether|if, ^check|verify|confirm|ensure|make_sure ~~ is? still? empty|null|unset|open,
        ^check|verify|confirm|ensure ~~ exist|available|availability|free|already|taken|enough|stock|no|not|unused|unclaimed|for|@counter,
        ^query|select|look|search|find|count|read|fetch|load|get ... exist|existing|already|taken|free|available|unclaimed|unassigned|unused|overlap|overlapping|conflict|clash|enough|sufficient|reach|below|under|remaining|left|none|zero|duplicate|same,
        ^count, exists, ^look|query|search|select|check ~ for|in, ^ask ~~ whether|if, ^read|load|fetch|get ~~ and if,
        ^read ~ seat|count|stock|balance|quantity|status|capacity,
        ^read|load|fetch|get ... if|when|unless ~~ under|below|less|enough|free|available|above|positive, ^check|verify ~ availability,
        ^select|pick|find ~~ free|available|unused|unclaimed, ^check|ensure|make_sure|verify|confirm ~~ there is no, ^check|ensure|make_sure|verify ~ no
      decides: >-
        if|when|provided|unless ~~ none|no|not|free|available|enough|sufficient|below|under|less|unused|unclaimed|empty|zero|nothing|nobody|still|room|cover|at_least|positive|greater|above|open|exist|taken|reach,
        otherwise, else, 409, =reject|=rejects|=refuse|=refuses, find|see|get none|nothing|no, none ~ find|exist|there, if so, assuming
      acts: >-
        @op-insert, @op-decrement, @op-increment, @payment,
        ^create|book|issue|redeem|register|grant|give|allocate|apply|assign|reserve|claim|mark|write|set|accept, ^add the|a|it|them|him|her
      combined: find or create, get or create, first or create, find or initialise, validates uniqueness, exists ~~ create|insert|save
      availability: free, available, taken, already, =exists, in stock, enough, there is no, no open|existing|other|active|pending
      benign: >-
        404, permission, authorise, can see|view|edit|access, own the, signed in, @kv-cache-fill, feature flag, signature, @idempotency-key, redis
    outright:
      - do:acts prev:checks near:decides !prev:benign !any:saga|receive any:no:unique-constraint|row-lock !plan:store-guard|unique-constraint
      - combined any:no:unique-constraint !plan:unique-constraint
    wrong:
      - do:acts prev:checks near:decides !prev:benign !any:saga|receive !clause:kv-store|log !prev:verify|file-read !any:one-writer !is:cosmetic
      - do:acts before:db-read prev:decides is:same-target-read any:concurrent|contested !any:one-writer
      - do:acts before:checks before:decides any:concurrent|contested !before:benign !any:saga !clause:kv-store|log !any:one-writer
      - do:acts prev:checks with:availability !prev:benign !any:one-writer|saga !any:broker|webhook !is:in-transaction !clause:kv-store|log
    unless: plan:row-lock plan:conditional-write plan:optimistic-lock plan:serializable-transaction any:unique-constraint plan:any-lock plan:upsert
    cite: before:checks before:db-read

  - mode: lock-scope
    message: the lock does not cover both the read and the write, so another actor can come between them
    cure: Take the lock before the read and hold it until the write has committed, all in one transaction.
    words:
      only-part: >-
        only ~ around|for|during|cover|protect|guard|wrap ~ write|read|update|save|set|assignment|select|insert|check,
        lock|mutex ~~ just|only the|to? write|read|update|save, lock|acquire|take ~~ again, re acquire|lock|take, reacquire,
        read|load|check|select ~~ before ~ take|acquire ~ lock|mutex, read|load|check ~~ outside|without ~ lock|mutex,
        write|save|update ~~ outside|after_releasing|without ~ lock|mutex, unlocked read, lock|mutex ~~ for ~ write|read|update alone|only,
        lock|mutex ~~ only|just for
      no-transaction: >-
        auto commit, outside ~ transaction|atomic, no|without ~ transaction|atomic, not ~ in|inside|open|wrap|need ~ transaction,
        own ~ statement|transaction, before ~ open|begin|start ~ transaction, standalone
      reread: re read|check|load|fetch|select|validate, reread, recheck, reload, read|check|load ~ again, double check
      loads: '@db-read, @kv-read, @memory-read, ^check, ^get the|its|current'
      stores: '@db-write, @kv-write, @memory-write'
      spans: lock|it ~~ until ~ write|commit, hold ~~ across|through|throughout|for ~ both|read|whole, lock ~~ before ~ read
      last: only after|then|once
    outright:
      - row-lock near:no-transaction !is:in-transaction !sent:serializable-transaction !near:after-commit-hook !any:advisory !sent:outside-call
    wrong:
      - only-part any:any-lock !any:outside-call
      - unlock before:do:db-read|kv-read after:do:stores !sent:last !after:lock !is:writes-under-lock !any:conditional-write|optimistic-lock
      - lock before:do:loads after:do:stores !next:loads !sent:row-lock|loads is:read-before-lock !any:row-lock|lease any:counter|contested|in-memory
      - row-lock next:commit then:do:db-write !is:writes-under-lock !any:conditional-write|optimistic-lock
    unless: plan:reread plan:spans
    cite: before:lock|under-lock before:do:loads after:do:stores

  - mode: process-local-lock
    message: each process has its own lock, so two instances still change the shared state at once
    cure: Let the database enforce it, with a row lock (SELECT ... FOR UPDATE) held in the transaction that makes the write.
    words:
      local: >-
        mutex, rwmutex, threading|asyncio ~ lock|rlock|semaphore, synchronised, reentrant lock, async lock, @in-memory ~ lock|semaphore|flag,
        lock ~~ @in-memory, map|dict|dictionary of ~ lock, local lock, semaphore slim, p queue|limit ~~ 1, promise chain,
        module|global ~ lock|flag|boolean, lock object|statement, in process ~ queue|flag
      shared: '@database, @db-write, @kv-store, @row, @payment'
      sequence: '@database sequence'
    wrong:
      - local any:many-instances !other:in-memory !is:cosmetic !sent:distributed-lock !sent:guards-memory
    ask: local any:shared !any:one-instance
    unless: plan:store-guard plan:unique-constraint plan:sequence
    cite: any:many-instances after:do:db-write

  - mode: unsafe-lock-release
    message: if the lock has expired and passed to another holder, this deletes that holder's lock
    cure: Put a random token in the lock, and release it with an atomic compare-and-delete that removes it only if it still holds that token.
    words:
      deletes: >-
        ^del, ^delete|remove|clear|drop|unlink ~ key|lock|it|lease|item|entry, redis|cache|client del|delete, lock|key ~ is =deleted|=removed,
        ^release ~~ del|delete, plain|simple ~ del|delete, ^delete ~~ finally|end|done|finish|afterwards, finally ~~ delete|del,
        ^release ~~ by ~ name|key, unconditional|unconditionally ~ delete|del|release, ^remove|clear ~~ finally, cache delete, key ~ go away,
        follow by del|delete, then del|delete
      atomic: >-
        lua, script, eval, compare and delete|del, atomic|atomically ~~ delete|del|release|check|compare, delete|release ~~ atomically,
        condition expression, conditional ~ delete, delete ~~ where ~~ owner|token|holder, watch ~~ multi, redlock, delifeq, ifeq, library ~ release,
        single ~ command|step|operation ~~ token, cas
      owner: only if|when ~~ token|owner|ours|own|value|still, if ~ still ~ owner|ours|token
      two-steps: ^get|read|fetch ~~ compare|match|equal|ours|same|token, get ~~ token|owner|value
      expiring: '@lease, #dur'
      anyones: whatever ~~ belong|hold|own, without ~ check ~~ owner|token|hold, no ~ owner|token check
    outright:
      - deletes near:two-steps any:distributed-lock !plan:atomic
      - deletes sent:anyones any:kv-store|any-lock
    wrong:
      - deletes before:distributed-lock any:expiring !any:advisory !clause:cache-invalidation-proper
      - deletes before:lock any:kv-store any:expiring !any:advisory !clause:cache-invalidation-proper
    unless: plan:atomic sent:owner
    cite: before:distributed-lock

  - mode: lock-without-expiry
    message: if the holder dies before releasing it, the lock stays for ever and nobody can work
    cure: Take the lock and set its expiry in one atomic command, as SET key token NX PX does.
    words:
      second-step: >-
        then|afterwards|next|follow|separate|second|after|once|if ~~ =expire|=pexpire, ^call|run|issue|send ~ =expire|=pexpire,
        separate|second ~ command|call|step ~~ ttl|expire, then ~ set|add|give ~ ttl|expire, =expire ~~ next|afterwards|after|separately
      takes: >-
        setnx, set ~~ nx, nx, ^take|acquire|set|create|insert|write|put|grab ~~ lock ~~ @kv-store|key|row|table|item, @kv-store ~ lock,
        lock key|row|item|file, ^insert ~~ lock, cache add, set if absent, ^set ~~ if ~ absent|not_exist,
        ^put|set|write ~~ marker|flag ~~ @kv-store ~~ nobody|no_one|no_other|only_one
      in-one: 'nx ~ ex|px, ex|px ~ nx, ex|px #num|#dur, one|single|same ~ command|call|step|set, atomic ~ set|command'
      held: lock, mutex, ^release, ^del
      ends: '@lease, timeout, stale ~ lock, older than, take over, steal'
      manual: no other time, only ~ when|by|on ~~ delete|release|done|finish|click|remove, go away when, until ~~ delete|release|remove|unlock
      claims: one ~ at a time, only one, another ~ hold|run|have, exclusive
    outright:
      - second-step any:takes !plan:in-one
      - takes any:held any:no:lease !plan:in-one|lease
    lacks:
      - takes any:deletes-lock !plan:ends !any:row-lock
      - takes sent:manual !plan:ends !any:row-lock
      - takes any:claims !plan:ends !any:row-lock|inbox
    unless: plan:in-one any:advisory
    cite: any:takes any:no:lease

  - mode: lock-order-deadlock
    message: two requests that take the same locks in opposite orders wait for each other for ever
    cure: Sort the ids and always take the locks in that fixed order, lowest id first.
    words:
      one-side: source, sender, from, payer, origin, buyer, first, debit, giver, initiator, requester, caller, own, a, current, outgoing, old
      other-side: >-
        then|and|second|next|follow ~ destination|recipient|receiver|target|payee|seller|second|other|to_account|counterparty|b|beneficiary|partner|new|incoming|opponent|friend,
        destination|recipient|receiver|target|payee ~ second|next|after|afterwards, then the ~~ =to, then the ~ other|second|one, then theirs,
        and then the|their|its, lock b|to|dst|dest|target
      as-given: >-
        order ~~ appear|given|list|arrive|receive|submit|add|supply|send|provide|pass|come|name|scan|pick|select|choose|enter,
        request|cart|basket|input|argument|payload|list|arrival|submission|whatever|any|that|caller order, as they appear|come|arrive, as listed|given,
        opposite|reverse order, other way round|around
      locks: ^lock, @row-lock, @lock, =locks, ^take|acquire ~~ and then its|the|their
      either-way: either ~~ other|direction|way, both direction|way, each other, vice versa, swap, transfer, between two, trade, merge
      counts: count
    wrong:
      - locks near:as-given any:any-lock
      - locks sent:other-side any:either-way|one-side any:any-lock !sent:skip-locked !sent:counts
      - locks next:other-side with:locks sent:one-side !sent:skip-locked !sent:counts
    unless: plan:lock-ordering
    cite: next:other-side near:as-given

  - mode: unsynchronized-state
    message: concurrent handlers change the same memory with no lock, so updates are lost or the process crashes
    cure: Guard every read and write of the shared state with a mutex.
    words:
      shared: >-
        @in-memory, shared ~ map|dict|slice|list|array|counter|variable|struct|state|object|buffer|result|hashmap|total,
        same ~ map|dict|slice|list|array|counter|variable|struct|buffer, one|single|common ~ map|slice|dict|counter|list, map string, global,
        struct field, static field, results slice|map
      threads: >-
        goroutine, thread, threaded, multithreaded, net http, go ~ server|service|handler, servlet, gin, chi, concurrent ~ handler|request,
        handler ~~ concurrently|parallel, spring, the|a|our go, in go, java, jvm
      mutates: ^write|append|increment|update|add|set|store|insert|delete|put|modify|mutate|bump|record|replace|assign|swap, +, =get and =put
      confined: channel, own ~ index|slot|slice|map|copy|element, read only, immutable, never ~ change|modify|write, single threaded
      handlers: handler, goroutine, thread, worker, request, middleware
      plain: plain, ordinary, bare, regular, unsynchronised, unguarded, directly
    outright:
      - no:mutex|any-lock near:shared any:threads|concurrent !plan:mutex|confined !sent:database
    lacks:
      - mutates sent:shared any:threads !clause:database|kv-store
      - mutates near:shared sent:threads !clause:database|kv-store
      - mutates any:shared any:threads sent:handlers !sent:database|kv-store
      - shared sent:threads sent:plain !sent:database|kv-store
    unless: plan:mutex plan:confined plan:any-lock
    cite: any:shared any:threads

  - mode: write-skew
    message: two transactions can each see the rule hold and then change different rows, which together break it
    cure: Run the transaction as SERIALIZABLE, or lock the parent row with SELECT ... FOR UPDATE before checking the rule.
    keeps: true
    words:
      surveys: >-
        ^count|sum|add_up|tally,
        ^check|verify|confirm|ensure|make_sure|query|select|read|look ~~ other|another|overlap|overlapping|at_least|total|sum|combined|count|all|both|remain|else,
        sum of, ^check|verify|confirm|ensure|see ~~ someone|somebody|one_more, ^add up,
        ^check|verify|confirm|ensure|make_sure ~ no other|overlap|conflict|clash, ^total the|up|all|their
      rule: >-
        at least|most, other, another, overlap, combined, total, sum, minimum, limit, cap, exceed, last, remain, budget, else, more than, below, under,
        together, between them, both, at least
      isolation: transaction, repeatable read, snapshot, read committed, isolation
      own-row: >-
        own ~ row|record|assignment|entry, only ~ that|their|its|this ~ row, different row, own ~ shift|status|flag|booking|slot, only its|their own
      parent: lock|for_update ~~ parent|all|every, parent ~~ lock|for_update
      invariant: at least one|two|#num, must ~ never|not ~ exceed|overlap, no two, combined
      weak-isolation: repeatable read, snapshot isolation, read committed, isolation
    outright:
      - surveys any:own-row after:do:db-write !plan:serializable-transaction|parent|advisory !before:row-lock|any-lock
    wrong:
      - surveys any:rule before:isolation after:do:db-write !plan:any-lock
      - surveys any:invariant after:do:db-write any:concurrent|isolation !plan:any-lock
      - surveys any:rule any:weak-isolation after:do:db-write !plan:any-lock
    unless: plan:serializable-transaction plan:conditional-write plan:optimistic-lock
    cite: after:do:db-write any:isolation

  - mode: split-brain
    message: a node that is cut off but alive goes on acting as leader beside the new one
    cure: Let a node lead only while it holds a lease from a quorum, and have the store reject writes that carry an older fencing token.
    keeps: true
    words:
      takes-over: >-
        promote, promotion, take over, takeover, become ~ leader|primary|active|master|owner|coordinator, declare|make|elect|consider|appoint ~ itself,
        assume ~ leadership|role|ownership|control, claim ~ leadership|vip|role|ip, switch ~ to active, go active, start acting as, step up,
        take|grab ~ vip|virtual_ip|floating_ip|leadership, make|declare|crown itself, start ~ lead, act as ~ leader|primary|master,
        switch|flip|turn itself, make ~~ writable|primary|master|leader|active, accept write, open ~ for write, flip ~ dns ~~ standby,
        take charge|command|control|the_lead, passive|standby|backup|secondary ~ start|begin|activate
      silence: >-
        heartbeat, ping, miss, unreachable, can not reach|see, not hear|respond|answer|reach, health check, silent, silence,
        lose contact|connection|sight, no reply|response|answer, probe, time out, stop respond|answer, expire, lapse,
        no ~ word|sign|contact|ping|heartbeat, link ~ down|drop|lose, quiet, dead, gone, is down, lose ~ peer|other, probe|check|ping ~ fail,
        stop ~ see|hear|get|receive, link|connection|network ~~ lose|down|cut|split, partition, health, #num failure
      role: >-
        leader, primary, master, standby, active, passive, owner, coordinator, secondary, replica, backup, peer, main site, site, copy, node, itself
      managed: multi az, rds, aurora, cloud sql, managed, patroni, sentinel, by hand, manually, operator
      assumes: >-
        not ~ check|recheck|re_check|verify ~~ again|leader|leadership|lease|lock, assume ~~ still|remain|stay ~ leader|owner,
        leader ~~ for the rest|life|until_it_exit|until_restart, leadership|lease|lock ~ check ~ once, ^check ~ leadership|lease ~ once,
        resume ~ after ~ pause
    wrong:
      - takes-over any:role near:silence|fail !any:managed
      - assumes any:role any:distributed-lock|leader-election
    lacks:
      - takes-over any:role near:silence|fail any:no:fencing-token
    unless: plan:fencing-token
    cite: any:assumes before:silence

  - mode: overlapping-runs
    message: two runs of the job can work on the same items at once, on two instances or when one run is still going
    cure: Have each run take a lease first and skip its turn if another run holds it.
    keeps: true
    words:
      in-app: >-
        node cron, apscheduler, set interval, ticker, in process, @schedule ~~ in|inside|within|into ~ api|app|web|server|service|process|application,
        at|on|in|during ~ start_up|boot|start, app|server|api|service ~ start|boot, each|every ~ pod|instance|replica|server|host|node|container, gocron,
        robfig, spring, nestjs, crontab, ^add|register|start|put|schedule|embed ~~ @schedule, =scheduled, in the application, ram job store
      laps: >-
        whether or not ~~ finish|done|previous|last, regardless ~~ previous|last|still, even if|when ~~ previous|last|still, concurrency policy ~ allow,
        longer than ~ interval, overlap, can ~ take|run longer, sometimes ~ overrun|longer, overrun, but can|may take, sometimes take
      alone: >-
        @any-lock, @leader-election, leader, flock, forbid, skip locked, claim, singleton, max instances, only one ~ run|instance|copy|pod|replica,
        single|one|dedicated ~ replica|scheduler|instance|pod|runner, exactly one, skip ~~ still|previous|running,
        next ~~ only? after|once ~~ finish|complete|end, after ~ previous|last|current ~ finish|complete|end, reserved concurrency, @conditional-write,
        @unique-constraint, job id, skip ~~ last|while, =clustered, on one node, disallow
      per-process: refresh|reload|flush|evict ~~ @in-memory|local|own, refresh it|them|their|its, reload
    wrong:
      - schedule near:in-app any:many-instances !any:in-memory !sent:per-process|polls|heartbeat
      - schedule is:outlasts-interval !sent:heartbeat|per-process
      - schedule any:laps
    lacks:
      - schedule any:no:any-lock|leader-election any:many-instances
    ask: schedule any:any-write !any:one-instance !sent:polls|heartbeat
    unless: plan:alone any:idempotent
    cite: any:many-instances any:fact-work after:do:any-write
concepts:
  one-writer: >-
    only ~ writer, single writer, one at a time, single threaded, sole writer, nothing else write|change|touch,
    only ~ process|job|worker ~ write|touch|change, one off, cli
  contested: >-
    last ~ seat|item|ticket|unit|slot|one, limited, first #num|come, username, handle, slug, seat, slot, stock, coupon, voucher, promo, booking,
    sign up, signup, register, registration, redeem, claim, capacity, balance, double click|tap
  kv-cache-fill: cache, ttl, memoise
  advisory: advisory, session lock, ephemeral, flock
  skip-locked: skip locked
  guards-memory: guard|protect ~~ map|dict|slice|cache|buffer|list !of_lock
  cache-invalidation-proper: cached, cache entry, invalidate
  deletes-lock: '@unlock, ^del, ^delete|remove|clear ~ key|lock|it|row, ^delete ~~ finish|done|end|afterwards|finally, finally ~~ delete|del'
