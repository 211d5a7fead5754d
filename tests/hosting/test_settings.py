"""Settings as people, editors and orchestrators write them."""

import os
import re
from pathlib import Path
from unittest.mock import patch

import pytest

from app.cli.errors import CommandError
from app.cli.settings import load_config
from app.config import Config
from tests.hosting.games import spoons
from tests.support.programs import ROOT
from tests.support.server import environment

CLEAN = "SPOONS_PASSWORD=sésame\nSPOONS_RESULT_S=9\n"


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with patch.dict(os.environ, environment(), clear=True):
        yield


def from_variables(**values):
    with patch.dict(os.environ, environment(**values)):
        return load_config()


def from_file(content):
    Path(".env").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_config()


async def status_of_a_new_room(server, **body):
    async with server.http() as http:
        return (await http.post("/api/rooms", json=body)).status_code


@pytest.mark.parametrize("form", ['"{}"', "'{}'", "“{}”", " {} ", "{}\r", "{}\n", ' "{}"\r'])
def test_quotes_and_white_space_around_a_value_are_not_part_of_it(form):
    values = {
        "password": "oink",
        "database_url": "sqlite:///party.db",
        "public_url": "https://example.org",
        "trusted_proxies": "*",
        "log_format": "json",
        "max_rooms": "12",
        "result_s": "0.5",
    }
    padded = {name: form.format(value) for name, value in values.items()}
    assert from_variables(**padded) == from_variables(**values) != Config()


@pytest.mark.parametrize("nothing", ['""', "''", "\r"])
def test_a_value_with_nothing_in_it_means_the_default(nothing):
    assert from_variables(**dict.fromkeys(Config.model_fields, nothing)) == Config()


@pytest.mark.parametrize("password", ["it's", '"oink', "a b", "pa$$word", "x${y}", "1e+06"])
def test_a_password_is_otherwise_taken_as_it_is(password):
    assert from_variables(password=password).password.get_secret_value() == password


@pytest.mark.parametrize("password", ["a$(b)c", "x${y}", "<nil>@1"])
def test_a_databases_password_may_have_something_like_a_placeholder_in_it(password):
    url = f"postgresql://spoons:{password}@db/spoons"
    assert from_variables(database_url=url).database_url == url


async def test_a_password_that_was_set_in_quotes_opens_with_or_without_them(serve):
    server = await serve(password='"oink"')
    typed = ("oink", '"oink"', "oin", "")
    statuses = [await status_of_a_new_room(server, password=each) for each in typed]
    assert statuses == [201, 201, 401, 401]


def test_what_kubernetes_and_helm_put_in_is_understood():
    link = "tcp://10.0.0.7:9100"
    os.environ.update(
        environment(
            port=link,
            database_port=link,
            metrics_port=link,
            metrics_port_9100_tcp=link,
            metrics_port_9100_tcp_port=9100,
            metrics_service_port=9100,
            service_host="10.0.0.7",
            service_port_http=80,
            port_8000_tcp_proto="tcp",
            max_rooms="1e+06",
        )
    )
    config = load_config()
    assert (config.metrics_port, config.max_rooms) == (0, 1_000_000)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("PASSWORD", "${PARTY_PASSWORD}", "placeholder"),
        ("PASSWORD", "<no value>", "placeholder"),
        ("PASSWORD", " ", "only spaces"),
        ("PUBLIC_URL", "https://$(DOMAIN)", "placeholder"),
        ("DATABASE_URL", "${{Postgres.DATABASE_URL}}", "placeholder"),
        ("DATABASE_URL", "postgresql://spoons:$(DB_PASSWORD)@db/spoons", "placeholder"),
        ("DATABASE_URL", "postgresql://spoons:oink@${DB_HOST}/spoons", "placeholder"),
    ],
)
def test_a_value_that_nobody_can_have_meant_is_refused(name, value, cause):
    with pytest.raises(CommandError, match=f"SPOONS_{name} is wrong: .*{cause}"):
        from_variables(**{name: value})


@pytest.mark.parametrize(
    "name",
    [
        *("SPOON_PASSWORD", "SPONS_PASSWORD", "SPOONS_PASWORD", "SPOONS_PASS", "SPOONS_PW"),
        *("SPOONSPASSWORD", "spoons-password", "spoons.password", "SPOONS__PASSWORD"),
        *("SPOONS PASSWORD", "SPOONS_ PASSWORD", "SPOONS_PASSWORD\u200b", "SPOON_PASWORD"),
        *("SPOONS_DB_URL", "SPOONS_DOMIAN", "SPOONS_HOST", "$SPOONS_PASSWORD"),
    ],
)
def test_a_near_miss_is_refused_in_the_environment_and_in_the_file(name):
    with patch.dict(os.environ, {name: "hunter2"}), pytest.raises(CommandError) as in_shell:
        load_config()
    with pytest.raises(CommandError, match=r"not a setting|line 1 of \.env") as in_file:
        from_file(f"{name}=hunter2\n")
    assert f"{name.upper()!r} is not a setting" in str(in_shell.value)
    assert "hunter2" not in f"{in_shell.value}{in_file.value}"


@pytest.mark.parametrize(
    ("name", "cure"), [("SPOONS_PORT", "use --port"), ("SPOONS_PASSWORD ", "mean SPOONS_PASSWORD")]
)
def test_a_near_miss_is_given_its_cure(name, cure):
    os.environ[name] = "9000"
    with pytest.raises(CommandError, match=cure):
        load_config()


