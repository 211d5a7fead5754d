from contextlib import ExitStack, closing

import pytest
from engineio.payload import Payload

from tests.support.postgres import database_url, postgres  # noqa: F401


@pytest.fixture(autouse=True)
def long_answers_to_polls(monkeypatch):
    """Python's client takes 16 packets at a time, where a browser's takes any number."""
    monkeypatch.setattr(Payload, "max_decode_packets", 1024)


@pytest.fixture
def proxy():
    """`proxy(Nginx)` is one for this test alone, not yet started."""
    with ExitStack() as stack:
        yield lambda kind: stack.enter_context(closing(kind()))
