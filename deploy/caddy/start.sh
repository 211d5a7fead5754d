#!/bin/sh
# Starts Caddy for the compose files. It keeps the domain beside the certificates, so that a later
# `docker compose` command, such as the one that upgrades, need not name the domain again.
set -eu
remembered="$XDG_DATA_HOME/spoons-domain"
if [ -n "${SPOONS_DOMAIN:-}" ]; then
  echo "$SPOONS_DOMAIN" >"$remembered"
fi
SPOONS_DOMAIN=$(cat "$remembered" 2>/dev/null || echo "${DEFAULT_DOMAIN:-}")
if [ -z "$SPOONS_DOMAIN" ]; then
  echo "Set SPOONS_DOMAIN to the domain that points at this machine, and start again." >&2
  exit 1
fi
SPOONS_CDN_NETWORKS=$(echo "${SPOONS_CDN_NETWORKS:-}" | tr ',\n' '  ')
export SPOONS_DOMAIN SPOONS_CDN_NETWORKS
exec caddy run --config "$(dirname "$0")/Caddyfile" --adapter caddyfile
