import asyncio
import os
import signal
import sqlite3
from contextlib import closing, suppress

import pytest

from tests.hosting.games import check_letters, deals, dealt_anew, finish, play
from tests.support.launch import Fork
from tests.support.ports import reserve_port
from tests.support.server import environment
from tests.support.waiting import PATIENCE_S, until


async def test_after_kill_9_the_phones_come_back_and_play_on_with_every_letter(
    database_url, serve, party
):
    server = await serve(database_url=database_url)
    host, *_ = phones = await party(server, 3, word="PIG")
    await play(phones)
    await host.do("start")

    await until(lambda: host.results)  # The moment that a letter is announced.
    server.kill()
    letters, earlier = host.letters, deals(phones)
    await play(phones, grabs=False)
    await server.start()
    await dealt_anew(phones, earlier)
    assert any(letters.values())
    assert host.letters == letters

    server.kill()  # In mid-round.
    number, earlier = host.state["round"], deals(phones)
    await server.start()
    await dealt_anew(phones, earlier)
    assert (host.state["round"], host.letters) == (number, letters)

    await finish(phones)
    await check_letters(database_url, phones)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=lambda number: number.name)
async def test_it_stops_cleanly_and_the_game_goes_on_after_a_restart(number, serve, phone):
    # Without the last resort, only an orderly stop can end it.
    server = await serve(constants={"app.transport.server.STOP_WITHIN_S": 1000})
    code = await server.new_room(word="AB")
    transports = {"Ana": "websocket", "Tom": "polling", "Mei": "polling"}
    phones = [await phone(server, code, name, transport=way) for name, way in transports.items()]
    await play(phones)
    await phones[0].do("start")
    await until(lambda: phones[0].results)
    _, loiterer = await asyncio.open_connection("127.0.0.1", server.port)
    loiterer.write(b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
    await phones[0].call("feint", deal="")  # By whose answer the server has read that too.

    server.process.send_signal(number)
    await until(lambda: server.process.poll() is not None)
    assert server.process.returncode == 0
    assert "Traceback" not in server.log, server.log
    assert [file.name for file in server.folder.glob("spoons.db*")] == ["spoons.db"]
    loiterer.close()

    await server.start()
    await finish(phones)
    await check_letters(f"sqlite:///{server.database}", phones)


async def test_it_can_be_stopped_while_it_waits_to_migrate(tmp_path):
    port = reserve_port()

    async def listening():
        with suppress(OSError):
            (await asyncio.open_connection("127.0.0.1", port))[1].close()
            return True

    with closing(sqlite3.connect(tmp_path / "spoons.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        flags, streams = ["--host", "127.0.0.1", "--port", port], [os.devnull] * 3
        process = Fork(flags, tmp_path, environment(), streams)
        await until(listening)
        process.send_signal(signal.SIGTERM)
        assert process.wait(PATIENCE_S) == 0
