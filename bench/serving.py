"""A server that lasts as long as a benchmark, and leaves nothing behind."""

import asyncio
import signal
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from tests.support.phone import Phone
from tests.support.server import SPOONS, Server


@asynccontextmanager
async def serving(command=(SPOONS,), **options):
    with TemporaryDirectory(prefix="spoons-bench-") as folder:
        # With an address that phones could open, the lobby fetches its QR code, as at a party.
        server = Server(folder, command, public_url="https://spoons.example", **options)
        try:
            yield await server.start()
        finally:
            server.kill()
        if "Traceback" in server.log:
            raise RuntimeError(f"The server failed:\n{server.log}")


async def seat_phones(stack, server, count, kind=Phone):
    """So many clients in a new room, the host first. They close with `stack`."""
    # With eight lives each, and a new game at the first out, all the seats keep playing.
    code = await server.new_room(word="CUCHARAS", ending="first_out")
    phones = [kind(server.url, code) for _ in range(count)]
    for number, phone in enumerate(phones, 1):
        stack.push_async_callback(phone.close)
        await (await phone.connect()).join(f"Guest {number}")
    return phones


def run(main):
    """Being terminated is taken as Ctrl-C, so that the clean-up still happens."""
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        asyncio.run(main())
    except KeyboardInterrupt:
        raise SystemExit("Stopped.") from None
