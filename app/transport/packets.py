"""How python-socketio reads and writes packets here, by its `json` and `serializer` options."""

import json

import orjson
from socketio import packet

LARGEST_MESSAGE = 16 * 1024
# No command has more than three brackets, and what has few cannot nest deeply.
MOST_BRACKETS = 64
# The library would take an event with one of these names for a call to that handler.
_RESERVED = ("connect", "disconnect", "*")


class Json:
    @staticmethod
    def dumps(data: object, **_: object) -> str:
        return orjson.dumps(data).decode()

    @staticmethod
    def loads(text: str) -> object:
        """orjson would reject NaN and broken Unicode outright, yet each has its own answer."""
        if text.count("[") + text.count("{") > MOST_BRACKETS:
            raise ValueError("This might nest too deeply.")
        return json.loads(text)


class Packet(packet.Packet):  # type: ignore[misc]
    """Makes sure that whatever a client asks reaches a handler, and so is answered."""

    uses_binary_events = False  # Otherwise every message would be searched for bytes.
    data: object
    packet_type: int

    def decode(self, text: str) -> int:
        try:
            super().decode(text)
        except ValueError:
            self.data = {"token": False}  # This is refused as a connect, and as an event.
        if self.packet_type in (packet.EVENT, packet.BINARY_EVENT):
            self.packet_type = packet.EVENT
            match self.data:
                case [str(name), *_] if name not in _RESERVED:
                    pass
                case _:
                    self.data = [""]
        return 0  # No attachments are waited for.
