# Settings go in a file named .env beside this one: see docs/deployment.md.

x-service: &service
  restart: unless-stopped
  # Docker would otherwise keep every line for ever.
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

services:
  paizhuo:
    <<: *service
    build: .
    image: paizhuo
    ports:
      # With a domain, only Caddy is reached from outside.
      - "${PAIZHUO_DOMAIN:+127.0.0.1:}${PAIZHUO_PORT:-8080}:8080"
    # Any other PAIZHUO_ setting in .env is passed on too.
    env_file:
      - { path: .env, required: false }
    environment:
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

volumes:
  data:
  certificates:
