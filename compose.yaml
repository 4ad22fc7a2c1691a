# Needs REDIS_PASSWORD and LINKBOY_API_KEYS, in the environment or in .env. See docs/operating.md.
name: linkboy

x-locked-down: &locked-down
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s

x-linkboy: &linkboy
  <<: *locked-down
  build: .
  depends_on:
    redis:
      condition: service_healthy

x-settings: &settings
  LINKBOY_WEBHOOK_PREFIXES: "${LINKBOY_WEBHOOK_PREFIXES:-}"
  LINKBOY_REDIS_URL: "redis://:${REDIS_PASSWORD:?Set it to the output of openssl rand -hex 24}@redis:6379/0"

services:
  api:
    <<: *linkboy
    command: [serve, --no-worker]
    environment:
      <<: *settings
      LINKBOY_API_KEYS: "${LINKBOY_API_KEYS:?Set it to the output of openssl rand -hex 24}"
      LINKBOY_TRUSTED_PROXIES: "${LINKBOY_TRUSTED_PROXIES:-}"
    ports: ["${PUBLISH:-127.0.0.1:8000}:8000"]
    networks: [default, store]
    mem_limit: 2g

  worker:
    <<: *linkboy
    command: [worker]
    environment:
      <<: *settings
      LINKBOY_METRICS_PORT: "9000"
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as r; r.urlopen('http://127.0.0.1:9000/metrics')
    # The default network lets it reach webhooks' receivers.
    networks: [default, store]
    mem_limit: 512m

  redis:
    <<: *locked-down
    image: redis:7.2-bookworm
    user: "999:999"
    command:
      - redis-server
      - --port
      - "6379"
      - --dir
      - /data
      - --requirepass
      - ${REDIS_PASSWORD}
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --save
      - ""
      - --maxmemory
      - 1gb
      - --maxmemory-policy
      - noeviction
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: [CMD, redis-cli, -e, -p, "6379", ping]
      interval: 5s
      start_period: 2m
    volumes: ["games:/data"]
    networks: [store]
    # Rewriting the append-only file forks, which can double the memory in use.
    mem_limit: 2g

networks:
  store:
    internal: true

volumes:
  games:
