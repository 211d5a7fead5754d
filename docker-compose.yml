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
      - { path: .env.txt, required: false } # This is what Notepad calls .env.
      - { path: .env, required: false }
      - deploy/from-shell.env
    environment:
      PORT: 8000 # A PORT in .env must not move it. SPOONS_PUBLISH chooses the port outside.
      PUBLISHED_AT: ${SPOONS_PUBLISH:-8000} # For the address in the log.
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
