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
      - uses: mamba-org/setup-micromamba@v2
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
          docker compose exec -T "$SERVICE" spoons status
          docker compose exec -T "$SERVICE" spoons backup - >backup.db

          unset SPOONS_DOMAIN # Caddy has remembered it.
          docker compose down
          docker compose up --wait
          ask --output /dev/null "$URL/r/$code"

          docker compose down --volumes
          SPOONS_DOMAIN=localhost docker compose up --wait
          docker compose exec -T "$SERVICE" spoons restore - <backup.db
          ask --output /dev/null "$URL/r/$code"
      - name: The image refuses to keep rooms where they would go with the container
        if: matrix.file == 'docker-compose.yml'
        run: timeout 60 docker run --rm spoons-spoons 2>&1 | grep "no disk is mounted at /data"
      - if: failure()
        run: docker compose logs

  windows:
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Install it as docs/hosting.md says
        run: |
          python -m venv .venv
          .venv\Scripts\pip install --constraint requirements\run.txt .
      - name: It reads .env, makes a room, and reports and backs it up
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          "SPOONS_PASSWORD=oink" | Out-File .env -Encoding utf8BOM
          $server = Start-Process .venv\Scripts\spoons.exe -NoNewWindow -PassThru
          curl.exe --fail --silent --retry 10 --retry-all-errors http://127.0.0.1:8000/healthz
          $room = Invoke-RestMethod http://127.0.0.1:8000/api/rooms -Method Post -Body '{"password": "oink"}'
          .venv\Scripts\spoons status
          .venv\Scripts\spoons backup backup.db
          .venv\Scripts\spoons close $room.code
          taskkill /PID $server.Id /T /F
      - name: Real clients play whole games
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          .venv\Scripts\pip install --requirement requirements\dev.txt
          .venv\Scripts\pytest tests\realtime\test_games.py

  publish:
    if: github.ref_type == 'tag'
    needs: [test, compose, windows]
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
