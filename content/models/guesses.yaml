# What a call is taken to be when its receiver cannot be resolved. These types belong to no library,
# so their members match in any letter case, and findings that rest on them have the lowest tier of evidence.
library: ""
implies:
  python:
    objects: django
    transaction: django.db.transaction
    session: sqlalchemy
    delay: celery
    apply_async: celery
    basic_ack: pika
    receive_message: boto3
    put_item: boto3
    put_object: boto3
    shared_task: celery.shared_task
    Celery: celery.Celery
    retry: tenacity.retry
    stop_after_attempt: tenacity.stop_after_attempt
    stop_after_delay: tenacity.stop_after_delay
    wait_fixed: tenacity.wait_fixed
    wait_exponential: tenacity.wait_exponential
    wait_random_exponential: tenacity.wait_random_exponential
    wait_exponential_jitter: tenacity.wait_exponential_jitter
    retry_if_exception: tenacity.retry_if_exception
    retry_if_exception_type: tenacity.retry_if_exception_type
    Flask: flask.Flask
    Blueprint: flask.Blueprint
    FastAPI: fastapi.FastAPI
    APIRouter: fastapi.APIRouter
    BackgroundTasks: fastapi.BackgroundTasks
    F: django.db.models.F
    create_engine: sqlalchemy.create_engine
    ThreadPoolExecutor: concurrent.futures.ThreadPoolExecutor
    uuid4: uuid.uuid4
  typescript:
    prisma: "@prisma/client"
    $transaction: "@prisma/client"
    sequelize: sequelize
    knex: knex
    PrismaClient: "@prisma/client.PrismaClient"
    redis: ioredis
    channel: amqplib
    Pool: pg.Pool
    Queue: bullmq.Queue
    Kafka: kafkajs.Kafka
    randomUUID: crypto.randomUUID
  go:
    http: net/http
    sql: database/sql
    json: encoding/json
    rand: math/rand
    slog: log/slog
    exec: os/exec
    smtp: net/smtp
    errgroup: golang.org/x/sync/errgroup
    gin: github.com/gin-gonic/gin
    echo: github.com/labstack/echo
    gorm: gorm.io/gorm
    sqlx: github.com/jmoiron/sqlx
    pgx: github.com/jackc/pgx
    pgxpool: github.com/jackc/pgx/pgxpool
    amqp: github.com/rabbitmq/amqp091-go
    uuid: github.com/google/uuid
    stripe: github.com/stripe/stripe-go
    paymentintent: github.com/stripe/stripe-go/paymentintent
    kafka: github.com/segmentio/kafka-go
    rdb: github.com/redis/go-redis
guesses:
  # A migration is handed its schema builder, often with no type.
  - {as: knex.Schema, receivers: [schema], languages: [typescript]}
  - {as: sequelize.QueryInterface, receivers: [query interface], languages: [typescript]}
  # sequelize-cli's models/index.js loads the models in a loop. Services use some of these names too, but are not named as classes.
  - {as: sequelize.Model, members: [findAll, findOne, findOrCreate, bulkCreate, destroy], capital: true, languages: [typescript]}
  - {as: sequelize.Model, members: [findByPk, findAndCountAll, findCreateFind, findOrBuild], languages: [typescript]}
  - {as: sequelize.Sequelize, receivers: [sequelize], members: [transaction, query], languages: [typescript]}
  - {as: knex.Knex, receivers: [knex], members: ["()", transaction, raw], languages: [typescript]}
  - {as: amqplib.Channel, receivers: [channel, ch], members: [consume, ack, nack, reject, sendToQueue], languages: [typescript]}
  - {as: prisma.Client, receivers: [prisma, prisma service, prisma client, db]}
  - {as: prisma.Transaction, receivers: [tx, trx]}
  - {as: sqlalchemy.Session, receivers: [session, db, db session], members: [add, add_all, query, commit, rollback, flush, begin, execute, scalars, scalar, merge, refresh]}
  - {as: django.Model, members: [objects]}
  - {as: django.Model, members: [save, refresh_from_db], languages: [python]}
  - {as: django.Model, calls: [all, filter, exclude, select_for_update, select_related, prefetch_related], languages: [python]}
  - {as: redis.Redis, receivers: [redis, redis client, rds], languages: [python]}
  - {as: ioredis.Redis, receivers: [redis, redis client], languages: [typescript]}
  - {as: pika.Channel, members: [basic_ack, basic_nack, basic_reject, basic_publish, basic_consume]}
  - {as: boto3.SQS, members: [receive_message, delete_message_batch, send_message_batch, change_message_visibility]}
  - {as: boto3.SQS, receivers: [sqs, sqs client]}
  - {as: boto3.DynamoDB, members: [put_item, batch_write_item, transact_write_items]}
  - {as: boto3.S3, receivers: [s3, s3 client], members: [put_object, get_object, delete_object, delete_objects, upload_fileobj, upload_file]}
  - {as: celery.Task, members: [delay, apply_async]}
  - {as: guess.Log, receivers: [log, logger, logging, metrics, statsd, sentry, lo]}
  - {as: guess.Transaction, receivers: [tx, trx, txn]}
  - {as: guess.Database, receivers: [db, database, conn, connection, pool, session], members: [commit, rollback, begin, transaction, Commit, Rollback, Begin, BeginTx, Transaction]}
  - {as: guess.Table, receivers: [db, database, repo, repository, store, dao], snippet: true}
  - {as: guess.Payments, receivers: [provider, gateway, psp, payment, payment client, payment service, processor, bank, billing, stripe]}
  - {as: guess.Payments, members: [charge, Charge], snippet: true}
  - {as: guess.Broker, receivers: [queue, broker, producer, publisher, kafka, bus, sqs, topic]}
  - {as: guess.Mailer, receivers: [mailer, mail, email, email client, email service, sms, notifier, smtp]}
  - {as: guess.Delivery, receivers: [msg, message, delivery, channel, ch]}
  - {as: guess.Cache, receivers: [cache, redis], snippet: true}
  - {as: guess.HTTP, receivers: [http, client, api], snippet: true}
  - {as: guess.Mutex, receivers: [mu, mutex, lock], snippet: true}
  - {as: guess.Router, receivers: [app, router]}
  - {as: guess.Reply, receivers: [res, reply], languages: [typescript]}
  - {as: guess.Functions, bare: true}
  - {as: guess.Sends, bare: true, snippet: true}
