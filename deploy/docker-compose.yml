# Two servers behind HAProxy, sharing PostgreSQL. Settings go in a file named .env beside this one:
# see docs/deployment-several.md.
name: paizhuo-several

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

x-server: &server
  <<: *service
  image: paizhuo
  # The image is made here, so don't look for it elsewhere.
  pull_policy: never
  env_file:
    - { path: .env, required: false }
  environment:
    PAIZHUO_DATABASE: postgres://paizhuo@postgres/paizhuo
    PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in deploy/.env}
    PAIZHUO_TRUST_PROXY: "true"
  depends_on:
    postgres: { condition: service_healthy }
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  server-1:
    <<: *server
    build: ..

  server-2:
    <<: *server

  postgres:
    <<: *service
    image: postgres:15
    environment:
      POSTGRES_USER: paizhuo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in deploy/.env}
    healthcheck:
      # While it first sets itself up it listens on its socket file alone, so ask over TCP.
      test: [CMD, pg_isready, --host, localhost, --username, paizhuo]
      interval: 2s
      retries: 30
    volumes:
      - data:/var/lib/postgresql/data

  haproxy:
    <<: *service
    image: haproxy:2.6
    extends:
      file: ports.yml
      service: behind-proxy-${BEHIND_PROXY:-false}
    networks: [default, dual-stack]
    environment:
      # Both IPv6 and IPv4.
      FRONT: ":::8080"
      SERVER_1: server-1:8080
      SERVER_2: server-2:8080
      BEHIND_PROXY: ${BEHIND_PROXY:-false}
      CONNECTIONS: 50000
    ulimits:
      nofile: 110000
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro

networks:
  # Without IPv6 here, Docker relays IPv6 visitors itself, and they all seem to have its address.
  dual-stack:
    enable_ipv6: true
    ipam:
      config:
        - subnet: ${PAIZHUO_IPV6_SUBNET:-fd6b:91c4:e27a:2::/64}

volumes:
  data:
