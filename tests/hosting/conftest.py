from contextlib import ExitStack, closing

import pytest
from engineio.payload import Payload

from app.storage.database import Database
from app.storage.migrate import migrate
from app.storage.store import SqlStore
from tests.storage.records import FULL, put
from tests.support.postgres import database_url, postgres, postgres_url  # noqa: F401


@pytest.fixture(autouse=True)
def long_answers_to_polls(monkeypatch):
    """Python's client takes 16 packets at a time, where a browser's takes any number."""
    monkeypatch.setattr(Payload, "max_decode_packets", 1024)


@pytest.fixture
def proxy():
    """`proxy(Nginx)` is one for this test alone, not yet started."""
    with ExitStack() as stack:
        yield lambda kind: stack.enter_context(closing(kind()))


@pytest.fixture
async def stocked(tmp_path):
    """The test's folder has a spoons.db, with one room in it."""
    async with Database(f"sqlite:///{tmp_path}/spoons.db") as database:
        await migrate(database)
        await put(SqlStore(database), FULL)
        yield database
