# docker compose -f docker-compose.cluster.yml up -d
#
# nginx shares the rooms out among three identical processes, and PostgreSQL holds the data.
# docs/cluster.md says how to add HTTPS, and how to spread this over machines.
name: spoons-cluster

x-spoons: &spoons
  build: .
  pull_policy: build
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }
  env_file:
    - { path: .env.txt, required: false } # This is what Notepad calls .env.
    - { path: .env, required: false }
    - deploy/from-shell.env
  environment:
    PORT: 8000 # A PORT in .env must not move it. SPOONS_PUBLISH chooses the port outside.
    PUBLISHED_AT: ${SPOONS_PUBLISH:-8000} # For the address in the log.
    SPOONS_DATABASE_URL: postgresql://spoons@postgres/spoons
    # The password stays out of the address, where signs such as @ and % have a meaning.
    PGPASSWORD: ${POSTGRES_PASSWORD:-spoons}
    SPOONS_TRUSTED_PROXIES: 10.213.87.3 # nginx
  read_only: true
  tmpfs: [/tmp]
  volumes:
    - copies:/data # A restore or an upgrade first keeps a copy of the rooms here.
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536
  logging:
    driver: local

services:
  # nginx looks a name up only when it starts, so a process must come back at the same address.
  spoons-1:
    <<: *spoons
    networks: { default: { ipv4_address: 10.213.87.11 } }
  spoons-2:
    <<: *spoons
    networks: { default: { ipv4_address: 10.213.87.12 } }
  spoons-3:
    <<: *spoons
    networks: { default: { ipv4_address: 10.213.87.13 } }

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: spoons
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-spoons} # It has no published port.
    healthcheck:
      # Over TCP, which stays closed while the image is still making the database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, spoons]
      interval: 3s
      start_period: 60s
    volumes:
      - postgres:/var/lib/postgresql/data

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    depends_on:
      spoons-1: { condition: service_healthy }
      spoons-2: { condition: service_healthy }
      spoons-3: { condition: service_healthy }
    ports:
      - ${SPOONS_PUBLISH:-8000}:8000
    volumes:
      - ./deploy/nginx/cluster.conf:/etc/nginx/nginx.conf:ro
    ulimits:
      nofile: 65536
    networks: { default: { ipv4_address: 10.213.87.3 } }

  caddy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    command: [sh, /etc/caddy/start.sh]
    ports: ["80:80", "443:443", "443:443/udp"] # Caddy offers HTTP/3, which uses UDP.
    environment:
      DEFAULT_DOMAIN: localhost
      SPOONS_DOMAIN: ${SPOONS_DOMAIN:-}
      SPOONS_CDN_NETWORKS: ${SPOONS_CDN_NETWORKS:-}
      SPOONS_UPSTREAM: nginx:8000
    volumes:
      - ./deploy/caddy/Caddyfile:/etc/caddy/Caddyfile:ro
      - ./deploy/caddy/start.sh:/etc/caddy/start.sh:ro
      - certificates:/data
    networks: { default: { ipv4_address: 10.213.87.2 } }

networks:
  default:
    ipam:
      config:
        - { subnet: 10.213.87.0/24, gateway: 10.213.87.1, ip_range: 10.213.87.128/25 }

volumes:
  copies:
  postgres:
  certificates:
