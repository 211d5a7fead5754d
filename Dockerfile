FROM python:3.13-slim AS build
WORKDIR /src
RUN python -m venv --without-pip /opt/spoons
COPY requirements/run.txt ./
RUN pip --python /opt/spoons/bin/python install --requirement run.txt
COPY pyproject.toml README.md LICENSE ./
COPY app app
COPY migrations migrations
COPY static static
COPY templates templates
RUN pip --python /opt/spoons/bin/python install --no-deps .

FROM python:3.13-slim
COPY --from=build /opt/spoons /opt/spoons
ENV PATH=/opt/spoons/bin:$PATH
# The database is spoons.db in this folder, and a new volume mounted here takes the folder's owner.
# There is no VOLUME line, because some platforms refuse to build an image that has one. Instead,
# the variable makes the command refuse a database in the folder unless a disk is mounted there.
ENV SPOONS_IMAGE_VOLUME=/data
RUN install -d -o 10001 -g 10001 /data
WORKDIR /data
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
  CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.getenv('PORT') or 8000)); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
# Platforms choose the port with PORT. They also set WEB_CONCURRENCY unasked, from the machine's
# size, and the game is always one process.
CMD ["sh", "-c", "exec env WEB_CONCURRENCY=1 spoons --port ${PORT:-8000} \"$@\"", "spoons"]
