"""Metrics and logs."""

import asyncio
import json
import logging
import re
import signal

from prometheus_client.parser import text_string_to_metric_families

from app.cli.logs import JsonLines
from tests.hosting.games import whole_game
from tests.hosting.outages import SHORT_WAIT_FOR_LOCKS, sqlite_locked
from tests.support.ports import reserve_port
from tests.support.waiting import until


async def scrape(server):
    async with server.http() as http:
        return (await http.get(f"http://127.0.0.1:{server.settings['metrics_port']}/metrics")).text


async def metric(server, name, **labels):
    families = text_string_to_metric_families(await scrape(server))
    samples = (sample for family in families for sample in family.samples)
    return sum(each.value for each in samples if (each.name, each.labels) == (name, labels))


async def test_the_games_port_has_no_metrics(server):
    async with server.http() as http:
        assert (await http.get("/metrics")).status_code == 404


async def test_metrics_count_what_happens_and_name_nobody(tmp_path, serve, party, phone):
    async with sqlite_locked(tmp_path) as outage:
        server = await serve(
            metrics_port=reserve_port(), database_url=outage.url, constants=SHORT_WAIT_FOR_LOCKS
        )
        host, guest, leaver = await party(server, 3)
        await phone(server, host.code, token=None)
        await host.do("add_bot")
        await guest.call("start")
        await guest.call("Guest 2's own event")
        await leaver.disconnect()
        await until(lambda: host.state["players"][2]["away"])
        assert await metric(server, "spoons_rooms") == 1
        assert await metric(server, "spoons_players") == 2
        assert await metric(server, "spoons_watchers") == 1
        assert await metric(server, "spoons_events_total", event="join") == 3
        assert await metric(server, "spoons_refusals_total", error="not_host") == 1
        assert await metric(server, "spoons_failed_writes_total") == 0

        await outage.begin()
        await host.client.emit("add_bot")
        await until(lambda: metric(server, "spoons_failed_writes_total"))
        await outage.end()

    lag = "spoons_event_loop_lag_seconds_sum"
    before = await metric(server, lag)
    server.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(1)  # The lag that is to be measured.
    server.process.send_signal(signal.SIGCONT)

    async def lag_shows():
        return await metric(server, lag) - before > 0.8

    await until(lag_shows)
    assert not {host.code, "Guest"} & set(re.findall(r"\w+", await scrape(server)))


async def test_a_whole_game_is_counted_and_adds_one_line_to_the_log(serve, party):
    server = await serve(log_format="json", metrics_port=reserve_port())
    await whole_game(await party(server, 3, word=""))
    assert await metric(server, "spoons_games_total", format="knockout") == 1
    await server.stop()
    entry, _cure, game = map(json.loads, server.log.splitlines())
    assert entry.keys() == {"time", "level", "logger", "message"}
    assert entry["message"] == f"Spoons is ready at http://localhost:{server.port}"
    assert game["message"] == "A game has finished: format=knockout people=3 bots=0 rounds=1"


def test_a_traceback_stays_inside_its_line_of_json():
    trouble = ValueError("two\nlines")
    record = logging.makeLogRecord({"msg": "Oh", "exc_info": (ValueError, trouble, None)})
    (line,) = JsonLines().format(record).splitlines()
    assert json.loads(line)["exception"] == "ValueError: two\nlines"
