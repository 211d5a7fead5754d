import asyncio
from contextlib import AsyncExitStack

import pytest
from hypothesis import settings

from tests.support.phone import Phone
from tests.support.server import Server

settings.register_profile("steady", derandomize=True, deadline=None, database=None)
settings.load_profile("steady")

# These fixtures run programs that only `scripts/test --all` installs.
OTHER_PROGRAMS = {"postgres", "guarded", "proxy", "compose"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if OTHER_PROGRAMS & set(item.fixturenames):
            item.add_marker("full")


@pytest.fixture(scope="session")
async def server(tmp_path_factory):
    """Shared by the tests that need no settings of their own, and do not stop it."""
    async with Server(tmp_path_factory.mktemp("server")) as shared:
        yield shared
    assert "Traceback" not in shared.log, shared.log


@pytest.fixture
async def serve(tmp_path):
    """`await serve(result_s=5)` starts a server for this test alone."""
    async with AsyncExitStack() as stack:

        async def start(**options):
            own = Server(options.pop("folder", tmp_path), **options)
            return await stack.enter_async_context(own)

        yield start


@pytest.fixture
async def phone():
    """`await phone(server, code)` connects a client; with a name, it joins too."""
    phones = []

    async def connect(server, code, name=None, **options):
        phones.append(new := Phone(server.url, code, **options))
        await new.connect()
        return await new.join(name) if name else new

    yield connect
    await asyncio.gather(*(each.close() for each in phones))


@pytest.fixture
def party(phone):
    """`await party(server, 4, word="")` seats so many phones in a new room, the host first."""

    async def seat(server, count, **settings):
        code = await server.new_room(**settings)
        return [await phone(server, code, f"Guest {number}") for number in range(1, count + 1)]

    return seat