types:
  guess.Cursor:
    element: row
    members:
      fetchone: {returns: row}
      fetchall|fetchmany: {returns: rows}
      scan: {returns: data, with: {into: "*"}}
  guess.Log:
    members:
      "*": {effect: log, with: {data: "*"}, traits: [infallible]}
  guess.Database:
    members:
      begin|begintx: {effect: begin, returns: guess.Transaction}
      transaction: {scope: transaction, run: last, gives: [guess.Transaction]}
      commit: {effect: commit}
      rollback: {effect: rollback}
  guess.Transaction:
    handle: transaction
    extends: guess.Table
    members:
      commit: {effect: commit}
      rollback: {effect: rollback}
  guess.Table:
    members:
      "*.(get|find|findone|findbyid|findunique|findfirst)": {effect: db-read, with: {verb: =select, table: $1, where: 0.where|0|**, limit: =1}, returns: row}
      "*.(insert|insertone|create|add)": {effect: db-write, with: {verb: =insert, table: $1, data: 0.data|0|**}, returns: row}
      "*.(update|updateone)": {effect: db-write, with: {verb: =update, table: $1, where: 0.where|0, data: 0.data|1|**}}
      "*.(delete|deleteone|remove)": {effect: db-write, with: {verb: =delete, table: $1, where: 0.where|0}}
      "*.save": {effect: db-write, with: {verb: =save, table: $1, data: "0"}}
      get|find|findone|findbyid|getbyid|load: {effect: db-read, with: {verb: =select, where: last, limit: =1}, returns: row}
      insert|create: {effect: db-write, with: {verb: =insert, table: "0", data: last}, returns: row}
      save: {effect: db-write, with: {verb: =save, table: last, data: last}}
  guess.Payments:
    members:
      charge|refund|payout|transfer|debit|createcharge|createrefund|createpayout|createtransfer|createpayment|(charges|refunds|payouts|transfers).create:
        effect: payment
        with: {method: =POST, body: "*"}
  guess.Broker:
    members:
      publish|send|sendmessage|enqueue|produce: {effect: publish, with: {url: "0", body: "*"}}
      consume|subscribe|process: {scope: message, run: last}
  guess.Mailer:
    members:
      send|sendmail|sendemail|sendsms|sendmessage|notify: {effect: notify, with: {body: "*"}}
  guess.Delivery:
    members:
      ack: {effect: ack}
      nack|nak|reject: {effect: nack, with: {requeue: requeue}}
  guess.Cache:
    traits: [cache]
    members:
      get: {effect: kv-read, with: {table: "0", verb: =select}}
      set: {effect: kv-write, with: {table: "0", data: "1", verb: =upsert, conflict: nx, expiry: ex|ttl|2}}
      delete|del|invalidate: {effect: kv-write, with: {table: "0", verb: =delete}}
  guess.HTTP:
    members:
      get|post|put|patch: {effect: http, with: {method: $member, url: "0", body: json|data|1, headers: headers|2.headers}}
  guess.Mutex:
    members:
      lock|acquire: {effect: lock}
      unlock|release: {effect: unlock}
  guess.Router:
    members:
      get|post|put|patch|delete|route:
        cases:
          - {when: {last: "?"}, scope: request, run: last, gives: [data, guess.Reply], with: {url: "0", method: $member}}
          - {scope: request, with: {url: "0", method: $member}}
  guess.Reply:
    members:
      status|code: {mutates: true, with: {status: "0"}}
      json|send|end: {effect: respond, with: {body: "0"}}
      sendstatus: {effect: respond, with: {status: "0"}}
  guess.Functions:
    members:
      sleep|delay: {effect: sleep, with: {delay: "0"}}
      uuid|uuid4|uuidv4|randomuuid|nanoid: {returns: random}
      captureexception|logerror: {effect: log, with: {data: "*"}}
  guess.Sends:
    members:
      sendemail|sendmail|sendsms: {effect: notify, with: {body: "*"}}
      publish|publishevent|enqueue: {effect: publish, with: {url: "0", body: "*"}}
      charge|chargecard|chargecustomer: {effect: payment, with: {method: =POST, body: "*"}}
