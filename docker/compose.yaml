# The site, PostgreSQL and a proxy that gets its own certificate. See docs/operating.md.
name: kcnv2

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # Rotates, so that logs never fill the disk.

services:
  site:
    <<: *service
    build:
      context: ..
      dockerfile: docker/Dockerfile
    env_file: .env
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in docker/.env}
      DATABASE_URL: postgres://site:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in docker/.env}@database/site
      TRUST_PROXY: 1
      HOST: '::' # The proxy finds the site by both its IPv4 and its IPv6 address.
    volumes:
      - uploads:/data
      - ./backups:/backups
    networks: [default, database]
    depends_on:
      database:
        condition: service_healthy
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    stop_grace_period: 45s

  database:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: site
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [database]
    healthcheck:
      # Over TCP, as the server that sets a new database up listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=site]
      interval: 5s
      retries: 24

  proxy:
    <<: *service
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Otherwise Docker relays IPv6 visitors from its own address, and they share one rate limit.
    enable_ipv6: true
  database:
    internal: true

volumes:
  certificates:
  database:
  uploads:
