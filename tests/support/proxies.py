"""The real nginx and Caddy, on the files in deploy/ with only addresses and paths put in."""

import os
import subprocess

import httpx

from tests.support.daemon import Daemon
from tests.support.programs import ROOT, program

DEPLOY = ROOT / "deploy"
SUBPATH = "/games/spoons"


def filled_in(text, changes):
    for old, new in changes.items():
        assert old in text, f"{old} is no longer in the file"
        text = text.replace(old, new)
    return text


class Proxy(Daemon):
    """Stands where a `Server` would: phones and requests go to `url`, under `path`."""

    scheme, host, path = "https", "localhost", ""

    @property
    def url(self):
        return f"{self.scheme}://{self.host}:{self.port}"

    def http(self, source="127.0.0.1"):
        """`source` is the loopback address that the requests come from."""
        transport = httpx.AsyncHTTPTransport(verify=False, local_address=source)
        return httpx.AsyncClient(
            base_url=self.url + self.path, transport=transport, trust_env=False, timeout=30
        )

    async def new_room(self, **settings):
        async with self.http() as http:
            response = await http.post("/api/rooms", json={"settings": settings})
        assert response.status_code == 201, response.text
        return response.json()["code"]


class Nginx(Proxy):
    CADDY = "127.0.0.9"  # In place of its address in the cluster.

    async def site(self, server, changes=None):
        certificates = "/etc/letsencrypt/live/spoons.example.org"
        here = {"listen 443": f"listen 127.0.0.1:{self.port}", certificates: str(self.folder)}
        site = self._read("site.conf", server, here | (changes or {}))
        return await self._start_with_tls(site)

    async def subpath(self, server):
        self.path = SUBPATH
        tls = "ssl_certificate fullchain.pem; ssl_certificate_key privkey.pem;"
        location = self._read("subpath.conf", server, {})
        return await self._start_with_tls(
            f"server {{ listen 127.0.0.1:{self.port} ssl; {tls}\n{location} }}"
        )

    async def cluster(self, servers):
        """Each answer also names the processes that nginx tried, in `x-process`."""
        self.scheme, self.host = "http", "127.0.0.1"
        changes = {f"spoons-{n}:8000": f"127.0.0.1:{s.port}" for n, s in enumerate(servers, 1)} | {
            "listen 8000": f"listen 127.0.0.1:{self.port}",
            "http {": "http { add_header x-process $upstream_addr always;",
            "10.213.87.2": self.CADDY,
        }
        return await self._start(filled_in((DEPLOY / "nginx/cluster.conf").read_text(), changes))

    def _read(self, name, server, changes):
        upstream = {"127.0.0.1:8000": f"127.0.0.1:{server.port}"}
        return filled_in((DEPLOY / "nginx" / name).read_text(), upstream | changes)

    async def _start_with_tls(self, site):
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
        files = "-keyout privkey.pem -out fullchain.pem"
        command = [program("openssl"), *request.split(), *files.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        return await self._start(f"events {{}} http {{ access_log off;\n{site} }}")

    async def _start(self, whole):
        # Or it would use the folders of the system's own nginx.
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(filled_in(whole, {"http {": f"http {{ {folders}"}))
        options = ["-p", self.folder, "-c", self.folder / "nginx.conf", "-e", "stderr"]
        return await self.launch(program("nginx"), *options, "-g", "daemon off; pid nginx.pid;")


class Caddy(Proxy):
    # It signs its own certificate, asks nobody for anything, and leaves the machine as it was.
    OFFLINE = """{
        admin off
        local_certs
        skip_install_trust
        auto_https disable_redirects
        default_bind 127.0.0.1
        grace_period 1s
    }"""

    async def site(self, server):
        return await self._start("Caddyfile", server)

    async def subpath(self, server):
        self.path = SUBPATH
        return await self._start("subpath.Caddyfile", server)

    async def answers(self):
        """It listens before it has its certificate."""
        try:
            async with self.http() as http:
                return await http.get("/healthz")
        except httpx.TransportError:
            return False

    async def _start(self, name, server):
        (self.folder / "Caddyfile").write_text(f'{self.OFFLINE}\nimport "{DEPLOY}/caddy/{name}"\n')
        environment = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), self.folder) | {
            "PATH": os.defpath,
            "SPOONS_DOMAIN": f"localhost:{self.port}",
            "SPOONS_UPSTREAM": f"127.0.0.1:{server.port}",
        }
        return await self.launch(program("caddy"), "run", env=environment)
