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

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [spoons]
    ports: ["80:80", "443:443"]
    environment:
      SPOONS_DOMAIN: ${SPOONS_DOMAIN:?set it to the domain that points at this machine}
      SPOONS_UPSTREAM: spoons:8000
    volumes:
      - ./deploy/caddy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
