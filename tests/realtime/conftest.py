import pytest

from tests.support.probed import COMMAND
from tests.support.server import Server


@pytest.fixture(scope="session")
async def probed(tmp_path_factory):
    own = Server(tmp_path_factory.mktemp("probed"), COMMAND, empty_room_s=1, events_per_s=1000)
    try:
        yield await own.start()
    finally:
        own.kill()
