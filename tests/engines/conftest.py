from contextlib import AsyncExitStack

import pytest

from tests.engines.browsers import Firefox, WebKit, launch


@pytest.fixture(scope="session")
async def launched():
    """`await launched(WebKit)` is the one browser of that kind, since each is slow to start."""
    browsers = {}
    async with AsyncExitStack() as stack:

        async def get(kind):
            if kind not in browsers:
                browsers[kind] = await stack.enter_async_context(launch(kind))
            return browsers[kind]

        yield get


@pytest.fixture(params=[WebKit, Firefox], ids=["webkit", "firefox"])
async def engine(request, launched):
    """A browser of each kind, on a blank page. An error in its console fails the test."""
    browser = await launched(request.param)
    yield browser
    errors = await browser.take_errors()
    await browser.forget()
    assert errors == []
