"""Messages as they are on the wire."""

import json
import re
from typing import Any, NamedTuple

import orjson
from pydantic import ValidationError
from socketio import packet

from app.game.refusal import Refused
from app.room.commands import BY_EVENT, Command

LARGEST_MESSAGE = 16 * 1024
# No command has more than three brackets, and what has few cannot nest deeply.
MOST_BRACKETS = 64
ANY_EVENT = "command"

# An event: its count of binary attachments, its namespace and the id of its acknowledgement.
_EVENT = re.compile(r"[25](?:\d{1,3}-)?(?:/,)?(\d{1,18})?", re.ASCII)


class Incoming(NamedTuple):
    text: str
    ack: str | None


class Packet(packet.Packet):  # type: ignore[misc]
    """Hands all that a client sends, unparsed, to one handler, which acknowledges it itself.

    The library would leave an unknown event or a wrong number of arguments unanswered, parse before
    any limit, and hold up a connection's next event while an acknowledgement waits for a write.
    """

    uses_binary_events = False
    data: object

    def decode(self, text: str) -> int:
        if text[:1] in ("0", "1"):
            try:
                return int(super().decode(_shallow(text)))
            except (ValueError, Refused):
                self.packet_type, self.data = int(text[0]), {"token": False}
                return 0
        event = _EVENT.match(text)
        incoming = Incoming(text[event.end() :], event[1]) if event else Incoming("", None)
        self.packet_type, self.data = packet.EVENT, (ANY_EVENT, incoming)
        return 0


def parse(text: str) -> tuple[str, Command]:
    match _loads(_shallow(text)):
        case [str(event), dict(fields)] if event in BY_EVENT:
            pass
        case [str(event)] | [str(event), None] if event in BY_EVENT:
            fields = {}
        case _:
            raise Refused("bad_request")
    try:
        return event, BY_EVENT[event].model_validate(fields)
    except ValidationError:
        raise Refused("bad_request") from None


def event_text(event: str, data: object) -> str:
    return f"2{orjson.dumps((event, data)).decode()}"


def ack_text(ack: str, refusal: str | None) -> str:
    return f'3{ack}[{{"ok":false,"error":"{refusal}"}}]' if refusal else f'3{ack}[{{"ok":true}}]'


def _shallow(text: str) -> str:
    if len(text) > MOST_BRACKETS and text.count("[") + text.count("{") > MOST_BRACKETS:
        raise Refused("bad_request")
    return text


def _loads(text: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        # orjson rejects broken Unicode, NaN and 1e999 outright, yet each has its own answer.
        try:
            return json.loads(text)
        except ValueError:
            raise Refused("bad_request") from None
