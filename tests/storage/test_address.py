"""Addresses as people paste them, and passwords that never show."""

from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath
from urllib.parse import quote

import pytest

from app.cli.errors import CommandError, explain_database_errors
from app.live.ports import StoreUnavailable
from app.storage.address import parse_url, place_of
from app.storage.database import Database
from app.storage.migrate import migrate
from app.storage.sqlite_files import file_uri
from app.storage.store import SqlStore
from tests.support.postgres import Postgres

PASSWORDS = [
    *(f"mud{sign}Trough42" for sign in "@/#?:%& []+=\\'\"$ñ"),
    "mud@Trough42@",
    "mud@Trough:42/x?y=1#z",
    "mud%beTrough42",
]


@pytest.mark.parametrize("password", PASSWORDS)
@pytest.mark.parametrize("written", [str, lambda text: quote(text, safe="")], ids=["raw", "quoted"])
def test_a_password_may_hold_any_character(password, written):
    url = parse_url(f"postgres://ana:{written(password)}@db.example:6432/spoons?sslmode=require")
    assert (url.password, url.query) == (password, {"sslmode": "require"})
    assert place_of(url) == "postgresql://ana:***@db.example:6432/spoons"


@pytest.mark.parametrize(
    ("pasted", "user", "host", "options"),
    [
        ("ana@corp:pw@db/spoons", "ana@corp", "db", {}),
        ("ana:pw@[::1]:5432/spoons", "ana", "::1", {}),
        ("ana@db/spoons?pgbouncer=true", "ana", "db", {}),
        ("ana:pw@db/spoons?application_name=a@b", "ana", "db", {"application_name": "a@b"}),
        ("db:5432/spoons?a=1&password=mud@42", None, "db", {"a": "1", "password": "mud@42"}),
        ("/spoons?host=/run/postgresql", None, None, {"host": "/run/postgresql"}),
    ],
)
def test_the_other_parts_are_found_too(pasted, user, host, options):
    url = parse_url(f"postgresql://{pasted}")
    assert (url.username, url.host, url.database, url.query) == (user, host, "spoons", options)
    assert "mud" not in place_of(url)


@pytest.mark.parametrize("rest", ["", "@db:port/spoons", "@db:0/spoons", "@db..example/spoons"])
def test_an_address_that_cannot_be_read_is_not_repeated(rest):
    with pytest.raises(ValueError, match=r"^expected ") as refused:
        parse_url(f"postgresql://ana:Trough42{rest}")
    assert "Trough" not in str(refused.value)
    assert refused.value.__context__ is None


@pytest.fixture(scope="module")
async def guarded():
    """This PostgreSQL asks the user `ana` for her password."""
    with closing(Postgres()) as own:
        rules = own.folder / "data/pg_hba.conf"
        rules.write_text(f"host all ana 127.0.0.1/32 scram-sha-256\n{rules.read_text()}")
        await own.start()
        await own.run("CREATE USER ana PASSWORD 'mud@Tr/ou#gh?42%'")
        await own.run("CREATE DATABASE spoons OWNER ana")
        yield own


async def test_a_password_pasted_as_it_is_connects(guarded):
    async with Database(f"postgresql://ana:mud@Tr/ou#gh?42%@127.0.0.1:{guarded.port}/spoons") as db:
        await migrate(db)
        await SqlStore(db).check()


@pytest.mark.parametrize("password", [":mud@Trough42", ":mud/Trough#42", ""])
async def test_a_wrong_password_is_blamed_and_not_shown(guarded, password, caplog):
    async with Database(f"postgresql://ana{password}@127.0.0.1:{guarded.port}/spoons") as database:
        with pytest.raises(CommandError) as at_start, explain_database_errors(database):
            await migrate(database)
        with pytest.raises(StoreUnavailable) as later:
            await SqlStore(database).check()
    for said in (str(at_start.value), str(later.value), caplog.text):
        assert "Check the user and the password" in said
        assert not any(part in said for part in ("mud", "Trough"))


def test_options_that_psql_takes_are_translated_or_left_out():
    url = parse_url("postgres://ana@db/game?ssl=true&keepalives_idle=30&sslsni=1")
    assert url.query == {"sslmode": "require"}


async def test_the_systems_certificates_can_be_trusted(postgres):
    """This server offers no TLS, which is found only once the option has been understood."""
    url = f"{await postgres.new_database()}?sslmode=verify-full&sslrootcert=system"
    async with Database(url) as database:
        with pytest.raises(CommandError, match="SSL"), explain_database_errors(database):
            await migrate(database)


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PurePosixPath("/srv/a b?/game.db"), "file:///srv/a%20b%3F/game.db"),
        (PureWindowsPath("C:/games/game.db"), "file:///C:/games/game.db"),
        (PureWindowsPath("//nas/share/game.db"), "file:////nas/share/game.db"),
    ],
)
def test_a_files_uri_names_no_host(path, uri):
    assert file_uri(path) == uri
