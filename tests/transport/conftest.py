import pytest

from app.transport import open_files


@pytest.fixture(scope="session", autouse=True)
def enough_open_files():
    """These tests hold a whole crowd's connections in one process."""
    open_files.raise_limit()
