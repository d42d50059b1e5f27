version: "3.9"
services:
  web:
    build: ./web
    ports:
      - "127.0.0.1:80:${WEB_PORT:-8000}"
    env_file: web.env
    environment:
      PORT: ${WEB_PORT:-8000}
      DATABASE_URL: postgres://shop:${DB_PASSWORD}@db:5432/orders
      REDIS_HOST: redis
      REDIS_PORT: 6379
    depends_on:
      db:
        condition: service_healthy
      redis:
        condition: service_started
    healthcheck:
      test: ["CMD", "curl", "-f", "http://localhost:${WEB_PORT:-8000}/ready"]
      interval: 10s
    restart: unless-stopped
  db:
    image: postgres:16-alpine
    command: postgres -c max_connections=50 -c listen_addresses=*
    environment:
      - POSTGRES_USER=shop
      - POSTGRES_PASSWORD=${DB_PASSWORD}
      - POSTGRES_DB=orders
    volumes:
      - data:/var/lib/postgresql/data
      - ./db:/docker-entrypoint-initdb.d:ro
    healthcheck:
      test: pg_isready -U shop
  redis:
    image: docker.io/library/redis:7
    command: redis-server --requirepass sesame --port 6379 --maxmemory 64mb
volumes:
  data:
