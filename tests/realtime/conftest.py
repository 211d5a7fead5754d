import pytest

from tests.support.probed import probe
from tests.support.server import Server

QUICKER = {"app.live.rooms.CHECK_EVERY_S": 0.1, "app.transport.websocket.UPGRADE_WITHIN_S": 1}


@pytest.fixture(scope="session")
async def probed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("probed")
    options = {"constants": QUICKER, "prepare": probe, "empty_room_s": 1, "events_per_s": 1000}
    async with Server(folder, **options) as own:
        yield own
