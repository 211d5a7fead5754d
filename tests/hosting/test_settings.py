"""Settings as people, editors and orchestrators write them."""

import os
from pathlib import Path
from unittest.mock import patch

import pytest

from app.cli import settings
from app.cli.errors import CommandError
from app.config import Config
from tests.support.server import environment

CLEAN = "SPOONS_PASSWORD=sésame\nSPOONS_RESULT_S=9\n"


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with patch.dict(os.environ, environment(), clear=True):
        yield


def load(env_file=None):
    return settings.load_config(settings.read_variables(env_file))


def from_variables(**values):
    with patch.dict(os.environ, environment(**values)):
        return load()


def from_file(content):
    Path(".env").write_bytes(content.encode() if isinstance(content, str) else content)
    return load(Path(".env"))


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


def test_what_kubernetes_and_helm_put_in_is_understood(caplog):
    link = "tcp://10.0.0.7:9100"
    os.environ.update(
        environment(
            port=link,
            database_port=link,
            metrics_port=link,
            metrics_port_9100_tcp=link,
            metrics_port_9100_tcp_port=9100,
            metrics_service_port=9100,
            max_rooms="1e+06",
        )
    )
    config = load()
    settings.point_out_unused(os.environ)
    assert (config.metrics_port, config.max_rooms, caplog.messages) == (0, 1_000_000, [])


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
    ("variable", "advice"), [("SPOONS_PORT", "Use --port"), ("SPOONS_PASSWORD ", "the space")]
)
def test_a_variable_that_has_no_effect_is_pointed_out(caplog, variable, advice):
    os.environ[variable] = "9000"
    settings.point_out_unused(os.environ)
    (message,) = caplog.messages
    assert variable in message and advice in message


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode("utf-16-le"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        "export SPOONS_PASSWORD='sésame'\n\n  SPOONS_RESULT_S = \"9\"  \n",
        "# Ana's party\nspoons_password=sésame # or ask Tom\n\ufeffSPOONS_RESULT_S=9\t#seconds\n",
        f"COMPOSE_FILE=docker-compose.https.yml\nSPOONS_MAX_ROOMS=\n{CLEAN}",
        f'{CLEAN}KEY="first\nSPOONS_RESULT_S=1\n\\"last" # It\'s not ours.\n\t# A="\n \t\n',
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
        (b"SPOONS_PASSWORD='hunter2\nand more'", "line break"),
        (b"SPOONS_PASSWORD: hunter2", "not NAME=value"),
        (b"SPOONS_PASSWORD:hunter2", "not NAME=value"),
        (b"set SPOONS_PASSWORD=hunter2", "not NAME=value"),
        (b'$env:SPOONS_PASSWORD = "hunter2"', "not NAME=value"),
        (b"SPOONS_PASSWORD", "no value"),
        (b"SPOONS_PASSWORD=hunter2 #1", "cut the password short"),
        (b"SPOONS_PASSWORD= #hunter2", "cut the password short"),
        (rb'SPOONS_DATABASE_URL="sqlite:///C:\new\game.db"', "backslash"),
        ("SPOONS_PASSWORD=hunter2é".encode("cp1252"), "not UTF-8"),
        ("SPOONS_PASSWORD=hunter2".encode("utf-16-le"), "not UTF-8"),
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


def test_a_missing_file_is_named_with_the_name_that_notepad_gave_it():
    Path(".env.txt").write_text(CLEAN)
    with pytest.raises(CommandError, match=r"cannot read \.env: .* Did you mean \.env\.txt"):
        load(Path(".env"))


async def test_an_env_file_is_read_when_asked_for_and_pointed_out_when_not(serve):
    Path(".env").write_text(CLEAN, "utf-16")
    unasked = await serve()
    assert ".env is not being read. To use its settings, add --env-file .env" in unasked.log
    asked = await serve(flags=["--env-file", ".env"])
    assert "not being read" not in asked.log
    assert await status_of_a_new_room(asked) == 401
    assert await status_of_a_new_room(asked, password="sésame") == 201


def test_an_env_file_that_would_change_nothing_is_not_pointed_out(caplog):
    os.environ["SPOONS_RESULT_S"] = "9"
    Path(".env").write_text("SPOONS_RESULT_S=9\nSPOONS_DOMAIN=example.org\n# SPOONS_PASSWORD=x\n")
    settings.point_out_unread_env_file()
    assert caplog.messages == []
