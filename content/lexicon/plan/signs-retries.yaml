# Signs that a retry does harm.
version: 1
signs:
  unsafe-retry:
    at: '@retry, #num tries|attempts'
    given:
      - '@creates, order, charge, send, create, transfer, increment, command, = ~ +, award, add, insert'
    strong: >-
      @retry && after ~ take|accept|process|create|charge|succeed,
      each|every ~ post|call|request ~~ create|place|charge|send|book|another|one_more|new, @retry && including post|write|payment, non idempotent,
      @neg ~ dedup|idempotency|reference|idempotent && @retry, @retry && all|every|any method|verb, can not tell ~~ repeat|duplicate|retry,
      retry ~~ on ~ timeout ~~ post|charge|transfer|payout|order && no_key|no_reference, allowed method ~~ post, retry on ~~ non idempotent
    weak:
      - >-
        @retry && timeout|timed_out|502|504|5xx|connection|network, not come back, no acknowledge, every|all call|request,
        connection ~ lose|drop ~ before ~ reply|response
      - >-
        post /, =post, @payment, place|create|submit|book ~ order|booking|shipment|label|ticket, send ~ sms|text, create transfer|order|payment,
        increment, move money, text message, = ~ +
    against: '@by-person, @broker, @webhook, read only, @optimistic-lock, answer|return|respond ~ 429'
    cures: >-
      idempotency, idempotent, @idempotency-key, @unsent-only, external id ~~ our|same|every|order, same ~ id|reference|key|token|number,
      id|reference|number ~~ every|each time|attempt|try, look ~ up ~~ first|before, @unique-constraint, @upsert, dedup,
      reject|ignore ~ duplicate|repeat, put ~~ id, as ~ external|client|merchant|unique ~ id|reference,
      only ~ honour|honor|accept|process|apply ~ once, never ~ replay|resend|repeat
    needs: 2

  retry-without-backoff:
    at: '@retry, continue, loop, attempt, tries, connect ~~ onclose|on_close|on_error, call ~ again'
    given:
      - '@mishap, @retry, 429'
    strong: >-
      @retry && immediately|back_to_back|tight_loop|in_a_row|straight_back|as_fast_as, straight back|round in|again|round|to,
      @neg ~ delay|pause|sleep|wait|back_off|gap && @retry|attempt|tries, delay|wait|interval|sleep ~ 0|zero && @retry|attempt, tight|hot|busy loop,
      loop|go straight ~ round|back|again, with no timer|delay|pause|wait|sleep, as fast|soon as possible && connect|retry|again,
      back off factor ~ 0|zero, wait none, no wait strategy, again the moment|instant, again as soon as
    against: '@local-conflict, @fails-fast, user|customer|operator ~ can|may ~ retry|try, button'
    cures: '@waits, wait|sleep|pause ~ #dur, back off, double, grow, random, jitter, delay ~~ #dur, after a ~ wait|delay|pause'
    needs: 1

  retry-without-jitter:
    at: '@retry, back off, reconnect, sleep ~~ attempt, sleep ~~ again, again ~ #num times'
    given:
      - '#dur, delay, interval, back off, wait, schedule, second, #num'
    strong: >-
      @neg ~ jitter|random|randomness|randomisation|randomise, exactly|precisely ~ #dur,
      same|identical|fixed ~ schedule|delay|interval|wait|timing|sequence && every|all|each ~ client|device|app|agent|instance|worker, deterministic,
      lockstep, in step|unison|sync && @retry, nothing added, no random, #dur ~~ precisely|exactly|sharp, jitter ~ =off|false|none|=disabled,
      randomisation factor ~ 0|zero, all ~~ reconnect|retry ~~ same ~ second|moment|time|instant
    weak:
      - '@crowd, #big, thousand, all #num, together, same instant|moment, same second'
      - >-
        fixed|constant|flat ~ #dur|delay|interval, #dur ~ #dur ~ #dur, #num ~ #num ~ #dur, all ~~ at_once|together|same_time|same_moment, on the dot,
        constant, exponential, #num ~ #num ~ #num, every #dur, wait #dur, 2 ~ attempt, power of two, double, sleep #num
    against: run it again, lease
    cures: '@jitter, plus or minus, offset ~~ hash|device|id, between #num|#dur and #dur|#num, vary, token bucket'
    needs: 2

  unbounded-retry:
    at: '@retry, try, start over|again, while true'
    given:
      - '@mishap, @retry'
    strong: >-
      never give up|stop, @retry && @forever, @retry ~~ until ~~ succeed|work|go_through|success|200|2xx|accept|answer|come_back|recover,
      @neg ~ max|cap|limit|ceiling|bound ~~ attempt|retry|try|elapsed, max ~ elapsed|attempt|retry ~ 0|none|unlimited|infinity,
      keep ~ try|retry ~ until, as long as it take, no stop condition, again until, while true ~~ until, start over|again ~~ until,
      retries|attempts ~ infinity|unlimited, retry forever, call itself ~~ on ~ failure|error, integer max, retry ... never ~ cancel|stop
    against: '@background, @by-person, @broker, websocket, poll'
    cures: >-
      #num ~ attempts|tries|retries|times, max elapsed ~ #dur, give up after|at|when, stop after|at|when, deadline, budget, at most, up to #num|#dur,
      after #num|#dur ~~ fail|stop|return|give_up|raise, total ~ #dur, then ~ fail|render|return|give_up
    needs: 1

  retry-permanent-error:
    at: '@retry, try ~~ #num times, #num more goes, schedule ~ again, queue ~ again, up to #num times, retriable, rerun'
    given:
      - '@mishap, status, response, 4xx, refusal, reply'
    strong: >-
      @retry && including|even ~ 4xx|400|401|403|404|422|validation|decline|invalid,
      @retry && whatever|regardless|no_matter ~~ error|status|reason|cause|code|kind|type,
      @neg ~ distinguish|distinction|classify|tell_apart|differentiate, treat ~~ alike|same && error|failure|status,
      @retry && anything ~ other|but|except|not, retry && any|every|all error|exception|failure|non|status|4xx, retry ~ on ~ =exception|throwable,
      400|401|403|404|422|4xx|decline|invalid ~ =included, retry ~ anything, non 2xx ~ alike, any|every non 2xx,
      any|every|all refusal|rejection|error|failure ~~ whether, whether ~~ 4xx|400|401|404|422|550|invalid|no_such,
      every|all ~ status|code|error ~ as retriable, retry if exception type exception, status ~ > = 400 && retry,
      not ok ~~ retry ~~ any|every|whatever, including ~~ constraint|validation|syntax ~ violation|error, for any ~ exception ~~ including
    weak:
      - '@permanent, any|every|all error|exception|failure, not found, permission denied, invalid argument'
    against: '@by-person, @dead-letter-queue, outbox'
    cures: >-
      retry only, only retry, only ~~ transient|retriable|5xx|429|503|timeout|network|connection, transient, @permanent ~~ not|never|no ~ retry,
      not|never ~ retry ~~ @permanent, @permanent ~~ fail|stop|surface|return ~ immediately|at_once|straight|fast, allow list,
      other ~ 4xx|status|error ~~ fail|return|surface|stop
    stated: true
    needs: 2

  nested-retries:
    at: '@retry'
    given:
      - >-
        sdk, client, library, gateway, mesh, proxy, sidecar, layer, wrapper, caller, job, driver, envoy, service, boto3, view, task, session,
        adapter, step, curl
    strong: >-
      on top of && @retry, already ~ retry|=retries ... also|too|wrap|add|own, also|too|as_well ~ retry,
      each|every ~ layer|hop|tier|level|service ~~ retry, retry ~~ at|in each|every ~ layer|hop|tier|level,
      keep|leave ~~ built_in|default|own|sdk ~ retry, which ~ itself|already|also ~ retry, wrap ~~ another|own|outer|second ~ retry,
      #num more ~~ above|around|on_top, add ~ retry ~~ which|that ~ call ~ client|sdk
    weak:
      - >-
        built in|default|own|internal ~ retry, already ~ retry, retry ~ internally|by_default|itself, already do, retry ~ total, http adapter,
        client|sdk|library|mesh|gateway|proxy|driver|boto3 ~ make|do|retry|have|configure ~~ #num ~ attempts|retries|times
      - >-
        wrap ~~ retry, outer ~ retry|loop, #num more, another ~ loop, as well, for good measure, decorate, retriable,
        policy|wrapper|decorator|loop ~~ around, turn on ~ retry, enable ~ retry, autoretry, max retry, in a loop of #num
    placed: is:another-layer-retries
    cures: >-
      @one-layer, max retry|attempt ~ 0|1|zero, rely on ~~ retry, pass ~ through|up, turn|switch ~ off ~~ retry, retry ~~ turn|switch off,
      only ~ retry, retry ~ only in|at
    needs: 2

  retry-exhaustion-ignored:
    at: '@spent, after the loop, break ~ on success, if ~ third|fourth|fifth|last|final ~ fail, use up, exhaust'
    given:
      - '@retry, =attempts, =tries, =goes'
    strong: >-
      all|last|final|every|#num ~ attempt|try|retry|fail ... carry_on|continue|proceed|move_on|go_on|fall_through|anyway|regardless|as_usual|as_normal,
      exhaust|run_out|give_up|use_up ... carry_on|continue|proceed|move_on|fall_through|anyway|regardless|@marks-done|@reports-success,
      after|below|following the loop ~~ @marks-done|@reports-success|continue|proceed, loop ~ end|exit|finish ~~ @regardless|@marks-done,
      fall out|through ~~ @marks-done|@reports-success|return, exhaust|run_out|all_fail ~~ return none|null|nil|empty|undefined,
      third|fourth|fifth|last|final ~ fail ... proceed|continue|carry_on|go_on,
      after ~ last|final ~ attempt|try ~~ return none|null|nil|undefined|empty|default ~~ caller, reraise ~ false,
      recover ~ method ~~ return ~ null|empty, return none|null|nil ~~ use_up|exhaust|run_out
    weak:
      - loop ~ end|finish, fall into|through, however ~ turn out|go, return null|none|nil|empty
    against: fall back, cached
    cures: >-
      raise|throw|rethrow|return ~ last ~ error|exception, leave ~~ unsent|unmarked|=pending|queue, error dialog|page, exit ~ 1|non_zero, fail the,
      @propagate-errors, @dead-letter-queue, mark|set|record|flag ~~ as|to ~ =failed, @backlog-alert, @unknown-state,
      only ~ if|on|when|after ~~ succeed|success|2xx|confirm, else ~ raise|throw
    needs: 1

  ignored-retry-after:
    at: '@throttled, 503, state ~ wait|delay'
    given:
      - '429, retryafter, too many request, throttle, rate limit, throttling, state ~ wait'
      - '@retry, wait, sleep, back off, again, try, come back, attempt'
    strong: >-
      @neg ~ read|parse|look|use|honour|honor|respect|bother ~~ retryafter|header|hint,
      retryafter|header ~~ =ignored|too_long|too_conservative|not_read|not_used, 429 ~~ like|same_as|as ~ any|other|5xx|500,
      ignore|disregard|regardless|instead_of|rather_than ~~ retryafter|header|hint,
      cap|limit|clamp|shorten ~~ wait|delay ~~ whatever|regardless|even, whatever ~ header|retryafter ~ ask|say ~~ so,
      regardless of that|the|it ~ date|time|value|hint, respect retryafter ~ false|=off, @neg ~ wait ~ that long,
      shorter|sooner ~ than ~~ retryafter|header|ask|told, with retryafter ~ sleep|wait|pause #dur
    weak:
      - >-
        ban, block ~~ early|sooner|keep, extend ~ penalty|block, our own|standard|usual ~ back_off|schedule|delay,
        retryafter ~~ usually|typically|often|commonly|#dur, how long to wait, when to come back|retry, state|give|specify|name ~ wait|delay,
        stated wait|time|delay, send|return|carry|include|with a? retryafter
    against: per ip|user|account
    cures: >-
      @obeys, time|period|delay ~ it|they|server ~ give|say|ask|state|name, as ~ told|instructed|asked|directed,
      wait|sleep|pause|nap ~ whatever ~ retryafter|header, get|give a 503|429, =respond|=answer|=return|=reply with? 429|503,
      that many second|millisecond
    stated: true
    needs: 1

  metastable-overload:
    at: '@retry, queue, accept'
    given:
      - '@retry, hedge, resend'
      - '@strained, load, traffic, cpu, blip, backlog, can serve'
    strong: >-
      @neg ~ shed|shedding|retry_budget|admission|turn_away|turn_anyone_away, @takes-all && @retry|overload|peak|spike|timeout,
      raise|increase|bump|more ~ retry|attempt && overload|peak|spike|load|slow|timeout,
      process|serve|work|finish ~~ even|although|though ~~ gone|give_up|time_out|disconnect|abandon|left,
      deep|large|long|unbounded ~ queue|backlog && rather_than|instead_of|so_nobody|so_nothing|never, keep ~ accept ~ everything|all,
      new ~~ keep ~ admit|accept|arrive, backlog ~~ land|hit ~~ cold|recover,
      every|all|each ~ timeout ~~ become|turn|spawn|trigger ~~ more|another|#num ~ request, retry ~~ multiply|triple|double ~ load|traffic,
      hedge ~~ every|all ~ request, let all ~~ through
    weak:
      - '@takes-all'
      - >-
        near|at|close_to ~ capacity|limit, #num ~ cpu|utilisation|capacity, no|little headroom, overload, saturate, every caller|client ~ retry,
        at its limit, latency ~ climb|rise|grow
    against: '@by-person'
    cures: >-
      @load-shedding, @circuit-breaker, budget, lifo, drop|discard|skip ~~ deadline|older|waited,
      reject|refuse|503|429 ~~ full|over|above|beyond|exceed|fast|quickly, waiting room, bounded ~ queue, percent|ratio|fraction ~~ retry|request
    needs: 1
