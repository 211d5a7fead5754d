"""The compose files, as Compose itself reads them."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from app.config import Config
from tests.support.postgres import query
from tests.support.programs import ROOT, program
from tests.support.proxies import DEPLOY, Caddy
from tests.support.server import SPOONS

PLAIN, HTTPS, CLUSTER = FILES = [f"docker-compose{kind}.yml" for kind in ("", ".https", ".cluster")]
WEB_PORTS = ["80/tcp", "443/tcp", "443/udp"]


@pytest.fixture
def compose(tmp_path):
    """Away from the developer's own .env."""
    for name in FILES:
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(DEPLOY, tmp_path / "deploy")

    def read(name, *options, **variables):
        command = [program("docker-compose"), "-f", name, *options, "config", "--format", "json"]
        environment = {"PATH": os.defpath, "HOME": str(tmp_path)} | variables
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        if done.returncode:
            raise ValueError(done.stderr)
        return json.loads(done.stdout)

    return read


def published(project):
    return {
        name: [f"{port['published']}/{port['protocol']}" for port in service["ports"]]
        for name, service in project["services"].items()
        if service.get("ports")
    }


def settings(service):
    given = {name.removeprefix("SPOONS_").lower(): v for name, v in service["environment"].items()}
    return Config(**{name: v for name, v in given.items() if v and name in Config.model_fields})


def address(service):
    return service["networks"]["default"]["ipv4_address"]


def test_with_no_edits_the_game_is_published_believes_no_proxy_and_keeps_its_data(compose):
    project = compose(PLAIN)
    game = project["services"]["spoons"]
    assert published(project) == {"spoons": ["8000/tcp"]}
    assert settings(game) == Config()
    (volume,) = game["volumes"]
    assert volume["source"] in project["volumes"]
    assert f"\nWORKDIR {volume['target']}\n" in (ROOT / "Dockerfile").read_text()


@pytest.mark.parametrize("name", FILES)
def test_settings_in_dot_env_reach_every_process(compose, tmp_path, name):
    (tmp_path / ".env").write_text("SPOONS_RESULT_S=9\nPORT=3000\n")
    games = [service for service in compose(name)["services"].values() if "build" in service]
    assert {settings(game).result_s for game in games} == {9}
    assert {game["environment"]["PORT"] for game in games} == {"8000"}


@pytest.mark.parametrize(("name", "told"), [(PLAIN, "9000"), (HTTPS, ""), (CLUSTER, "9000")])
def test_the_game_is_told_which_port_is_published(compose, name, told):
    services = compose(name, SPOONS_PUBLISH="9000")["services"].values()
    assert {each["environment"]["PUBLISHED_AT"] for each in services if "build" in each} == {told}


def given_to_the_games(project):
    return [
        service["environment"] for service in project["services"].values() if "build" in service
    ]


@pytest.mark.parametrize(
    ("name", "fixed"),
    [(PLAIN, []), (HTTPS, ["trusted_proxies"]), (CLUSTER, ["trusted_proxies", "database_url"])],
)
def test_the_shell_gives_every_setting_but_those_that_a_file_depends_on(compose, name, fixed):
    shell = {f"SPOONS_{field.upper()}": f"a #{field}" for field in Config.model_fields}
    needed = given_to_the_games(compose(name))[0]
    expected = shell | {key: needed[key] for key in (f"SPOONS_{each.upper()}" for each in fixed)}
    for given in given_to_the_games(compose(name, **shell)):
        assert {key: given.get(key) for key in shell} == expected


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("file", [".env", ".env.txt"])
def test_a_setting_that_the_shell_lacks_keeps_the_files_value(compose, tmp_path, name, file):
    (tmp_path / file).write_text("SPOONS_PASSWORD=oink\nSPOONS_RESULT_S=9\n")
    for options in ((), ("--env-file", os.devnull)):
        for given in given_to_the_games(compose(name, *options, SPOONS_RESULT_S="2")):
            assert (given["SPOONS_PASSWORD"], given["SPOONS_RESULT_S"]) == ("oink", "2")


def test_https_keeps_the_same_data_and_leaves_no_way_round_caddy(compose):
    project = compose(HTTPS, SPOONS_DOMAIN="spoons.example.org")
    assert published(project) == {"caddy": WEB_PORTS}
    assert project["volumes"]["data"] == compose(PLAIN)["volumes"]["data"]
    assert project["services"]["spoons"]["volumes"][0]["source"] == "data"


def test_the_cluster_publishes_only_its_proxies_and_each_hop_believes_only_the_last(compose):
    project = compose(CLUSTER, "--profile", "https")
    services, nginx = project["services"], (ROOT / "deploy/nginx/cluster.conf").read_text()
    assert published(project) == {"nginx": ["8000/tcp"], "caddy": WEB_PORTS}
    assert re.findall(r"set_real_ip_from (.*);", nginx) == [address(services["caddy"])]
    games = {name: service for name, service in services.items() if "build" in service}
    assert re.findall(r"server (\S+):8000", nginx) == list(games)
    for game in games.values():
        assert settings(game).trusted_proxies == [f"{address(services['nginx'])}/32"]
        assert settings(game).database_url.endswith("@postgres/spoons")


