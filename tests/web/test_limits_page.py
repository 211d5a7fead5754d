from pathlib import Path

import pytest

from app.config import Config
from app.game.cards import MOST_BOTS
from app.game.settings import Settings
from app.live import runner
from app.realtime import pacing
from app.room import room
from app.transport import (
    beyond_asgi,
    body,
    budget,
    quotas,
    server,
    session,
    sessions,
    sockets,
    turns,
    websocket,
)
from app.web import api

PAGE = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
DEFAULT = Config.model_construct()
KB = 1024

FIGURES = {
    "A Socket.IO message": f"| {sockets.LARGEST_MESSAGE // KB} KB |",
    "Brackets": f"| {sockets.MOST_BRACKETS} |",
    "Events per": f"| {DEFAULT.events_per_s} a second, {DEFAULT.events_per_s * session.BURST_S} ",
    "Anything on": f"| {DEFAULT.events_per_s * session.BYTES_PER_EVENT // KB} KB a second, "
    f"{session.LEAST_BURST // KB} KB in a burst, with {session.PACKET_COST} bytes",
    "Requests in progress": f"| {sessions.MOST_AT_ONCE} |",
    "Messages that": f"| {session.MOST_UNREAD:,}, ",
    "Silence": f"every {sockets.PING_EVERY_S} s, and {sockets.PONG_WITHIN_S} s",
    "A session": f"| {session.ENTER_WITHIN_S} s |",
    "An upgrade": f"| {websocket.UPGRADE_WITHIN_S} s |",
    "Connections per address": f"| {DEFAULT.connections_per_address:,}, and as many again, "
    f"or at least {sessions.SPARE_SESSIONS}, ",
    "People per room": f"| {Settings().most_players} seats, "
    f"or {Settings(format='party').most_players:,} in a party; {room.MOST_WATCHERS} more who watch "
    f"or wait in line; {room.MOST_OUTSIDE} kept outside, or {room.MOST_WATCHERS} while it sleeps. "
    f"Each may have {room.MOST_PER_PERSON} ",
    "Bots": f"| {MOST_BOTS} |",
    "Events that wait [their": f"| {pacing.MOST_WAITING:,} |",
    "Events that wait for": f"| {runner.MOST_UNANSWERED:,} |",
    "The server's [time]": f"| {budget.HALL_SHARE:.0%} of the core for "
    f"{DEFAULT.connections_per_address * budget.PER_PHONE_S:g} s of CPU, "
    f"and then {budget.LASTING_SHARE:.0%} |",
    "Requests that wait": f"| {DEFAULT.connections_per_address * budget.WAITING_PER_PHONE:,} |",
    "New rooms": f"| {DEFAULT.rooms_per_minute} a minute",
    "Wrong codes": f"| {DEFAULT.wrong_codes_per_minute} a minute",
    "Rooms stored": f"| {DEFAULT.max_rooms:,} |",
    "Rooms in one": f"| {DEFAULT.max_live_rooms:,} |",
    "A request's line": f"| {server.LARGEST_HEAD // KB} KB, within {beyond_asgi.HEAD_WITHIN_S} ",
    "WebSocket pings": f"| {beyond_asgi.UNSEEN_FRAMES_PER_S} a second, "
    f"{beyond_asgi.UNSEEN_FRAMES_IN_A_BURST:,} ",
    "Bytes read": f"| {turns.MOST_WAITING // KB // KB} MB |",
    "Lines in": f"| {beyond_asgi.MOST_PIECES:,} |",
    "Pipelined": f" {beyond_asgi.MOST_READ_AHEAD // KB} KB ",
    "HTTP connections": f"| {beyond_asgi.MOST_HTTP_CONNECTIONS:,}, ",
    "The body": f"| {api.LARGEST_BODY // KB} KB, within {body.ARRIVES_WITHIN_S} s",
    "Cards": f"empty for {DEFAULT.empty_room_s} s",
    "Settings": f"| {DEFAULT.keep_rooms_days} days",
    "Settings, names": f"; {DEFAULT.keep_unjoined_rooms_days} day ",
    "Addresses": f"last {quotas.MOST_KNOWN:,} pairs",
}


@pytest.mark.parametrize("row", FIGURES)
def test_the_page_on_limits_gives_the_figures_of_the_code(row):
    (line,) = (line for line in PAGE.splitlines() if line.startswith(f"| {row}"))
    assert FIGURES[row] in line
