"""The queue that Engine.IO is given in place of asyncio's."""

from types import SimpleNamespace

from engineio.async_socket import AsyncSocket

from app.realtime.mailbox import Mailbox


async def test_a_reader_that_gave_up_takes_no_packet_with_it():
    queue = Mailbox()
    queue.get().cancel()
    queue.put_nowait("a")
    assert await queue.get() == "a"


async def test_a_poll_brings_no_more_packets_than_pythons_client_takes():
    socket = AsyncSocket(SimpleNamespace(create_queue=Mailbox, ping_interval=5, ping_timeout=5), "")
    for number in range(20):
        socket.queue.put_nowait(number)
    assert [await socket.poll(), await socket.poll()] == [list(range(16)), list(range(16, 20))]
