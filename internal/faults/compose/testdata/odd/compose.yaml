services:
  order-api.v2:
    build: api
    command: gunicorn --bind 0.0.0.0:80 app:app
    ports:
      - {target: 80, published: "8081"}
      - 9229
    env_file:
      - missing.env
      - {path: optional.env, required: false}
    environment:
      DSN: host=postgres port=5432 user=postgres
      URL: postgres://postgres:1234@postgres/postgres?sslmode=disable
      DB_HOST: Postgres
      DB_ENGINE: postgres
      CACHE_ADDR: cache
      BROKERS: queue:9092,elsewhere:9092
      CALLBACK: http://test/done
      TOKEN: ${NOT_SET_ANYWHERE}
    depends_on:
      migrate: {condition: service_completed_successfully}
      queue: {condition: service_started}
  migrate:
    image: postgres
    command: psql -h postgres -f schema.sql
  postgres:
    image: postgis/postgis@sha256:0123
    environment: {PGDATA: /data}
  store:
    image: bitnami/redis
    container_name: cache
    environment: [REDIS_PASSWORD=open]
  queue:
    image: confluentinc/cp-kafka:7.6.0
  test:
    image: rediscommander/redis-commander
    expose: ["80"]
    networks: [back]
  2nd-worker:
    build: api
    entrypoint: [celery, worker]
    healthcheck: {disable: true}
  debugger:
    image: busybox
    profiles: [debug]
networks:
  back:
