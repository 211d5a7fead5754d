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
# A new volume takes this folder's owner. The database is spoons.db in it.
RUN install -d -o 10001 -g 10001 /data
WORKDIR /data
VOLUME /data
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
  CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["spoons"]
