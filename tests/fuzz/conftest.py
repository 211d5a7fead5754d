import pytest

from tests.support.raw import Socket
from tests.support.server import Server


@pytest.fixture(scope="session")
async def target(tmp_path_factory):
    """Without the limits that would turn most of the input away unread."""
    unlimited = {"events_per_s": 0, "wrong_codes_per_minute": 0, "connections_per_address": 0}
    async with Server(tmp_path_factory.mktemp("target"), countdown_s=0, **unlimited) as own:
        yield own


@pytest.fixture(autouse=True)
async def unharmed(target):
    """Whatever a test sends, nothing is logged as a fault and another room notices nothing."""
    logged = len(target.log)
    async with Socket(target, await target.new_room()) as bystander:
        await bystander.enter("Bystander")
        states = list(bystander.states)
        yield
        assert await bystander.call("react", reaction="wow") == {"ok": True}
        assert bystander.states == states
    assert " ERROR " not in target.log[logged:], target.log[logged:]
    assert "Traceback" not in target.log[logged:], target.log[logged:]
