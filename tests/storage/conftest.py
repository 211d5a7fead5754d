import pytest

from app.storage.database import Database
from app.storage.migrate import migrate
from app.storage.store import SqlStore
from tests.support.postgres import database_url, postgres, postgres_url  # noqa: F401


@pytest.fixture
async def database(database_url):  # noqa: F811
    async with Database(database_url) as opened:
        await migrate(opened)
        yield opened


@pytest.fixture
def store(database):
    return SqlStore(database)