def test_the_variables_of_compose_and_of_other_programs_are_left_alone():
    shipped = [*ROOT.glob("docker-compose*.yml"), *ROOT.glob("deploy/caddy/*"), ROOT / "Dockerfile"]
    ours = set(re.findall(r"SPOONS_(\w+)", "".join(file.read_text() for file in shipped)))
    names = [f"SPOONS_{name}" for name in ours if name.lower() not in Config.model_fields]
    names += ["COMPOSE_FILE", "POSTGRES_PASSWORD", "OS_PASSWORD", "SONOS_PASSWORD", "SPOON_HOME"]
    os.environ.update(dict.fromkeys([*names, "DATABASE_URL", "_"], "spoons"))
    assert from_file("".join(f"{name}=spoons\n" for name in names)) == Config()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        "export SPOONS_PASSWORD='sésame'\n\n  SPOONS_RESULT_S = \"9\"  \n",
        "# Ana's party\nspoons_password=sésame # or ask Tom\n\ufeffSPOONS_RESULT_S=9\t#seconds\n",
        f"COMPOSE_FILE=docker-compose.https.yml\nSPOONS_MAX_ROOMS=\n{CLEAN}",
        f'KEY="first\nlast"\nYAML: style\nOPEN="quote\n{CLEAN}# SPOONS_RESULT_S="1"\n',
        f"{CLEAN}SPOONS_PASSWORD=\n",
    ],
    ids=lambda content: ascii(content[:16]),
)
def test_an_env_file_gives_the_same_settings_however_it_was_saved(content):
    assert from_file(content) == Config(password="sésame", result_s=9)


@pytest.mark.parametrize(
    ("written", "password"),
    [
        ("pa$$word", "pa$$word"),
        ("a${HOME}$HOME", "a${HOME}$HOME"),
        ("pig#1", "pig#1"),
        ("#1pig", "#1pig"),
        ("'pig #1'", "pig #1"),
        (r"back\note", r"back\note"),
        ("a=b c", "a=b c"),
    ],
)
def test_a_password_in_an_env_file_keeps_its_signs(written, password):
    assert from_file(f"SPOONS_PASSWORD={written}\n").password.get_secret_value() == password


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'SPOONS_PASSWORD="hunter2', "quote that is not closed"),
        (b'SPOONS_PASSWORD="hunter2\nSPOONS_LOG_LEVEL="info"', "quote that is not closed"),
        (b"SPOONS_PASSWORD='hunter2\nand more'", "quote that is not closed"),
        (b"SPOONS_PASSWORD: hunter2", "not NAME=value"),
        (b"SPOONS_PASSWORD:hunter2", "not NAME=value"),
        (b"set SPOONS_PASSWORD=hunter2", "not NAME=value"),
        (b"SPOONS_PASSWORD:hunter2==", "not NAME=value"),
        (b'$env:SPOONS_PASSWORD = "hunter2"', "not NAME=value"),
        (b"SPOONS_PASSWORD", "not NAME=value"),
        (b"SPOONS_PASSWORD=hunter2 #1", "cuts the password short"),
        (b"SPOONS_PASSWORD= #hunter2", "cuts the password short"),
        (rb'SPOONS_DATABASE_URL="sqlite:///C:\new\game.db"', "backslash"),
        (b"DOMAIN=example.orgSPOONS_PASSWORD=hunter2", "two settings"),
    ],
)
def test_a_line_that_could_be_misread_is_named_and_not_shown(line, cause, caplog):
    with pytest.raises(CommandError, match=f"line 3 of .env .*{cause}") as refusal:
        from_file(b"SPOONS_RESULT_S=9\r\n\r\n" + line + b"\r\n")
    assert "hunter2" not in str(refusal.value)
    assert caplog.messages == []


def test_the_environment_wins_over_the_file_unless_it_is_empty():
    os.environ.update(SPOONS_RESULT_S="2", SPOONS_PASSWORD="")
    config = from_file(CLEAN)
    assert (config.result_s, config.password.get_secret_value()) == (2, "sésame")


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-16", "utf-32", "cp1252")),
        b"SPOONS_RESULT_S=9\n" + "SPOONS_PASSWORD=oink".encode("utf-16-le"),
    ],
    ids=["utf-16", "utf-32", "cp1252", "appended by PowerShell"],
)
def test_a_file_in_another_encoding_is_refused_with_the_cure(content):
    with pytest.raises(CommandError, match=r"\.env is not UTF-8.* save it"):
        from_file(content)


def test_a_file_that_cannot_be_read_is_refused():
    with pytest.raises(CommandError, match=r"cannot read party\.env: No such file"):
        load_config(Path("party.env"))
    Path(".env").symlink_to("unmounted/secrets")
    with pytest.raises(CommandError, match=r"cannot read \.env: "):
        load_config()


def test_the_name_that_notepad_gives_is_read_and_a_virtual_environment_is_not():
    Path(".env.txt").write_text(CLEAN)
    Path(".env").mkdir()
    assert load_config() == Config(password="sésame", result_s=9)


def test_a_file_that_is_named_is_read_instead():
    Path(".env").write_text(CLEAN)
    Path("party.env").write_text("SPOONS_PASSWORD=oink")
    assert load_config(Path("party.env")) == Config(password="oink")


async def test_the_server_and_the_other_commands_read_dot_env_unasked(serve, tmp_path):
    Path(".env").write_text(f"{CLEAN}SPOONS_DATABASE_URL=sqlite:///party.db")
    server = await serve()
    assert await status_of_a_new_room(server) == 401
    assert await status_of_a_new_room(server, password="sésame") == 201
    assert b"party.db" in (await spoons("status", folder=tmp_path)).stdout
