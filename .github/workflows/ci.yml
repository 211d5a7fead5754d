name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: .ci/run

  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        include:
          - { file: docker-compose.yml, service: spoons, url: "http://localhost:8000" }
          - { file: docker-compose.https.yml, service: spoons, url: "https://localhost" }
          - { file: docker-compose.cluster.yml, service: spoons-1, url: "http://localhost:8000" }
    env:
      COMPOSE_FILE: ${{ matrix.file }}
      SERVICE: ${{ matrix.service }}
      URL: ${{ matrix.url }}
      SPOONS_DOMAIN: localhost # For which Caddy signs its own certificate.
    steps:
      - uses: actions/checkout@v4
      - name: A room survives `down`, and comes back from a backup
        run: |
          ask() { curl --fail --silent --show-error --insecure --retry 10 --retry-all-errors "$@"; }
          docker compose up --wait
          code=$(ask --request POST "$URL/api/rooms" | jq --raw-output .code)
          ask "$URL/socket.io/?room=$code&EIO=4&transport=polling"
          docker compose exec -T "$SERVICE" spoons backup - >backup.db

          docker compose down
          docker compose up --wait
          ask --output /dev/null "$URL/r/$code"

          docker compose down --volumes
          docker compose up --wait
          docker compose exec -T "$SERVICE" spoons restore - <backup.db
          ask --output /dev/null "$URL/r/$code"
      - if: failure()
        run: docker compose logs

  publish:
    if: github.ref_type == 'tag'
    needs: [test, compose]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - id: names
        uses: docker/metadata-action@v5
        with:
          images: ghcr.io/${{ github.repository }}
          tags: |
            type=semver,pattern={{version}}
            type=semver,pattern={{major}}
      - uses: docker/build-push-action@v6
        with:
          context: .
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ steps.names.outputs.tags }}
          labels: ${{ steps.names.outputs.labels }}
