# Where the compose files publish port 8080. Compose has no conditions, so they pick an entry by a setting's value.
# A server that trusts a proxy believes whoever connects, and Docker opens a published port past the machine's firewall.
services:
  # With a domain, only Caddy is reached from outside.
  trust-proxy-false: &direct
    ports: ["${PAIZHUO_DOMAIN:+127.0.0.1:}${PAIZHUO_PORT:-8080}:8080"]
  trust-proxy-no: *direct
  trust-proxy-off: *direct
  trust-proxy-0: *direct

  trust-proxy-true: &proxied
    # Compose reads unused entries too, and would refuse the short form whenever PAIZHUO_PORT has an address in it.
    ports:
      - { host_ip: "${PAIZHUO_BIND:-127.0.0.1}", published: "${PAIZHUO_PORT:-8080}", target: 8080 }
  trust-proxy-yes: *proxied
  trust-proxy-on: *proxied
  trust-proxy-1: *proxied

  # For several servers.
  behind-proxy-false:
    ports: ["${PAIZHUO_PORT:-8080}:8080"]
  behind-proxy-true:
    ports: ["${PAIZHUO_PORT:-127.0.0.1:8080}:8080"]
