from pathlib import Path

import pytest

from app import body, quotas
from app.config import Config
from app.realtime import allowance, connection, intake, sessions, wire
from app.room import room
from app.web import api, protocol

PAGE = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
DEFAULT = Config.model_construct()
KB = 1024

FIGURES = {
    "A Socket.IO message": f"| {wire.LARGEST_MESSAGE // KB} KB |",
    "Brackets": f"| {wire.MOST_BRACKETS} |",
    "Events per": f"| {DEFAULT.events_per_s} a second, {DEFAULT.events_per_s * allowance.BURST_S} ",
    "Anything on": f"| {DEFAULT.events_per_s * allowance.BYTES_PER_EVENT // KB} KB a second, "
    f"{allowance.LEAST_BURST // KB} KB in a burst, with {allowance.PACKET_COST} bytes",
    "Requests in progress": f"| {intake.MOST_AT_ONCE} |",
    "Messages that": f"| {connection.LONGEST_QUEUE:,}, ",
    "Silence": f"every {sessions.PING_S} s, and {sessions.PING_S} s",
    "A session": f"| {sessions.INTRODUCE_WITHIN_S} s |",
    "Connections per address": f"| {DEFAULT.connections_per_address}, "
    f"and {sessions.SPARE_SESSIONS} ",
    "Connections per room": f"| {room.MOST_WATCHERS} watchers, {room.MOST_OUTSIDE} kept outside, "
    f"{room.MOST_PER_SEAT} per seat",
    "New rooms": f"| {DEFAULT.rooms_per_minute} a minute",
    "Wrong codes": f"| {DEFAULT.wrong_codes_per_minute} a minute",
    "Rooms stored": f"| {DEFAULT.max_rooms:,} |",
    "Rooms in one": f"| {DEFAULT.max_live_rooms:,} |",
    "A request's line": f"| {protocol.LARGEST_HEAD // KB} KB, within {protocol.HEAD_WITHIN_S} s",
    "Pipelined": f"| {protocol.MOST_PIPELINED} |",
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