@pytest.mark.parametrize("name", [HTTPS, CLUSTER])
def test_every_file_that_is_mounted_exists(compose, tmp_path, name):
    services = compose(name, "--profile", "https", SPOONS_DOMAIN="localhost")["services"].values()
    mounts = [
        v["source"] for each in services for v in each.get("volumes", []) if v["type"] == "bind"
    ]
    assert {(ROOT / Path(mount).relative_to(tmp_path)).is_file() for mount in mounts} == {True}


class CaddyContainer(Caddy):
    """Runs a compose file's `caddy` service, with this folder as its /etc/caddy and its volume."""

    async def up(self, service, server):
        shutil.copy(DEPLOY / "caddy/start.sh", self.folder)
        (self.folder / "Caddyfile").write_text(f'{self.OFFLINE}\nimport "{DEPLOY}/caddy/Caddyfile"')
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), self.folder)
        here = {
            "PATH": f"{Path(program('caddy')).parent}:{os.defpath}",
            "SPOONS_UPSTREAM": f"127.0.0.1:{server.port}",
        }
        command = [part.replace("/etc/caddy", str(self.folder)) for part in service["command"]]
        return await self.launch(*command, env=service["environment"] | folders | here)


async def test_https_needs_its_domain_the_first_time_and_never_again(compose, proxy, server):
    caddy, unnamed = proxy(CaddyContainer), compose(HTTPS)["services"]["caddy"]
    with pytest.raises(AssertionError, match="Set SPOONS_DOMAIN"):
        await caddy.up(unnamed, server)
    named = compose(HTTPS, SPOONS_DOMAIN=f"localhost:{caddy.port}")["services"]["caddy"]
    for service in (named, unnamed):
        await caddy.up(service, server)
        assert await caddy.new_room()
        caddy.stop()


async def test_behind_a_cdn_each_phone_has_its_own_address_and_none_can_be_forged(
    compose, proxy, serve
):
    caddy, cdn, stranger = proxy(CaddyContainer), "127.0.0.20", "127.0.0.30"
    networks = "127.0.0.16/29,fd00::/64"
    project = compose(HTTPS, SPOONS_DOMAIN=f"localhost:{caddy.port}", SPOONS_CDN_NETWORKS=networks)
    await caddy.up(
        project["services"]["caddy"], await serve(rooms_per_minute=1, trusted_proxies="*")
    )

    async def new_room(source, forwarded_for):
        async with caddy.http(source) as http:
            answer = await http.post("/api/rooms", headers={"x-forwarded-for": forwarded_for})
        return answer.status_code

    assert [await new_room(cdn, phone) for phone in ("127.0.0.50", "fd00:1::7")] == [201, 201]
    assert await new_room(cdn, "127.0.0.99, 127.0.0.50") == 429
    assert [await new_room(stranger, claim) for claim in ("127.0.0.60", "127.0.0.61")] == [201, 429]


def test_https_has_an_ipv6_network_only_when_asked_because_older_dockers_refuse_one(compose):
    assert not compose(HTTPS)["networks"]["default"].get("enable_ipv6")
    assert compose(HTTPS, SPOONS_IPV6="true")["networks"]["default"]["enable_ipv6"] is True


async def test_the_clusters_database_password_may_hold_any_sign(compose, tmp_path, postgres, serve):
    (tmp_path / ".env").write_text("POSTGRES_PASSWORD='mud@Trough%42/#?:'\n")
    services = compose(CLUSTER)["services"]
    password, game = services["postgres"]["environment"]["POSTGRES_PASSWORD"], services["spoons-1"]
    await postgres.run(f"CREATE ROLE cluster LOGIN PASSWORD '{password}'")
    await postgres.run("CREATE DATABASE cluster OWNER cluster")
    rules = postgres.folder / "data/pg_hba.conf"
    rules.write_text(f"host all cluster 127.0.0.1/32 scram-sha-256\n{rules.read_text()}")
    await query(postgres.url("postgres"), "SELECT pg_reload_conf()")

    url = game["environment"]["SPOONS_DATABASE_URL"].replace("spoons", "cluster")
    url = url.replace("@postgres/", f"@127.0.0.1:{postgres.port}/")
    with pytest.raises(AssertionError, match="password"):
        await serve(command=["env", "PGPASSWORD=wrong", SPOONS], database_url=url)
    command = ["env", f"PGPASSWORD={game['environment']['PGPASSWORD']}", SPOONS]
    assert await (await serve(command=command, database_url=url)).new_room()
