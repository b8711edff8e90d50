# docker compose up -d                    serves http://127.0.0.1:8000
# docker compose --profile https up -d    also serves YUKON_URL, with a certificate
# Variables go in a file named .env beside this one; docs/hosting.md lists them.
name: northlight

x-app: &app
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    DATABASE_URL: postgres://yukon:${POSTGRES_PASSWORD:-yukon}@postgres/yukon
    REDIS_URL: redis://redis
    YUKON_URL: ${YUKON_URL:-}
    YUKON_ACCESS_LOG: ${YUKON_ACCESS_LOG:-}
    YUKON_METRICS_TOKEN: ${YUKON_METRICS_TOKEN:-}
    YUKON_SITE_NAME: ${YUKON_SITE_NAME:-}
    YUKON_CONTACT: ${YUKON_CONTACT:-}
    # Docker's own networks. Only Caddy and this host can reach the app through them.
    YUKON_TRUSTED_PROXIES: ${YUKON_TRUSTED_PROXIES:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}
  volumes: [data:/data]
  logging: &logging
    driver: local

services:
  app:
    <<: *app
    command: [yukon, serve, --host, 0.0.0.0, --workers, "${YUKON_WORKERS:-2}"]
    ports: ["127.0.0.1:${YUKON_PORT:-8000}:8000"]
    networks: [default, proxy, storage]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')
      interval: 10s
      timeout: 5s
      start_period: 60s

  prune:
    <<: *app
    command: [sh, -c, "while sleep 1d; do yukon prune; done"]
    networks: [storage]
    depends_on:
      app: { condition: service_healthy }

  postgres:
    image: postgres:17-alpine
    # Enough for 22 workers.
    command: [postgres, -c, max_connections=300]
    restart: unless-stopped
    environment:
      POSTGRES_USER: yukon
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-yukon}
    networks: [storage]
    volumes: [postgres:/var/lib/postgresql/data]
    shm_size: 256m
    logging: *logging
    healthcheck:
      # Over TCP, which stays closed while the first start prepares the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=yukon]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # It holds only counters and messages in passing, so nothing is written to disk.
    command: [redis-server, --save, "", --maxmemory, 128mb, --maxmemory-policy, volatile-ttl]
    networks: [storage]
    logging: *logging
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  caddy:
    image: caddy:2-alpine
    profiles: [https]
    restart: unless-stopped
    environment:
      YUKON_URL: ${YUKON_URL:-https://localhost}
    # Caddy would take a slash at the end for a path, and serve nothing but that.
    command: [sh, -c, 'YUKON_URL="$${YUKON_URL%/}" exec caddy run --config /etc/caddy/Caddyfile']
    networks: [public, proxy]
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", caddy:/data]
    logging: *logging
    depends_on:
      app: { condition: service_healthy }

networks:
  public:
    # Without it Docker relays IPv6 visitors from its own address, and all share one set of limits.
    enable_ipv6: ${YUKON_IPV6:-true}
  proxy:
    internal: true
  storage:
    internal: true

volumes:
  data:
  postgres:
  caddy:
