"""Packets as they are on the wire.

The first digit is Engine.IO's type. In a message, which is type 4, the second is Socket.IO's. So
`427["pass",{}]` is a message that holds an event, and asks for acknowledgement number 7.
"""

import re

import orjson
import socketio

from app.game.refusal import Refused

LARGEST_MESSAGE = 16 * 1024
# No command has more than three brackets, and what has few cannot nest deeply.
MOST_BRACKETS = 64

GOODBYE, PING, PONG, MESSAGE, NOOP = "1", "2", "3", "4", "6"
CONNECT, DISCONNECT = "40", "41"
PROBE, PROBE_ANSWER, UPGRADE = "2probe", "3probe", "5"

# This matches a goodbye, a pong or a Socket.IO packet. The rest means nothing here, and Engine.IO
# would raise on it, parse it to any depth, or lose the packets beside it.
is_useful = re.compile(r"[13]\Z|4[0-6]").match
# An event may begin with a count of binary attachments, a namespace and an acknowledgement's id.
_EVENT_HEAD = re.compile(r"4[25](?:\d{1,3}-)?(?:/,)?(\d{1,18})?", re.ASCII)


def decode_event(packet: str) -> tuple[str, str | None]:
    """Returns the event's JSON, still unparsed, and the id of its acknowledgement."""
    head = _EVENT_HEAD.match(packet)
    return (packet[head.end() :], head[1]) if head else ("", None)


def encode_event(event: str, data: object) -> bytes:
    return b"42" + orjson.dumps((event, data))


def encode_ack(ack: str, answer: object) -> bytes:
    return b"43%b[%b]" % (ack.encode(), orjson.dumps(answer))


def shallow(text: str) -> str:
    """Refuses JSON that might nest deeply, without parsing it."""
    if len(text) > MOST_BRACKETS and text.count("[") + text.count("{") > MOST_BRACKETS:
        raise Refused("bad_request")
    return text


class ConnectPacket(socketio.packet.Packet):  # type: ignore[misc]
    """Socket.IO's packet class, which here decodes only connects and disconnects.

    The library would leave a malformed connect unanswered. This gives it a token that is no
    string, so that it is refused like any other bad token.
    """

    uses_binary_events = False
    data: object

    def decode(self, text: str) -> int:
        try:
            return int(super().decode(shallow(text)))
        except (ValueError, Refused):
            self.packet_type, self.data = int(text[0]), {"token": False}
            return 0
