# SPOONS_DOMAIN=spoons.example.org docker compose -f docker-compose.https.yml up -d
#
# The same game and the same data as docker-compose.yml, behind Caddy, which gets the certificate.
name: spoons

services:
  spoons:
    extends: { file: docker-compose.yml, service: spoons }
    # With a fixed name it cannot be scaled. Caddy would send one table's phones to several copies.
    container_name: spoons
    # Only Caddy can reach it, and Caddy replaces whatever address a stranger claims.
    ports: !reset []
    environment:
      SPOONS_TRUSTED_PROXIES: "*"
      PUBLISHED_AT: ""

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [spoons]
    command: [sh, /etc/caddy/start.sh]
    ports: ["80:80", "443:443", "443:443/udp"] # Caddy offers HTTP/3, which uses UDP.
    environment:
      SPOONS_DOMAIN: ${SPOONS_DOMAIN:-} # It is needed the first time, and then remembered.
      SPOONS_CDN_NETWORKS: ${SPOONS_CDN_NETWORKS:-}
      SPOONS_UPSTREAM: spoons:8000
    volumes:
      - ./deploy/caddy/Caddyfile:/etc/caddy/Caddyfile:ro
      - ./deploy/caddy/start.sh:/etc/caddy/start.sh:ro
      - certificates:/data

networks:
  default:
    # Without this, Docker makes every IPv6 visitor come from one address. It needs Docker 27.
    enable_ipv6: ${SPOONS_IPV6:-false}

volumes:
  data:
  certificates:
