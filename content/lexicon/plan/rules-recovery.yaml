# How does it get back to a valid state?
version: 1
rules:
  - mode: poison-message
    message: a message that can never succeed comes back for ever and holds up the rest
    cure: Allow each message at most five deliveries, then move it to a dead-letter queue that has an alert.
    words:
      returns: >-
        @nack, back ~ on|onto|to|in|into ~ queue|list|topic|stream, not ~ delete|acknowledge|commit|advance, without ~ delete|acknowledge|commit|advance,
        leave ~~ queue|unacknowledged|uncommitted|unacked|undeleted, reappear, become visible, redeliver, come back|round|around, seek back,
        same ~ offset|message|record, republish, re publish, pick ~ up again, ^abandon, ^throw|raise|rethrow ~~ redeliver|retry|queue,
        ^put|push|send ~ back ~ on|onto|to|in, head|front of the queue, ^leave ~~ reappear|retry|redeliver, ^lpush|rpush|publish|enqueue|add ~ back|again
      till: >-
        @forever, until ~~ succeed|work|go_through|success|process|handle, eventually, never ~ lose|drop|skip|discard, nothing ~ lose|drop,
        no ~ is ~ lose|drop
      capped: '@dead-letter-queue, @retry-budget, receive|delivery|attempt count, after #num ~ attempt|failure|try|delivery|receive'
    lacks:
      - returns sent:case-failure|fail any:broker|consumer|receive !sent:webhook
      - retry sent:till any:broker sent:message
      - no:dead-letter-queue any:broker|consumer
    ask: receive any:broker
    unless: plan:capped
    cite: any:returns any:no:dead-letter-queue

  - mode: ack-on-failure
    message: the sender is told that a failed message was handled, so it is never sent again and nothing keeps it
    cure: When handling fails, do not acknowledge; answer 500 or nack, so that it is redelivered, with a dead-letter queue after five attempts and an alert on it.
    words:
      confirms: >-
        @ack, ^return|respond|reply|answer|send ~ 200|202|204|2xx|ok, always ~ 200, ^commit ~ offset, ^mark ~ job|message ~ complete|done,
        ^delete|drop it|message|job, ^delete|drop the message|job
      whatever: >-
        finally, regardless, either way, whether or not, no matter, even if|when|on, whatever !come|is|remain, in all|both|every|any case, always,
        success or fail|failure, anyway, whether ~~ or
      kept: >-
        @dead-letter-queue, ^store|save|persist|insert|write|record|enqueue|put|publish|move|send ~~ retry|replay|later|reprocess|raw|failed,
        retry table|queue|topic, nack, ^return|respond|answer|reply ~ 500|503|5xx, 500|503|5xx on|if|when
      not-failure: signature, duplicate, already, unknown ~ type, conflict, violation, unique
      in-finally: finally
      returns-normally: return normally, ^swallow, ^catch ~~ top level
      sender: stop retry, retry, @payment-provider, redeliver
    wrong:
      - do:confirms if:case-failure any:broker|webhook|consumer|receive !if:not-failure !clause:ack-after-processing
      - confirms sent:whatever near:fail any:handles-messages|broker !sent:not-failure
      - confirms prev:case-failure with:log|ignores near:whatever|goes-on any:handles-messages|broker !prev:not-failure !clause:ack-after-processing
      - confirms sent:in-finally !sent:not-failure any:handles-messages
      - returns-normally sent:fail any:broker !sent:not-failure !sent:propagate-errors
      - confirms sent:whatever sent:fail sent:sender !sent:not-failure
    unless: near:kept before:stored-first
    cite: prev:case-failure

  - mode: fire-and-forget
    message: success has been reported, and a restart loses the work with no record that it was owed
    cure: Save the work as a durable job before answering, and let a worker run it until it succeeds.
    words:
      detached: >-
        goroutine, go func, create task, ensure future, set immediate|timeout, next tick, background thread|task|promise|coroutine|function,
        daemon thread, ^spawn|start|launch|kick_off|fire_off ~ thread, in the background, thread pool, executor, fire and forget,
        in process !array|list|queue|buffer|cache|map, same process, async method, run async, task run, @in-memory queue|channel|list, event emitter,
        detached, unawaited, without await, not await, ^kick off ~~ after|without, go routine, after the response ~~ same|process|thread,
        bare ~ promise|thread|task, spare ~ thread, ^start|run|launch|fire|call|do =go, task start new, async annotation|method, thread new|start,
        new thread, after response, thread|task|promise|coroutine|timer ~ in|inside|on the ~ process|server|app|pod, behind the scenes, on the side
      answered: >-
        @reports-success, @respond, after ~ respond|response|reply|return, ^return ~ @immediately, 202, ^answer|tell, report|say|show ~~ will, no trace,
        will is
    outright:
      - detached any:answered any:no:durable-queue !plan:durable-queue !any:harmless
    wrong:
      - detached near:answered !sent:bounded-concurrency|awaits-later|single-flight-proper !sent:offloads
    unless: plan:durable-queue any:harmless plan:reconciliation
    cite: near:answered

  - mode: stuck-in-progress
    message: if the worker fails or dies, the record stays marked as in progress and nothing takes it up again
    cure: Give the mark a lease that expires, so that a sweeper frees stale records, and set a failed state on errors.
    words:
      marks: >-
        ^mark|set|flip|move|update|claim|change|put|flag|switch|transition ~~ =processing|in_progress|=running|=sending|=generating|=exporting|=syncing|=importing|=rendering|=building|=busy|=claimed|=locked|=started|=working|in_flight|=provisioning|=uploading|=transcoding|=converting|=publishing|=submitting|=deploying|=encoding|=indexing|=printing|=executing,
        status|state = =processing|in_progress|=running, is running|processing|syncing|busy ~ true, ^set|raise ~ flag|busy|in_progress,
        ^mark ~~ under way,
        ^mark|set|move|flip ~~ =picking|=packing|=charging|=refunding|=paying|=calculating|=preparing|=scanning|=applying|=migrating|=closing|=deleting|=restoring|=reviewing,
        ^set|mark|flip|move ~~ #state, =marked #state
      blocks: >-
        only ~~ =pending|=queued|=new|=ready|=waiting|idle,
        skip|ignore|refuse|reject|409|disable|block|exclude ~~ already|=processing|=running|progress|while|flag|state|status,
        while ~~ =processing|=running|progress|set, already ~ =running|=processing|progress, other ~ skip|ignore|leave,
        pick|select|take|claim|poll|find|fetch ~~ =pending|=queued|=new|=waiting, so ~~ no_other|nobody|not|no_one|second,
        not ~ pick|start|touch|take ~~ while|already, can not ~ start|run, grey|gray out, hide ~ button, leave ~ alone,
        refuse ~~ while|second|another|new, only pick|take|select|claim|handle, ^exclude|reject ~~ further|from|other|duplicate,
        further ~ request ~~ reject|refuse, return early ~~ already|true|set, already true|set, disable ~ button
      recovers: >-
        lease, ttl, @reconciliation, @heartbeat, stale, stuck, reclaim, reset ~~ after|older, older than, finally, time out, requeue, take over,
        return ~~ held|stuck|over #dur, #dur of silence
      fails-over: '@case-failure ... =failed|=pending|=queued|mark|set|reset|back|clear|revert'
      dies: crash, kill, die, oom, restart, deploy, spot, preempt, evict
      left: >-
        status|flag|state ~ is? leave|stay|remain, leave ~ status|flag|state|it ~ as, nothing ~ reset|clear|release, clear ~ only by,
        only ~ clear ~ by|on|when
    lacks:
      - marks any:blocks !plan:fails-over
      - marks any:blocks any:dies
      - marks any:case-failure with:log|propagate-errors|exit !plan:fails-over
      - marks any:left
    ask: marks
    unless: plan:recovers
    cite: after:case-failure after:marks-done any:blocks

  - mode: worker-dies-on-error
    message: one item's error ends the loop, and nothing after it is handled
    cure: Catch errors for each item inside the loop, record the failure, and continue with the next item.
    words:
      ends: >-
        propagate|bubble|escape|throw|raise ~~ out|up|top,
        ^break|exit|stop|end|terminate|leave|abort|return ~~ loop|worker|goroutine|thread|consumer|poller|task|run|daemon,
        loop|worker|goroutine|thread|consumer|poller ~ exit|stop|die|terminate|return|break,
        try|catch|except ~~ around|outside|wrap ~ whole|entire|loop|outer, whole|entire ~ loop ~~ try|catch, outside ~ loop,
        no|without ~ try|catch|error_handling|recover, not ~ catch|handle ~ error|exception, uncaught, unhandled, ^return ~ error|err !to|otherwise,
        ^let ~~ propagate|bubble|raise|throw, ^break, ^end|stop|kill everything, fall out of, main ~ return|exit, not catch|handle, nothing ~ catch,
        log ~ and return !500|503|error|400
      runs: >-
        while true, loop, long running|lived, daemon, poller, forever, for range, for await, @consumer ~ thread|goroutine|task, worker, consumer,
        each ~ in turn, one by one, @forever, scheduled executor, range over, goroutine ~~ channel, for select
      worker: '@consumer, poller, daemon, goroutine, background, thread, relay, dispatcher, while true, task ~~ loop, @forever, loop over'
      isolated: >-
        try|catch|recover|except|rescue ~~ each|per|every ~ item|message|job|row|record|iteration|file|event|task|entry,
        each|every|per ~~ try|catch|recover, continue, carry|move on, keep going|run|consume|poll, next item|message|job|row|one|iteration|file|record,
        inside the loop ~~ catch|try, @dead-letter-queue, nack, individually ~ guard|wrap|catch, log ~~ take|process the next
      retry-count: '#num attempts|times|retries'
      uncaught: not|no|without ~ catch|try|handle|recover
    wrong:
      - ends sent:fail|case-failure|catches|uncaught any:runs !near:retry-count !sent:shutdown-signal-proper
      - exit sent:case-failure any:runs any:worker !sent:shutdown-signal-proper
    unless: plan:isolated
    cite: before:runs

  - mode: transaction-left-open
    message: on this path the transaction is neither committed nor rolled back, so it keeps its locks and its connection
    cure: End the transaction on every path, with a rollback in a finally block or a deferred call.
    words:
      leaves: >-
        return|exit|bail|leave ~ early, early return|exit,
        ^return|respond|answer|reply ~~ 400|401|402|403|404|409|410|422|500|error|@immediately|err|null|nil|false|there|not_found, ^bail, ^continue|skip,
        just|simply return, ^return from, ^return
      branch: if, when, unless, otherwise, on ~ error|failure, @case-failure
      managed: >-
        @scoped-resource, transaction atomic, atomic block, callback, with transaction, transactional, managed transaction, automatically, begin func,
        helper|wrapper ~~ roll_back
      neither: >-
        without|no|not|neither|nothing ~ commit|roll_back ~~ roll_back|commit|need, nothing to roll back|undo, no ~ roll back, without ~ roll back,
        not ~ roll back, transaction ~ stay|remain|leave ~ open, leave ~ transaction open, commit ~ only on ~ success|successful|happy
      on-error: catch|except|rescue block|clause|branch, in the catch|except|rescue, @case-failure
      by-hand: ^send|issue|run|execute begin, begin transaction, database|conn|client|pool begin, manually, by hand, auto commit ~ false|off
    outright:
      - neither any:begin sent:leaves|branch !plan:managed !sent:rollback
    wrong:
      - leaves sent:branch before:begin after:commit !before:commit !sent:begin !sent:rollback|commit !any:rolls-back-always
    lacks:
      - on-error sent:leaves|release before:by-hand !plan:rollback !sent:begin
    unless: plan:managed
    cite: before:begin after:commit

  - mode: missing-reconciliation
    message: if the confirmation never comes, the record stays pending and nothing finds out what happened
    cure: Run a reconciliation job that looks up old pending records in the other system, settles them, and alerts on the rest.
    words:
      waits: '=pending, awaiting, =submitted, =processing, unknown, =initiated, in transit, =requested, =sent, wait, =open, =placed, outstanding'
      told: >-
        @webhook, callback, postback, notification ~ arrive, delivery receipt|report, call ~ back, confirmation ~ push|arrive|send|come, notification,
        confirmation
      sole: >-
        only ~ way|thing|code|path|place|source|mechanism|signal|writer|trigger|means|update, sole, solely, nothing else, rely|depend|count ~ on, ^trust,
        entirely, exclusively, no other, not ~ poll|query|check|compare|ask, never ~ poll|query|check|compare|ask, no ~ polling, stay|remain|sit ~~ until,
        only ~ when|by|through|via|from ~~ @webhook|callback, as long as it take, nothing ~ look|check|touch|revisit|chase,
        no_one|nobody ~ look|check|chase, the one ~ way|thing|place, never ~ revisit|look, ^assume|expect ~~ always|come|arrive, is what,
        always ~ come|arrive, leave it to, if ~ never ~~ stay|remain|sit, remain so until, stay|remain =pending
      lossy: >-
        not ~ retry|redeliver|resend, only once, best effort, occasionally, sometimes, lose|drop|miss ~~ @webhook|callback,
        @webhook|callback ~~ lose|drop|miss, no retry|redelivery, lose ~ confirmation|notification, go missing, get lose, never arrive|come
      polling: '=polling, poll'
    lacks:
      - told any:waits near:sole
      - told any:waits any:lossy any:remote|money
      - no:reconciliation|polling any:waits|told any:remote|money
    ask: told any:waits any:money
    unless: plan:reconciliation
    cite: any:sole any:no:reconciliation any:pending-record

  - mode: orphaned-object
    message: when the record is never saved, the object stays in storage with nothing that points to it
    cure: Run a sweep that deletes objects older than a day that have no record.
    words:
      stored: '@blob-write, presigned, pre signed, signed url ~~ upload|put'
      unsaved: >-
        @case-failure, abandon, close ~ tab|browser|page, never ~ submit|finish|save|complete|confirm, cancel, walk|navigate away, discard,
        change their mind, leave the ~ page|form, interrupt, start afresh, if ~ never
      records: '@op-insert, @commit, ^submit, ^create'
      left: >-
        leave|stay|remain ~~ @blob-store|object|file|there, object|file|blob|upload ~ stay|remain|is_left, storage is cheap,
        not ~ delete|remove|touch ~ object|file|blob|upload
      old-one: old|previous|replaced|original ~ file|object|image|avatar|photo|blob
    lacks:
      - stored any:blob-store after:unsaved !any:handles-messages !before:op-insert
      - stored any:blob-store any:no:orphan-sweep
      - left any:blob-store any:row|database any:unsaved|op-delete
      - left any:blob-store sent:old-one
    ask: stored any:blob-store after:do:op-insert
    unless: plan:orphan-sweep before:pending-record
    cite: after:unsaved after:records

  - mode: ungraceful-shutdown
    message: every deploy drops the work that is in flight
    cure: On SIGTERM, stop accepting new work, finish what is in flight within the grace period, and only then exit.
    words:
      abrupt: >-
        sigkill, kill 9, docker kill,
        ^kill|terminate|stop|destroy|replace|delete|restart|exit|quit|die ~~ @immediately|outright|abruptly|hard|forcibly|mid,
        force ~ kill|stop|delete|restart|terminate, hard kill|stop|restart, grace period ~~ 0|1|zero, process|os|sys exit,
        ^kill ~ old|process|container|pod|worker|instance, pkill, deregistration delay ~ 0|zero,
        no|not|without ~ signal|sigterm|shut_down ~ handler|handling|hook|logic, not ~ handle|trap|catch|listen ~ sigterm|signal,
        default ~ signal|sigterm, whatever ~~ in flight|progress, cut off|short, ignore ~ sigterm|signal,
        ^stop|kill|terminate|replace ~~ without ~ wait|drain|warning, mid request|job|flight|batch|upload|call, docker rm,
        ^recycle|bounce ~~ @immediately, simply|just ~ stop|kill|exit|terminate|=stopped|=killed, ^switch|turn ~ server|instance|machine|worker|pod off,
        in the middle of, just|simply replace|restart|recreate|swap
      holds-work: ^buffer|batch|hold|accumulate ~~ @in-memory
    wrong:
      - abrupt sent:shutdown-signal !sent:case-failure
      - abrupt any:shutdown-signal-proper !sent:case-failure
    lacks:
      - no:graceful-shutdown any:shutdown-signal
      - holds-work any:shutdown-signal-proper !any:harmless
    unless: plan:graceful-shutdown
    cite: any:shutdown-signal-proper
concepts:
  stored-first: >-
    ^store|save|persist|insert|write|enqueue ~~ raw|inbox|payload ~~ table|queue|@database,
    ^store|save|persist|insert|write|enqueue|append ~ raw|whole|full ~ event|payload|body|message
  single-flight-proper: refresh, revalidate, warm
  offloads: to thread, run in executor|threadpool, worker thread
  catches: try, catch, except, recover
  shutdown-signal-proper: >-
    sigterm, sigint, shut down, deploy, redeploy, rollout, release script, scale in|down, to release, on release, each|every release,
    new version|build|image
  rolls-back-always: roll back ~~ any|every|all ~ error|failure|path|exit|return, any|every|all ~ error|failure|path|exit|return ~~ roll back
