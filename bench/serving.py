"""A server that lasts as long as a benchmark, and leaves nothing behind."""

from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from tests.support.server import Server


@asynccontextmanager
async def serving(**options):
    with TemporaryDirectory(prefix="spoons-bench-") as folder:
        server = Server(folder, **options)
        try:
            yield await server.start()
        finally:
            server.kill()
        if "Traceback" in server.log:
            raise RuntimeError(f"The server failed:\n{server.log}")
