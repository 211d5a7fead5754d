"""The compose files, as Compose itself reads them."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from app.config import Config
from tests.support.programs import ROOT, program

PLAIN, HTTPS, CLUSTER = FILES = [f"docker-compose{kind}.yml" for kind in ("", ".https", ".cluster")]


@pytest.fixture
def compose(tmp_path):
    """Away from the developer's own .env."""
    for name in FILES:
        shutil.copy(ROOT / name, tmp_path)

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
        name: [port["published"] for port in service["ports"]]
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
    assert published(project) == {"spoons": ["8000"]}
    assert settings(game) == Config()
    (volume,) = game["volumes"]
    assert volume["source"] in project["volumes"]
    assert f"\nVOLUME {volume['target']}\n" in (ROOT / "Dockerfile").read_text()


@pytest.mark.parametrize("name", FILES)
def test_settings_in_dot_env_reach_every_process(compose, tmp_path, name):
    (tmp_path / ".env").write_text("SPOONS_RESULT_S=9\nSPOONS_DOMAIN=spoons.example.org\n")
    games = [service for service in compose(name)["services"].values() if "build" in service]
    assert {settings(game).result_s for game in games} == {9}


def test_https_needs_a_domain_keeps_the_same_data_and_leaves_no_way_round_caddy(compose):
    with pytest.raises(ValueError, match="SPOONS_DOMAIN"):
        compose(HTTPS)
    project = compose(HTTPS, SPOONS_DOMAIN="spoons.example.org")
    assert published(project) == {"caddy": ["80", "443"]}
    assert project["volumes"]["data"] == compose(PLAIN)["volumes"]["data"]
    assert project["services"]["spoons"]["volumes"][0]["source"] == "data"


def test_the_cluster_publishes_only_its_proxies_and_each_hop_believes_only_the_last(compose):
    project = compose(CLUSTER, "--profile", "https")
    services, nginx = project["services"], (ROOT / "deploy/nginx/cluster.conf").read_text()
    assert published(project) == {"nginx": ["8000"], "caddy": ["80", "443"]}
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
