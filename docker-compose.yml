# docker compose up
#
# Settings go in a file named .env beside this one: see docs/settings.md.
name: spoons

services:
  spoons:
    build: .
    pull_policy: build # So `up` after `git pull` is an upgrade.
    restart: unless-stopped
    ports:
      - ${SPOONS_PUBLISH:-8000}:8000
    env_file:
      - path: .env
        required: false
    environment:
      PORT: 8000 # A PORT in .env must not move it. SPOONS_PUBLISH chooses the port outside.
      SPOONS_PUBLIC_URL: ${SPOONS_PUBLIC_URL:-}
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536
    logging:
      driver: local # Which rotates, unlike the default.

volumes:
  data:
