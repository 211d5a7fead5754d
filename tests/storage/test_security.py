"""What a PostgreSQL address asks for its security is done, or the server does not start."""

import shutil
import subprocess
from contextlib import closing

import pytest

from app.storage.address import parse_url
from tests.hosting.games import spoons
from tests.support.postgres import Postgres

ADDRESS = "postgresql://ana:Trough42@127.0.0.1/spoons"
CURE = "sslmode=verify-full&sslrootcert=system"
UNMET = [
    ("channel_binding", "PGCHANNELBINDING", "require", ""),
    ("gssencmode", "PGGSSENCMODE", "require", ""),
    ("require_auth", "PGREQUIREAUTH", "scram-sha-256", ""),
    ("requirepeer", "PGREQUIREPEER", "postgres", ""),
    ("requiressl", "PGREQUIRESSL", "1", ""),
    ("sslcrldir", "PGSSLCRLDIR", "lists", "sslmode=verify-full"),
    ("sslcertmode", "PGSSLCERTMODE", "require", ""),
    ("sslsni", "PGSSLSNI", "0", ""),
    ("service", "PGSERVICE", "games", ""),
    ("sslrootcert", "PGSSLROOTCERT", "root.crt", ""),
    ("sslcrl", "PGSSLCRL", "root.crl", "sslmode=require"),
    ("sslcrl", "PGSSLCRL", "root.crl", CURE),
    ("sslcert", "PGSSLCERT", "ana.crt", CURE),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", "TLSv1.3", CURE),
]


@pytest.mark.parametrize(("name", "variable", "value", "others"), UNMET)
def test_what_would_be_dropped_is_refused_by_name(name, variable, value, others, monkeypatch):
    parse_url(f"{ADDRESS}?{others}")
    with pytest.raises(ValueError, match=name):
        parse_url(f"{ADDRESS}?{name}={value}&{others}")
    monkeypatch.setenv(variable, value)
    with pytest.raises(ValueError, match=variable):
        parse_url(f"{ADDRESS}?{others}")


def test_another_drivers_way_to_ask_for_tls_is_refused():
    with pytest.raises(ValueError, match="sslaccept"):
        parse_url(f"{ADDRESS}?sslaccept=strict")


def test_a_value_that_asks_for_nothing_is_left_out(monkeypatch):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    assert not parse_url(f"{ADDRESS}?channel_binding=prefer&gssencmode=disable&requiressl=0").query


async def test_a_variable_in_the_env_file_counts_too(tmp_path):
    (tmp_path / ".env").write_text(f"SPOONS_DATABASE_URL={ADDRESS}\nPGCHANNELBINDING=require\n")
    assert b"PGCHANNELBINDING" in (await spoons("status", folder=tmp_path)).stderr


@pytest.mark.full
async def test_the_cure_for_channel_binding_verifies_the_server(tmp_path):
    async def reply(options, host="127.0.0.1", **variables):
        url = f"{own.url('postgres').replace('127.0.0.1', host)}?{options}"
        ended = await spoons("status", folder=tmp_path, database_url=url, variables=variables)
        assert b"hunter2" not in ended.stderr
        return ended.stderr.decode()

    with closing(Postgres()) as own:
        data = own.folder / "data"
        request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt"
        subject = "-subj /CN=spoons -addext subjectAltName=IP:127.0.0.1"
        subprocess.run(f"{request} {subject}".split(), cwd=data, check=True, capture_output=True)
        shutil.chown(data / "server.key", data.stat().st_uid)
        with (data / "postgresql.conf").open("a") as settings:
            settings.write("ssl = on\nssl_max_protocol_version = 'TLSv1.2'\n")
        await own.start()
        root, connected = str(data / "server.crt"), "there is no game"

        assert CURE in await reply("sslmode=require&channel_binding=require")
        assert "certificate verify failed" in await reply(CURE)
        assert "certificate verify failed" in await reply("", PGSSLROOTCERT="system")
        assert connected in await reply(CURE, SSL_CERT_FILE=root)
        assert "mismatch" in await reply(CURE, host="localhost", SSL_CERT_FILE=root)
        by_file = f"sslmode=verify-full&sslrootcert={root}"
        assert connected in await reply(by_file)
        assert "cannot use" in await reply(f"{by_file}&ssl_min_protocol_version=TLSv1.3")
        assert "CRL" in await reply(f"{by_file}&sslcrl={root}")  # That file holds no list.
