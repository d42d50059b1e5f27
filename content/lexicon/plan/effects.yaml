# Products, things and the verbs that act on them.
version: 1
# When a verb can be read in several ways, the kind listed first wins.
effects: [rollback, nack, ack, begin, commit, unlock, lock, payment, notify, receive, respond, publish, kv-write, kv-read, blob-write, blob-read,
  file-write, file-read, memory-write, memory-read, body-read, http, verify, connect, acquire, release, db-write, db-read, spawn, sleep, log, exit, inspect]
concepts:
  database: >-
    database, postgres, postgresql, mysql, mariadb, sqlite, mongo, mongodb, dynamodb, dynamo, sql, rds, aurora, cockroachdb, spanner, firestore,
    cassandra, oracle, prisma, sqlalchemy, orm, supabase, clickhouse, cosmos, gorm, sequelize, typeorm, knex, drizzle, snowflake, bigquery, redshift,
    duckdb, django, rails, active record, hibernate, jdbc, pgx, pg
  kv-store: redis, memcached, memcache, valkey, elasticache, cache, cdn, varnish, cloudfront, =cached copy|value|version|page
  blob-store: s3, gcs, bucket !of, blob, object storage|store, cloud storage, minio, r2, cloudinary, to|in|into storage
  stream: kafka, kinesis, pulsar, event hub, redpanda, topic, partition, pub sub, pubsub, jetstream, shard
  broker: >-
    @stream, sqs, sns, rabbitmq, rabbit, nats, celery, sidekiq, bullmq, bull, eventbridge, service bus, queue, broker, amqp, event|message bus,
    cloud task, resque, rq, asynq, activemq, dramatiq, storage queue, river, hangfire, oban, solid queue, good job, delayed job, mqtt, mosquitto,
    emqx, jms, msmq, masstransit, redis stream|list, xadd, brpop, blpop
  search-index: elasticsearch, opensearch, pinecone, weaviate, qdrant, vector store|index|database, algolia, solr, meilisearch, typesense, search index
  payment-provider: >-
    =stripe, mangopay, hyperwallet, chargebee, recurly, truelayer, flutterwave, paystack, tipalti, marqeta, paypal, adyen, braintree, gocardless, square, mollie, klarna, razorpay, worldpay, paddle, wise, dwolla, psp, acquirer, payoneer, plaid,
    payment|card|payout provider|gateway|processor|api|service, bank api
  messenger: ses, with|via|through resend, sendgrid, mailgun, postmark, twilio, smtp, fcm, apns, slack, mandrill, vonage, mailchimp
  product: '@database, @kv-store, @blob-store, @broker, @search-index, @payment-provider, @messenger'
  remote: >-
    api, service, provider, vendor, partner, endpoint, upstream, downstream, third party, gateway, carrier, supplier, crm, erp, salesforce, hubspot,
    github, shopify, openai, llm, backend, microservice, @payment-provider, url, geocoder, bank, authority, bureau, courier, registrar, processor,
    external, remote, server, wholesaler, marketplace, clearing house, aggregator, insurer, airline, operator api, exchange, merchant api, zendesk,
    jira, xero, quickbooks, netsuite, sap, docusign, okta, auth0, feed, portal, platform, rest, grpc, soap, graphql, registry, agency, regulator,
    pharmacy, lab, collector
  money: >-
    payment, charge, refund, payout, transfer, card, money, fund, debit, invoice, deposit, withdrawal, disbursement, wire, top up, fee, salary, reimbursement
  message: message, event, job, task, delivery, notification, webhook, command, record, offset, callback
  row: row, record, table, column, document, entry, field
  counter: >-
    balance, count, counter, stock, quantity, inventory, total, credit, point, seat, amount, quota, tally, score, like, vote, usage, wallet, remaining, capacity, qty, budget
  webhook: webhook, hook !up, ipn, callback endpoint|url|handler, hmac, ^verify|check|validate ~ signature, their|its|partner|provider =pushes, push ~ back, signed notification
  consumer: consumer, worker, subscriber, listener, @webhook, processor, event|message|queue|job|task handler
  request-path: request, handler, endpoint, route, controller, api, page, view, resolver, checkout, middleware, server
  fail: >-
    fail, failure, error, exception, throw, raise, reject, refuse, decline, crash, panic, unavailable, is|go down, unreachable, go wrong, err, outage,
    5xx, 500, 503, not succeed|work|respond|answer|go_through, unable, blow up, unsuccessful, rejection, =breaks, =broke, =broken
  case-failure: >-
    if|when|whenever|should|in_case|where ~~ @fail, on|upon|after|for a|any|every|each? ~ failure|error|exception|rejection|5xx, catch,
    except block|clause|exception, rescue, if|when ~~ have no, if|when ~~ sold_out|full|out_of_stock, any|a|an ~ error|exception|failure,
    =failed|=failing @message|call|request|attempt|item, @message that fail|throw|error, try except, if|when ~~ go wrong|bad, if|when ~~ not work,
    if|when ~~ is ~ down|broken|offline|out, even when|if ~~ @fail, if|when|whenever|should|where ~~ can not, that can not
  timed-out: >-
    time|timed out, timeout, deadline exceeded|pass|expire, no response|reply|answer, not respond|answer|reply|return|come_back|hear,
    connection ~ drop|reset|lose|error|break, network error|failure, hang, 504, take longer|more than, nothing come back, socket error, silence,
    not ~ in time, too long, connection ~ cut|die|fail, no word, go quiet, nothing ~ within #dur, hear nothing, not come back in time, time is? up,
    take too long, never hear, without a|any? response|reply|answer, no acknowledge
  case-timeout: >-
    if|when|whenever|should|in_case ~~ @timed-out, on|upon|after ~ @timed-out, treat|count ~ @timed-out, a timeout is|mean|count,
    catch|except|rescue ~~ timeout|timed_out, timeout error|exception, etimedout, econnreset, deadline exceeded, if|when ~~ hear nothing,
    after #dur ~ without|with_no ~ response|reply|answer
  case-duplicate: if|when|unless ~~ already|duplicate|exist|=seen|conflict|present, on ~ conflict|duplicate|violation
  case-success: if|when|once|after|on|upon ~~ succeed|success|successful|confirm|ok|=paid|complete|accept|approve, if|when|once ~~ say yes
  universal: every|all|each|both|any ~ call|request|write|query|effect|step|client, everywhere, global|default ~ timeout
  relative-clause: which, whose, that, with
  many-instances: >-
    @fact-replicas,
    several|multiple|many|all|every|each|both|any|other|another|across|different ~ pod|replica|instance|server|node|container|dyno|process|machine|host|vm,
    load balancer, autoscale, auto scale, horizontally, fleet of ~ server|pod|worker|instance, lambda, serverless, cluster mode, gunicorn ~ workers,
    scale out|horizontally, cloud run, both ~ =servers|=hosts|=nodes|=machines, #num =instances|=jvms|=boxes|=copies|=tasks|=workers, gunicorn|uvicorn|puma|pm2|unicorn ~~ #num,
    #num ~ gunicorn|uvicorn|puma, kubernetes deployment, scale ~ to #num, each|per region, worker processes,
    #num ~ worker|web|app|api ~ =processes|=servers|=hosts|=pods, any of ~ #num, #num|several|multiple copy of,
    more than one ~ server|instance|copy|pod|machine, #num =nodes, #num fargate|ecs =tasks
  one-instance: >-
    single|one|lone|sole ~ instance|process|node|server|replica|pod|vm|machine|host|box|container, single threaded, replicas 1, cli, desktop app
  concurrent: >-
    concurrent, concurrently, at the same time|moment, simultaneous, simultaneously, in parallel, parallel, at once, race, @many-instances,
    several|multiple|many|two|#num ~ worker|user|agent|client|request|thread|goroutine|consumer|people|editor|staff|device|admin|customer
  harmless: >-
    best effort, harmless !to|if|twice, acceptable, tolerable, tolerate, fine to lose|drop|miss, ok|okay to lose|drop|miss, not matter, can afford, non critical,
    not critical|essential, approximate, is =fine|ok|okay if, lossy, is only a hint, purely cosmetic|informational, =fine if ~ lose|miss|drop,
    no big deal, not mind ~ lose|miss, can live with, loss ~ acceptable|fine
  matters: must, have to, need to, critical, essential, legally, required, every, never lose, can not lose|miss, depend on, rely on, only way|source|record|copy, guarantee

  op-insert: >-
    ^insert, ^create ~~ @row|@database|order|account|user|booking|reservation|invoice|subscription|ticket|profile|shipment,
    ^add|append|write ~ row|record|entry, ^record, ^persist, ^store, ^save, ^add|create|write|make a|an|the|one ~ row|record|entry,
    ^write ~~ to|into ~ table, ^load ~~ into ~ @database|table|warehouse, ^create ~~ row, prisma ~ create, objects create,
    repo|repository save|insert|create, insert one|many|into
  op-upsert: upsert, ^insert ~~ on conflict|duplicate, ^merge into, ^insert ignore, ^merge ~~ into
  op-increment: >-
    ^increment, ^incr, ^credit, ^add ~~ to ~ @counter !screen|page|view|table|form|list|report|dashboard, ^add|grant|award the|#num ~ @counter,
    ^grant|award ~ @counter, ^increase, ^bump, ^top up, + +, + =, ^add ~~ onto|to ~~ total|balance|sum|tally|running, ^accrue, ^accumulate,
    ^put ~ it|money|amount|them ~ on|into ~~ @counter|account, ^bump ~~ total
  op-decrement: >-
    ^decrement, ^decr, ^debit, ^subtract, ^deduct, ^decrease, ^reduce|lower ~ @counter, ^take ~~ off|from ~ @counter,
    ^take ~ money|amount|it|them ~ off|out, ^draw down, ^withdraw ~ from
  op-delete: ^delete, ^remove, ^purge
  op-update: >-
    ^update, ^mark, ^flip, ^overwrite, ^set ~~ to|as|status|state|=,
    ^write ~ !script|test|migration|function|dockerfile|runbook|helper|class|module|adr|docs|guide|wrapper|client|handler|orchestrator|code,
    ^move ~ @row|order|status to, ^assign, ^reserve, ^claim, ^change ~ status|state, ^apply, ^flag, put item, update item|one|many, ^set ~ at,
    ^end|close ~ current, execute update, ^commit ~ =, ^stamp, ^exchange|swap, prisma ~ update,
    ^demote|promote|deactivate|activate|approve|revoke|archive|disable|enable|unassign|suspend|lower|raise the|this|that|its|their|her|his,
    ^book the|a|it
  db-write: '@op-insert, @op-upsert, @op-increment, @op-decrement, @op-delete, @op-update'
  db-read: >-
    ^select, ^read, ^load, ^look ~ up, ^query, ^fetch, ^find, ^count, ^check ~~ exist|whether|if|that|@row|@counter|available|already,
    ^get|retrieve the|a|all|its|current, ^sum, ^search, find by|one|unique|first|many, get item
  begin: >-
    ^begin|open|start a|an|the|one|new? ~ transaction, ^begin !to|with|the|a|by|process, transaction|db atomic, with transaction,
    ^wrap ~~ in a|one ~ transaction, ^begin|open|start ~ unit of work, prisma transaction, ^begin and, ^enter ~ transaction|atomic,
    a|one|single begin, begin transaction, database transaction ~ block|closure|callback, =transactional, transaction scope|template|manager,
    session|conn|connection|engine|database|pool begin, ^send|issue|run|execute begin,
    sequelize|knex|connection|manager|application_record|base transaction, transaction do, run in transaction, with|in transaction, start transaction,
    atomic decorator, ecto multi, auto commit is? turn off, auto commit ~ off|false, ^turn|switch off auto commit, atomic request
  commit: >-
    ^=commit|=commits|=committing !the_offset|offset|its_offset|lsn, is|have ~ =committed, transaction is? commit, save changes, scope complete,
    session|transaction|conn|connection|trx commit, ^send|issue|run|call commit
  rollback: ^roll ~ back, ^abort the? transaction, ^send|issue|run|call ~ roll back, roll back
  transaction-end: >-
    @commit !or, @after-commit-hook, ^close|end|finish the transaction, outside ~ transaction, after the transaction,
    separate|second|new|another ~ transaction, @hand-off
  in-transaction: >-
    in|inside|within a|one|the|that|this|single ~ transaction, same ~ transaction, as part of ~ transaction, transaction is still? open,
    before ~ commit, one ~ transaction, in|inside ~ atomic block, still in|inside|within the ~ block|callback|transaction,
    in|inside|within the|that same? block|callback, one|single unit of work, same unit of work, atomic block, =transactional,
    between ~ begin and commit, in|inside|within the|that ~ closure, in|inside|within database transaction, as one transaction,
    under one ~ begin|transaction, commit as one, both or neither, is a|one single? ~ transaction, share a|one|the transaction,
    midway|partway|halfway through it|the_transaction, during the transaction, before ~~ may|might|can|could ~ roll ~ back, atomic request,
    under atomic
  payment: >-
    ^charge !for|us, ^refund !by, ^=pay|=pays|=paying !attention, ^capture ~ payment|card|fund|amount|charge, ^bill !by|per|us, ^disburse, ^wire ~ money|fund|amount,
    ^transfer ~ money|fund|amount, ^debit ~ card|bank,
    ^create|issue|send|make|submit|initiate|trigger|request|execute|take|collect|process|post ~ payment|charge|refund|payout|transfer|disbursement|money|fund !@row|event|email|message|@webhook|confirmation|receipt|id|reminder|status,
    ^call|hit|ask|invoke|post|tell ~~ @payment-provider ~~ charge|refund|pay|payout|transfer|capture|debit,
    ^call|post ~ charge|refund|payout|transfer|capture, ^create|confirm ~~ payment intent, payment intents create,
    charges|refunds|transfers|payouts create, ^=post|=posts|call|hit|send ~~ / ~ refund|charge|payout|transfer|payment|capture,
    ^take ~ deposit|fee|money, ^pay out, ^send ~~ to ~ bank account, ^push|move|remit ~ money|fund ~ to|through|via ~ @remote, ^reimburse,
    ^top up ~~ through|via|with, ^collect ~ fee|rent|premium|deposit|instalment, ^call ~ create ~ charge|refund|payout|transfer,
    ^ask|tell|instruct ~~ to ~ pay|refund|charge|transfer|debit|credit, ^create|send|make|issue|originate|submit ~ ach|sepa|bacs|wire,
    ^issue ~ card refund,
    ^fire|send|push|release|run ~ payout|payment|refund|transfer|charge !@row|event|email|message|@webhook|confirmation|receipt|id|reminder|status,
    ^request|issue|apply ~ card credit, payment instruction, ^place|submit ~ buy|sell order, ^authorise ~ card|payment|amount
  notify: >-
    ^email the|a|an|it|them|him|her|each|every|all|its|their|us|user|customer|ops|finance|support|everyone|to, ^text the|it|them|a|each, ^notify,
    ^send|deliver|dispatch|fire|push ~~ email|sms|text|=notification|receipt|newsletter|digest|reminder|letter|invite|invitation|@messenger|push,
    ^email the
  publish: >-
    ^publish, ^enqueue, ^emit, ^produce ~~ @message|@broker, ^send|put|push|post|drop|add|write|dispatch|forward ~~ to|on|onto|into ~ @broker,
    ^queue a|an|the|one|it, ^dispatch|schedule|fire|raise|send|trigger|kick_off ~ event|job|task, apply async, ^broadcast, delay ~ id,
    perform async|later, ^hand ~~ to ~ @broker, kafka|rabbit|jms|sqs template|client send, producer send|produce, channel publish, basic publish,
    queue add|enqueue|send, ^add a|an|the @broker job|task, send message, bus publish|send|emit, ^queue ~ job|task|message, ^place|put ~~ on ~ queue|topic|bus, ^xadd|lpush|rpush,
    pg notify, convert and send, template ~ send
  receive: >-
    ^receive, ^consume ~~ @message|@broker, ^subscribe to, ^take|pull|read|poll|pop|fetch|get|pick ~~ from|off ~ @broker, ^dequeue,
    @webhook|@message ~ arrive, ^handle|process ~ @webhook|message|event, @consumer ~ take|pull|read|pick|get|poll|pop, on ~ @webhook|message|event,
    for each|every ~ message|event, @webhook handler|endpoint, ^add|expose|create ~~ @webhook, ^listen for|on|to, ^listen for|to,
    ^handle|receive|accept ~ notification|callback, event|message|notification ~ come in, when|as|once ~ @message ~ come|land|arrive,
    each|every|a message|event|delivery, @consumer ~ receive|consume|handle|process, ^consume,
    lambda|function|handler|listener|consumer for|on ~ =changed|=updated|=created|=completed|=deleted|event, trigger by,
    kafka|rabbit|sqs|jms listener, whenever|when ~ update|@message|notice ~ arrive, ^brpop|blpop|xreadgroup|xread,
    as ~ is? =received|=arrives|=arrive
  ack: >-
    ^=acknowledge|=acknowledges|=acknowledging|=acknowledged, ^tell the? queue|broker ~~ done|finish|handle, ^delete|remove ~ message,
    ^commit|store|save|advance ~ offset|checkpoint !purchase|row, ^checkpoint, delete message, xack, mark message, ^complete the message,
    message|offset is ~ =deleted|=committed|acknowledge, ^receive|take|pull ~~ and delete|remove it|them
  nack: nack, requeue, re queue|enqueue, ^reject ~ message, ^put|return|go|push|send ~ back ~ @broker, ^return ~ to the @broker, ^leave ~~ redeliver
  respond: >-
    ^return|respond|reply|answer|send_back ~ 200|201|202|204|2xx|400|404|409|422|429|500|503|5xx|success|ok|response|error|accepted, ^respond, ^reply, ^tell|show the? user|customer|client|caller, ^redirect
  lock: >-
    ^take|acquire|grab|obtain|get|hold ~ lock|mutex|lease|semaphore, ^lock the|it|both|each|a|that|source|sender, for update, setnx, set ~~ nx,
    advisory lock, redlock, mu lock, ^take|acquire|grab|hold|lock ~ mu, mu lock|rlock, ^lock ~ row|record|account, with lock,
    ^=lock|=locks !is|free|icon|file|out|in|down|step|screen|and|key|row
  unlock: >-
    ^release|free|drop|delete|del|remove ~ lock|mutex|lease, ^unlock !the|content|access|feature, ^unlock the ~ lock|mutex|row, lock|mutex is released, and|then unlock,
    mu unlock
  lock-end: '@unlock, @commit, outside ~ lock|mutex, after ~ release|unlock'
  under-lock: >-
    while|still ~ hold ~ lock|mutex, under|inside|within ~ lock|mutex|critical_section, with ~ lock|mutex ~ =held, lock|mutex is still? =held,
    while ~ is =locked, keep ~ lock|mutex|it ~ =held|while|during|until, with ~ row ~ =locked, before unlock|release,
    lock|mutex ~ across|throughout|during, hold ~ lock|mutex|it ~ while|during|across|throughout|until
  http: >-
    ^call|hit|invoke|query|ask|contact|poll|ping ~~ @remote, ^post|send|submit|forward|push|sync|put|upload|report|deliver ~~ to ~ @remote,
    ^fetch|get|request|pull|download|load|look_up|retrieve ~~ from|via|through|with ~ @remote,
    http|https|grpc|rest|api|outbound|network|rpc|soap|remote|external call|=request|get|post|client, requests get|post, axios, httpx, urllib,
    ^book ~~ @remote, ^call out, ^=post|=posts !/|which, ^call the|a|its|their|each, ^get|put|patch the|each ~~ feed|api|endpoint|url,
    ^have|ask|tell the? ~ @remote, ^request the|a, ^purchase|buy|order|book ~~ from|with|through ~ @remote,
    session|client|http|requests|httpx|axios|rest_template|faraday|got|ky post|get|put|patch|delete|do, fetch url, ^put|patch ~~ to ~ @remote,
    ^=post|=posts ~~ to, ^download ~~ from|document|json|key, ^call|query ~ registry|directory|graph, ^refetch,
    ^buy|purchase|order ~ label|postage|ticket|number|domain ~ from
  kv-write: >-
    ^store|put|write|set|save|keep|update|record|add|populate|fill|refresh ~~ @kv-store, ^cache the|it|each|a|them|that|every|result|response|all, @cache-invalidation, setex, =cached in|for|under
  kv-read: ^read|get|look|check|fetch|try|serve|load ~~ @kv-store, cache hit|miss, on a? miss, =cached value|copy|result|response
  blob-write: ^upload, ^put|write|store|save|copy|stream ~~ @blob-store, put object, multipart upload, go to|into ~ storage|@blob-store
  blob-read: ^download|read|get|fetch|stream ~~ @blob-store, get object
  state-file: >-
    file, json|yaml|yml|toml|csv|ini|txt|pickle on disk, disk, state|config|settings|checkpoint|cursor|progress|index|manifest json|yaml|yml|toml|txt,
    ini, toml, yaml, yml, pickle
  file-write: ^write|save|overwrite|rewrite|dump|persist|store|flush|truncate|serialise|open ~~ @state-file, write file
  file-read: ^read|load|parse ~~ @state-file, read file
  in-memory: >-
    in memory, in =process, process memory|local, module|package|class level,
    global|static ~ map|dict|dictionary|set|list|array|variable|counter|slice|object|hashmap,
    local|python|js|javascript|go|plain map|dict|set|dictionary|list|slice|array, hashmap, hashset, on the heap, in ram, in ~ memory,
    in a|an map|dict|dictionary|set, sync map, per process|pod|instance, lru, process|app wide, concurrent hash? map|dictionary, memory cache,
    class variable|attribute, static field, instance variable, module ~ map|dict|set|list|variable, module variable, in a variable,
    in its|their own? memory, own memory, server memory, in the app ~ memory, = set|dict|map, = new set|map, at module scope|level, hash table,
    dictionary, in the process, module scope
  memory-write: ^keep|store|add|put|append|track|remember|hold|push|increment|update|record|cache|buffer|maintain ~~ @in-memory
  memory-read: ^check|read|look ~~ @in-memory
  body-read: >-
    ^read|buffer|load|parse|slurp|accept|decode|collect ~~ body|upload|=uploaded|attachment|payload, read all,
    ^accept ~~ file|csv|image|video|pdf|zip, await request|req|file|upload body|read
  verify: ^verify|validate|check ~~ signature|hmac|token, ^authenticate
  connect: >-
    ^create|build|construct|instantiate|open|make|initialise|set_up|new|spin_up ~~ pool|client|engine|producer, ^connect to, new pool|prisma_client|client, create engine|pool, sql open
  acquire: ^acquire|borrow|check_out|take|get|open|grab ~ connection|cursor|handle|session|socket, ^take|get|check ~ from|out_of the pool
  release: ^release|close|return|give|hand|put ~ connection|cursor|body|handle|session|client|socket
  spawn: >-
    goroutine, create task, ensure future, set immediate, background thread|task|promise|coroutine|function, ^spawn, ^start|launch|kick_off|fire_off ~ thread, promise all, gather, in the background, daemon thread, go func, thread pool
  sleep: '^sleep, ^wait|pause ~ #dur'
  log: ^log, =logged, logger, sentry, console error|log
  exit: process|os|sys|system exit, log fatal|fatalf, ^exit, ^panic, ^terminate|kill|crash|abort|stop ~ process|server|service|app
  inspect: ^check|inspect|examine|look_at ~ status|response|result|count, raise for status

  # What a verb does depends on its object. One that acts on these has no effect on stored state.
  surface: >-
    button, legend, tooltip, icon, dropdown, modal, dialog, spinner, tab, panel, chart, placeholder, breadcrumb, =heading, =headings,
    stylesheet, story, screenshot, illustration, animation, shortcut, checkbox, toggle, progress bar, =imports
  surface-work: >-
    ^add|create|remove|delete|update|move|replace|put|swap|insert|set|change|drop ~ @surface, ^write a|an|the ~ page|guide|paragraph|runbook|tutorial
  # Steps that have no effect of their own, and that the reader need not ask about.
  understood: >-
    @surface-work, @chore, @product, @retry, @schedule, @schema-change, @row, @consumer, @remote, @request-path, @case-failure, @fact-timeout, @many-instances,
    ^show|display|render|deploy|ship|roll_out|release|validate|compute|calculate|translate|refactor|rename|configure|define|build|review|merge|parse|format|generate|return,
    button, ui, form, screen, template, dashboard, metric, feature flag, terraform, dockerfile, config, staging, migration, function, module,
    @presentation,
    ^print|list|mention|explain|graph|chart|watch|point|attach|convert|normalise|map|round|move|replace|compress|encode|open|change|make|sort|group|highlight|hide|link|label|use|work_out|tell|let|allow|assert|confirm|split|collect|accept,
    tab, dialog, docs, link, footer, header,
    ^add|put|keep ~~ tab|link|note|page|paragraph|example|field|line|switch|toggle|legend|story|type|box|badge|label|list, @any-lock, @spawn,
    @case-timeout, @reports-success, @in-memory, ^see|sees|refresh|include|stub|profile|rerun|reproduce|give|get, badge, page, report, list,
    @fact-work, @fact-visibility, @fact-retention
