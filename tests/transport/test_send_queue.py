"""The queue that Engine.IO is given in place of asyncio's."""

import asyncio

from app.transport.send_queue import SendQueue


async def test_a_reader_that_gave_up_takes_no_packet_with_it():
    queue = SendQueue()
    reader = asyncio.create_task(queue.take())
    await asyncio.sleep(0)
    queue.add(b"a")
    reader.cancel()
    assert await queue.take() == [b"a"]


async def test_a_closed_queue_gives_what_it_holds_and_then_ends_every_reader():
    queue = SendQueue()
    readers = asyncio.gather(*(queue.take() for _ in range(3)))
    await asyncio.sleep(0)
    queue.add(b"a")
    queue.close()
    assert await readers == [[b"a"], [], []]


def test_diverting_keeps_the_order():
    queue, written = SendQueue(), []
    queue.add(b"a")
    queue.divert(written.append)
    queue.add(b"b")
    assert (written, len(queue)) == ([b"a", b"b"], 0)
