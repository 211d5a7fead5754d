"""The three measurements. Each returns its figures by name."""

import asyncio
import json
import resource
import time
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from subprocess import PIPE

from app.live.ports import StoreUnavailable
from app.storage.database import Database
from app.storage.store import SqlStore
from bench.growth.stock import LONG_AGO, cpu_s, psutil
from bench.serving import seat_phones, serving
from tests.support.server import environment
from tests.support.waiting import until

TABLES, TABLE_SEATS = 4, 3
EXPIRE_AFTER_S = 12  # By then the server has started, and the tables are playing.
WRITE_EVERY_S = 0.1
ASK_EVERY_S = 0.04  # This is within the limit on one connection's events.
AFTERWARDS_S = 10  # A pause that was only put off until everyone is back still counts.


async def restart(stock, rooms):
    """A server starts on a database of lobbies, and all their phones come back.

    One phone is there first, and times its grabs, which a lobby refuses without a write.
    """
    url, codes = await stock.database(rooms)
    settings = {"database_url": url, "connections_per_address": 0}
    async with serving(stock.command, **settings) as server, AsyncExitStack() as stack:
        (phone,) = await seat_phones(stack, server, 1)
        order = json.dumps({"url": server.url, "codes": codes, "tokens": stock.tokens})
        began, before = time.monotonic(), cpu_s(server) + stock.database_cpu_s()
        script = Path(__file__).with_name("returning.js")
        phones = await asyncio.create_subprocess_exec("node", script, stdin=PIPE, stdout=PIPE)
        stack.push_async_callback(phones.wait)
        stack.callback(phones.kill)
        phones.stdin.write(order.encode())
        phones.stdin.close()

        async def come_back():
            figures = json.loads(await phones.stdout.readline()) | {
                "phones": rooms * len(stock.tokens),
                "seconds": time.monotonic() - began,
                "cpu_s": cpu_s(server) + stock.database_cpu_s() - before,
            }
            await asyncio.sleep(AFTERWARDS_S)
            return figures

        returning, pauses = asyncio.create_task(come_back()), []
        while not returning.done():
            asked = time.monotonic()
            await phone.call("grab", deal="none")
            pauses.append(time.monotonic() - asked)
            await asyncio.sleep(ASK_EVERY_S)
        return returning.result() | {"pause_ms": max(pauses) * 1000}


async def clean_up(stock, rooms):
    """Three rooms in ten expire at once, while some tables play and keep writing."""
    expiring = rooms * 3 // 10
    url, _ = await stock.database(rooms, played=rooms // 10, old=expiring)
    due = datetime.now(UTC) + timedelta(seconds=EXPIRE_AFTER_S)
    settings = {
        "database_url": url,
        "keep_rooms_days": (due - LONG_AGO) / timedelta(days=1),
        "keep_unjoined_rooms_days": 8 / 86400,  # The server then looks for expired rooms every 2 s.
        "max_rooms": rooms + TABLES,
    }
    async with serving(stock.command, **settings) as server, AsyncExitStack() as stack:
        tables = [await seat_phones(stack, server, TABLE_SEATS) for _ in range(TABLES)]
        for phones in tables:
            await phones[0].do("start")
            for phone in phones:
                phone.play(reaction_ms=500, think_s=0.5)
        if (early_s := (due - datetime.now(UTC)).total_seconds()) < 0:
            raise RuntimeError("The rooms expired before the tables were playing.")
        await asyncio.sleep(early_s)

        def done():
            return f"Forgot {expiring} " in server.log

        async def keep_writing(host):
            while not done():
                asked = time.monotonic()
                await host.do("lock", locked=not host.state["locked"])  # It answers once stored.
                waits.append(time.monotonic() - asked)
                await asyncio.sleep(WRITE_EVERY_S)

        waits, began, before = [], time.monotonic(), cpu_s(server) + stock.database_cpu_s()
        await asyncio.gather(until(done, 600), *(keep_writing(phones[0]) for phones in tables))
        return {
            "waits": waits,
            "seconds": time.monotonic() - began,
            "cpu_s": cpu_s(server) + stock.database_cpu_s() - before,
        }


async def back_up_and_restore(stock, rooms):
    url, _ = await stock.database(rooms, played=rooms)
    file = stock.folder / "backup.db"
    figures = {verb: await _command(stock, url, verb, file) for verb in ("backup", "restore")}
    figures["mib"] = file.stat().st_size / 2**20
    file.unlink()
    return figures


async def _command(stock, url, verb, file):
    """Runs `spoons backup` or `spoons restore`, and keeps writing meanwhile as a server would."""
    own_before, database_before = _children_cpu_s(), stock.database_cpu_s()
    process = psutil.Popen(
        [*stock.command, verb, file],
        cwd=stock.folder,
        env=environment(database_url=url),
        stderr=PIPE,
        text=True,
    )
    sizes, waits = [], []

    async def watch_memory():
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                sizes.append(process.memory_info().rss)
            await asyncio.sleep(0.02)

    async def keep_writing(store):
        while process.poll() is None:
            asked = time.monotonic()
            while True:
                with suppress(StoreUnavailable):
                    await store.check()
                    break
                await asyncio.sleep(WRITE_EVERY_S)
            waits.append(time.monotonic() - asked)
            await asyncio.sleep(WRITE_EVERY_S)

    async with Database(url) as database:
        await asyncio.gather(watch_memory(), keep_writing(SqlStore(database)))
    if process.returncode:
        raise RuntimeError(f"spoons {verb} failed: {process.stderr.read()}")
    return {
        "cpu_s": _children_cpu_s() - own_before,
        "database_cpu_s": stock.database_cpu_s() - database_before,
        "peak_mib": max(sizes) / 2**20,
        "longest_wait_s": max(waits),
    }


def _children_cpu_s():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
