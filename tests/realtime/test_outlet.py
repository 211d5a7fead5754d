"""A message may skip Engine.IO's queue, but never overtakes what is in it."""

import asyncio
from types import SimpleNamespace

from engineio.async_socket import AsyncSocket

from app.realtime.connection import Connection, Outlet
from app.realtime.mailbox import Mailbox
from app.realtime.websocket import text_frame


def on_a_websocket():
    connection = Connection(SimpleNamespace(queue=Mailbox()), "", "BKRTM", 0)
    written = []
    connection.write, connection.early = written.append, None
    return connection, connection.socket.queue, written


async def test_what_one_turn_sends_to_an_idle_websocket_is_one_write():
    outlet, (connection, queue, written) = Outlet(), on_a_websocket()
    writer = queue.get()
    outlet.send_text([connection], "a")
    outlet.send_text([connection], "b")
    await asyncio.sleep(0)
    assert written == [text_frame("4a") + text_frame("4b")]
    assert not writer.done()


async def test_a_message_waits_its_turn_while_the_writer_has_something_in_hand():
    outlet, (connection, queue, written) = Outlet(), on_a_websocket()
    writer = queue.get()
    await queue.put("ping")
    outlet.send_text([connection], "a")
    await asyncio.sleep(0)
    assert (await writer, queue.get_nowait().data, written) == ("ping", "a", [])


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
