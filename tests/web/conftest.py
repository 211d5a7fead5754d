import pytest

from tests.support.raw import elsewhere


@pytest.fixture
async def http(server):
    """From an address of its own, so that its wrong codes count against no other test."""
    async with server.http(headers=elsewhere() | {"host": "party.example"}) as client:
        yield client


@pytest.fixture
async def code(server):
    return await server.new_room()
