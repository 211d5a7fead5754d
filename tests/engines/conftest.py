import pytest

from tests.engines.browsers import Firefox, WebKit, launch


@pytest.fixture(params=[WebKit, Firefox], ids=["webkit", "firefox"])
async def engine(request):
    """A new browser of each kind. An error in its console fails the test."""
    async with launch(request.param) as browser:
        yield browser
        assert await browser.errors() == []
