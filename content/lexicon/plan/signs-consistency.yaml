# Signs that two copies can disagree.
version: 1
signs:
  invalidate-before-commit:
    at: >-
      @cache-invalidation, evict, purge, bust, del, set|write|update|refresh ~~ cache|redis, put ~~ cache, delete ~~ redis,
      cache delete|clear|set|evict
    given:
      - cache, cached, cdn, memcached, redis, evict, invalidate
      - commit, transaction, update, write, save, callback
    strong: >-
      @cache-invalidation && before ~ commit|update|write|save|transaction, first ~~ @cache-invalidation ... then,
      @cache-invalidation ... then ~~ commit|update|write|save, inside|within|in ~ transaction && @cache-invalidation|cache,
      @cache-invalidation ~~ first|up_front|beforehand, @in-hook ... @cache-invalidation, @cache-invalidation ~~ between ~ write,
      @cache-invalidation ~~ midway|partway|halfway, post save ~~ cache delete|clear|evict
    placed: is:in-transaction after:commit
    cures: '@after-commit-hook, after|once ~~ commit|succeed, commit ~~ then ~~ delete|evict|invalidate|purge|del|drop|clear|bust, @again'
    needs: 2

  unchecked-write-result:
    at: '@guarded, update one|many, update ~~ filter, conditional, where, update ~~ match ~~ version|status, execute, if not exists'
    given:
      - where, conditional, filter, only if, null, version, update one, match ~~ version, if not exists
    strong: >-
      @neg ~ throw|raise|error|exception ~~ mean|so|assume|treat|they|then|proceed|go, not throw|raise,
      @neg ~ look|check|read|inspect|use|examine ~~ count|affected|result|return|matched|modified|=rows, ignore|discard ~~ count|result|return,
      count|result ~ is? =ignored|=discarded|unused, @regardless ~~ row|count|match|affected, assume ~~ win|won|work|succeed|update|claim,
      as long as ~~ run|execute|succeed, raise|throw no error|exception, play no part, discard|ignore ~~ return,
      number|count|result|value ~~ return ~~ throw_away|discard|ignore, return ~ is ~ =thrown|=discarded|=ignored,
      where ~ clause|guard|condition ~~ so ~~ straight|just|simply|go_on
    weak:
      - where ~~ is null|still && update, where ~~ and ~ status|state|version
      - then ~ credit|send|email|charge|ship|insert|create|print|show|start|grant|issue
    against: http, @remote, batch
    cures: >-
      @check-the-result, modified|matched|affected|updated|changed ~ count|=rows, count is|= ~ 1|one|0|zero,
      0|zero ~~ already|conflict|409|lose|someone, no row, 409, only ~ if|when ~~ row|match|win, =returning
    needs: 2

  partial-batch-failure:
    at: '@batch, batch, bulk, multicast, insert all, all or none'
    given:
      - '@sink, api, call, request, endpoint, batch write, send message batch, put records, multicast, bulk, insert all'
    strong: >-
      200|2xx|success|succeed|return|resolve|not_throw|no_exception|no_error|ok ~~ mark|delete|treat|count|clear|advance|consider|assume ~~ all|whole|every|entire|batch,
      @neg ~ read|look|check|inspect|parse|open|examine ~~ body|item|entry|per|individual|unprocessed|=errors|=failed|result,
      only ~ check|look ~~ status|http|top_level, status ~ only|alone, treat|count|consider ~ batch ~ as,
      acknowledge|mark|delete all ~~ when|if ~~ status|200, skip invalid row, 200|2xx ~ as all ~ done|=sent|success, all or none ~ false
    weak:
      - >-
        per item|record|entry|message|row ~ result|status|error, even if|when some, individual ~ fail|reject, 207, put records, send message batch,
        batch write, bulk api|endpoint|request|index, multicast, bulk, batch api|endpoint|call
      - >-
        advance ~ cursor|checkpoint, not throw, no exception|error, unless ~ exception|throw, absence of ~ exception|error, promise resolve,
        200 ~~ mean, mark ~~ when|once|after ~ it|call ~ return|resolve|succeed, mark the #num,
        mark|delete|clear|remove the? all|whole|every|batch|buffer|lot
    against: '@single-transaction'
    cures: >-
      check|read|inspect|walk|parse|look|scan|iterate|go_through|loop ~~ each|every|per|individual|item|entry|unprocessed|=errors|=failed ~~ result|status|error|response|reply|entry|item|code,
      only ~ those|ones|item|entry|row|record ~~ succeed|accept|success|got|confirm|acknowledge,
      retry|resend|requeue|resubmit ~~ =failed|=rejected|unprocessed|rest, failed record count, unprocessed item ~~ retry|resend|until,
      in =failed|successful
    needs: 2

  shifting-pagination:
    at: >-
      offset, page number|index, page ~ 1|n, next page, start = 0, skip #num, skip and? take|limit, skip n, start at,
      =page ~ increase|increment|advance, skip ~ page, increment ~ page, paginator
    given:
      - '@shrinks, update, process, send, save, fill, geocode, write, backfill, set'
      - >-
        where, filter, unprocessed, =pending, unsent, null, false, status, match, =expired, inactive, not yet, still, flag, delete, open, old, stale,
        overdue, active
    strong: >-
      limit ~~ offset, offset ~~ limit|+|increase|advance|grow|#num, increase|advance|increment|bump|raise|add|move ~~ offset|page_number|skip,
      page 1 ~~ 2, page number|index, page = 1|n, start = 0, empty page, skip and? take|limit,
      start_at|from|start|skip|page ~ =increased|=advanced|=incremented|=raised by, skip ~ page ~~ limit|take, paginator ... set|mark|update|delete
    against: '@stream, ui, button, byte, utc, pixel, drag'
    cures: >-
      @keyset-pagination, always ~~ first|offset_0|page_1, offset ~~ stay|remain|at ~ 0|zero, first #num ~~ until|again|repeat, ids ~ first|up_front,
      snapshot, greater than ~ last, > ~ last
    needs: 1

  stale-cache:
    at: >-
      cache, cached, memoise, @kv-write, cdn, edge, @kv-store, ttl, keep|load|store ~~ @this-process, keep|=kept ~~ table|dictionary, from memory,
      read|load ~~ boot|start_up, @this-process, indexed database, local storage
    given:
      - >-
        cache, memoise, cdn, redis, memcached, @in-memory, first use|call|time, miss, from memory, first time, first launch, indexed database,
        local storage, variable
    strong: >-
      until ~ restart|redeploy|next_deploy, once ~~ start_up|boot ~~ keep|cache|hold|reuse,
      edit|admin|write|update ~ path|code|screen|side ~~ unchanged|untouched|not_touch|as_is|not_know, from then on, all later ~ call|request|lookup,
      for the life of, from memory ~ thereafter|from_then_on|afterwards, read|load ~~ boot|start_up|start ... thereafter,
      save|store|keep ~~ permanently, max age ~~ year|31536000 && same_url|same_path|overwrite|replace,
      cache ~~ negative|not_found|404 ~~ forever|indefinitely, only ~ restart|deploy ~ clear|refresh|reload|pick_up,
      only download|fetch|load ~~ absent|missing, for|on ~ subsequent|later|all_further ~ request|call|lookup && variable|dict|map|memory
    weak:
      - >-
        edit|change|update|revoke|rename|adjust ~~ daily|weekly|often|any_time|times|throughout|each_day|every_day|admin|back_office|cms,
        admin|owner|staff|finance|editor|user|people ~ edit|change|update|revoke|adjust, update only ~ @database,
        admin|owner|staff|finance|editor|user|people|manager ~ remove|add|grant|rename|delete|toggle|reprice|reassign,
        @neg ~ ttl|expire|invalidate|invalidation|purge|refresh|evict|bust,
        cache|cached|keep|store|hold ~~ forever|indefinitely|permanently|for_good|until_restart|for_the_life, move ~~ every few,
        flip|toggle ~ flag|switch|setting
    against: '@never-changes, @any-lock, @inbox'
    cures: >-
      @fresh, new ~ hash|url|name|key|version, fingerprint, revalidate, etag, reload, delete|drop|clear ~~ key|entry, #dur ttl,
      notify|publish|broadcast ~~ change, ttlcache, ttl cache, last|live|valid ~ #dur, hash ~ in|into ~ url|path|name|key, hash png|jpg|js|css,
      for #dur
    needs: 1

  replica-lag-read:
    at: >-
      read replica|pool|only_copy|endpoint, replica, secondary, reader endpoint|instance|pool|node, eventually consistent, gsi,
      global secondary index, read only ~ database|copy|node|connection, hot standby, slave, follower database|node|read,
      from|on|to the? =follower|=reader, asynchronous follower, on the follower, role ~ reading, reading role
    given:
      - '@stores-it, post, submit, sign up, pay, edit, change'
    strong: >-
      @replica && redirect|immediately|just_created|just_saved|newly|right_after|straight_after, all|every ~ read|get|select|query && @replica,
      including ~~ page|read|check|lookup && @replica, @replica && 404|not_found|missing,
      fetch|read|load|check ~~ hash|password|session|token|balance ~~ from ~ reader|replica,
      read|count|check|fetch|load|verify ~ those|these|that|the_new|the_same ~ row|record ~~ replica|follower, reading|replica ~~ for all user,
      eventually consistent ~ read && right_after|straight_after|immediately|just, secondary preferred && after|then|redirect,
      gsi|global_secondary_index && right_after|straight_after|immediately|just_written
    weak:
      - >-
        redirect, right|straight|immediately|just after, confirmation page, refetch, reload, next ~ page|screen|request, read ~ back,
        worker|job ~ load|read|fetch|look_up, just ~ create|save|write|place, after ~ pay|save|submit|change|edit|create|sign_up|checkout, thank,
        receipt page, login ~ check, then ~ sign|log ~ in, automatically ~ sign|log, very next, next action|step|line, straight after,
        then ~ count|read|check|verify, enqueue ~ id, not there ~~ discard|drop|skip|fail|404
    against: '@lag-ok, analytic, dashboard, fail over, promote, #num =replicas, =reporting'
    cures: >-
      @own-read, wait ~~ replica ~~ catch_up|replay|reach, return ~~ in ~ response, carry|include|pass ~~ in ~ payload|message|job, synchronous,
      ask|try|retry|check ~~ primary|writer, read|route|use|pin|stick|send ~~ primary|writer|leader ~~ for #dur,
      for #dur ~~ read|route|use|pin|stick|go ~~ primary|writer, forward|route|send ~~ to ~ primary ~~ look|read|verify
    needs: 1

  schema-skew:
    at: >-
      @schema-change, rename, drop ~ column|field, swap|switch|change ~ serialiser|format|encoding|codec|schema, alter type, rename value,
      emit|return|send ~~ in place of, replace ~ field, delete|reuse ~~ field|number|tag
    given:
      - deploy, release, rollout, migration, ship, roll out, merge, consumer, client, version, blue, green, alembic, flyway, rolling
    strong: >-
      rename|drop|remove|retype|change|replace && same ~ release|deploy|pr|pull_request|commit|change|migration,
      old ~ pod|version|instance|code|worker|client|app|consumer ~~ still|keep|running|serve,
      migration ~~ before|first ~~ pod|deploy|rollout|code|roll, in one go|step|release|deploy, @neg ~ compatibility|alias|transition|shim,
      update|upgrade|catch_up|deploy ~~ own pace|schedule|time, old ~~ can only|not ~ parse|read|understand|decode|handle,
      drop|remove|rename ~~ column|field ~~ before ~ deploy|rollout|new_code|pod, not null ~~ no|without default,
      producer ~~ first ~~ consumer ~~ later|afterwards|next_week && rename|remove|change, reuse|give ~ number|tag #num ~ to ~ new
    weak:
      - >-
        @rolling, already ~ in|on ~ queue|redis, not know about, canary, old and new ~ server|pod|version ~ share, a few at a time,
        replace ~ gradually, batch by batch, installed|old|older ~ version|app ~~ stay|remain ~ in use, one at a time, upgrade ~ first
      - go|ship|roll out ~ with it, together, at the same time, same ~ revision|release|deploy
    against: new table, function, variable, class, folder, component, file
    cures: >-
      backfill ... later|then|after, keep ~ old, deprecate, alias, view ~~ old, stop|down ~~ all|every ~~ before|first, downtime window,
      new ~ topic|version ~~ until, add ~ new ~ column|field ... later|once|after, expand ~ contract,
      later|next|subsequent|separate|following|second|third|final ~ release|deploy|deployment|migration, nullable, backward|backwards compatible,
      write|read|accept|support|keep|emit|populate|send ~ both, dual write, additive, alongside|beside the ~ old|existing
    needs: 1
