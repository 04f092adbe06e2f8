# Settings go in a file named .env beside this one: see docs/deployment.md.

x-service: &service
  restart: unless-stopped
  networks: [dual-stack]
  # Docker would otherwise keep every line for ever.
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

services:
  paizhuo:
    <<: *service
    build: .
    image: paizhuo
    extends:
      file: deploy/ports.yml
      service: trust-proxy-${PAIZHUO_TRUST_PROXY:-false}
    # Any other PAIZHUO_ setting in .env is passed on too.
    env_file:
      - { path: .env, required: false }
    environment:
      # Both IPv6 and IPv4.
      PAIZHUO_LISTEN: ${PAIZHUO_LISTEN:-[::]:8080}
      # The address that invitations use, such as http://192.168.1.20:8080.
      # Left empty, they use the address at which the host opened the page.
      PAIZHUO_PUBLIC_URL: ${PAIZHUO_PUBLIC_URL:-${PAIZHUO_DOMAIN:+https://${PAIZHUO_DOMAIN}}}
      # Where midnight brings the next daily puzzles, such as Asia/Shanghai.
      # Left empty, it is the database's zone, or for a new database the container's, which is UTC.
      PAIZHUO_TIMEZONE: ${PAIZHUO_TIMEZONE:-}
      # Words that are needed to create a room.
      PAIZHUO_PASSPHRASE: ${PAIZHUO_PASSPHRASE:-}
      PAIZHUO_TRUST_PROXY: ${PAIZHUO_TRUST_PROXY:-${PAIZHUO_DOMAIN:+true}}
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  # HTTPS for PAIZHUO_DOMAIN, with a certificate that Caddy gets and renews.
  caddy:
    <<: *service
    profiles: [https]
    image: caddy:2
    ports: ["80:80", "443:443"]
    environment:
      PAIZHUO_DOMAIN: ${PAIZHUO_DOMAIN:-}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  # Without IPv6 here, Docker relays IPv6 visitors itself, and they all seem to have its address.
  dual-stack:
    enable_ipv6: true
    ipam:
      config:
        - subnet: ${PAIZHUO_IPV6_SUBNET:-fd6b:91c4:e27a:1::/64}

volumes:
  data:
  certificates:
