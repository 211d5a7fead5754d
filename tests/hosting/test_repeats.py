"""A failure that repeats is logged once, and again when it ends."""

import logging

from app.cli import backup
from app.cli.logs import ENDED_AFTER_S, Repeats
from app.storage.database import Database
from tests.support.waiting import until

log = logging.getLogger("app.test")


def fail(room, error=KeyError):
    try:
        raise error(room)
    except Exception:
        log.exception("A bug in room %s.", room)


async def test_each_bug_is_logged_once_and_its_end_gives_the_count(caplog, monkeypatch):
    now = 0
    monkeypatch.setattr(caplog.handler, "filters", [repeats := Repeats(clock=lambda: now)])
    fail("Z", ValueError)
    for room in "ABC":
        fail(room)
        log.warning("An ordinary line.")
        now += ENDED_AFTER_S - 1
        await repeats.report_ended()
    assert caplog.messages == ["A bug in room Z.", "A bug in room A.", *["An ordinary line."] * 3]

    caplog.clear()
    now += 1
    await repeats.report_ended()
    fail("D")
    assert caplog.messages == [
        "This has stopped, after 3 times: A bug in room A.",
        "A bug in room D.",
    ]


async def test_a_restore_under_many_tables_adds_one_line_to_the_log(serve, party):
    server = await serve()
    hosts = [(await party(server, 1))[0] for _ in range(3)]
    async with Database(f"sqlite:///{server.database}") as database:
        await backup.back_up(database, file := str(server.folder / "backup.db"))
        await backup.restore(database, file)
    await until(lambda: not any(host.connected for host in hosts))
    assert server.log.count("been restored") == 1
