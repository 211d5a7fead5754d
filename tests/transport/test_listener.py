"""Accepting connections on asyncio's own loop, which is what a machine without uvloop has."""

import asyncio
import errno
import socket
import sys
from contextlib import ExitStack

import pytest

from app.live.tasks import Tasks
from app.transport.listener import Listener
from app.transport.open_files import FileBudget
from tests.support.waiting import until


class FailsOnce(socket.socket):
    error = None

    def accept(self):
        error, self.error = self.error, None
        if error:
            raise error
        return super().accept()


@pytest.fixture
async def accept_one():
    """Returns the server's end of a connection, made after `accept` has raised the given error."""
    tasks, accepted = Tasks(), []

    class Keeper(asyncio.Protocol):
        def connection_made(self, transport):
            accepted.append(transport)

    async def connect(error=None):
        listening.error = error
        files = FileBudget(sys.maxsize, accepted, tasks)
        tasks.start("accepting", Listener(listening, Keeper, files).run())
        client.connect(listening.getsockname())
        await until(lambda: accepted)
        return accepted[0].get_extra_info("socket")

    with FailsOnce() as listening, socket.socket() as client:
        listening.bind(("127.0.0.1", 0))
        yield connect
        await tasks.stop()
        for transport in accepted:
            transport.close()


async def test_small_messages_are_sent_at_once(accept_one):
    assert (await accept_one()).getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


async def test_a_client_that_resets_while_being_accepted_does_not_end_the_listening(
    accept_one, caplog
):
    assert await accept_one(ConnectionResetError(errno.ECONNRESET, "The network name is gone"))
    assert not caplog.text


async def test_files_that_run_out_for_another_reason_are_reported_and_waited_for(
    accept_one, caplog
):
    assert await accept_one(OSError(errno.ENFILE, "Too many open files in system"))
    assert "Open files have run out" in caplog.text


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux shows a hang-up behind a request.")
async def test_a_handshake_that_was_given_up_in_the_queue_is_passed_over():
    tasks, heard = Tasks(), set()

    class Reader(asyncio.Protocol):
        def data_received(self, data):
            heard.add(data)

    handshake, page, patient = b"GET /a/socket.io/?gone", b"GET /r/BKRTM", b"GET /socket.io/?here"
    with socket.create_server(("127.0.0.1", 0)) as listening, ExitStack() as clients:
        listener = Listener(listening, Reader, FileBudget(sys.maxsize, [], tasks))
        for request in (page, handshake, page + b"/tv", patient):
            client = clients.enter_context(socket.create_connection(listening.getsockname()))
            client.sendall(request)
            if request != patient:
                client.shutdown(socket.SHUT_WR)
        tasks.start("accepting", listener.run())
        await until(lambda: len(heard) >= 3)
        await tasks.stop()
    assert heard == {page, page + b"/tv", patient}
