"""The connections to a room, and the messages that wait to go out to them."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from app.game.refusal import Refused
from app.room.protocol.commands import Subscribe

ANONYMOUS = "anonymous "
MOST_SUBSCRIBERS = 12


class Viewer:
    """One connection, as the room sees it."""

    def __init__(self, token: str | None = None, links: Sequence[str] = ()) -> None:
        # The room only ever sees the hashes of these two.
        self.own_token, self.links = token, links
        self.link: str | None = None  # This is the first of their private links that holds.
        self.token = token  # While it does, this is its maker's.
        # The room knows a connection by its token, or by a made-up key if it has none.
        self.key = ""

    @property
    def polls(self) -> bool:
        return False


class Send(NamedTuple):
    to: Sequence[Viewer]
    event: str
    data: Mapping[str, object]


def is_anonymous(key: str) -> bool:
    """Says whether this key lasts only as long as its connection."""
    return key.startswith(ANONYMOUS)


class Audience(dict[str, list[Viewer]]):
    """Gives the connections of each key that has any."""

    def __init__(self) -> None:
        self.subscribers: dict[Viewer, Subscribe] = {}  # These are sent the list of people.
        self.linked: dict[Viewer, None] = {}  # These came in by a private link.
        self.changed: dict[str, None] = {}  # These came, went or subscribed since the last commit.
        self.untold: dict[Viewer, None] = {}  # These have come since the last announcement.
        self.outbox: list[Send] = []
        self._arrivals = count(1)

    @property
    def screens(self) -> set[str]:
        return {viewer.key for viewer, wish in self.subscribers.items() if wish.screen}

    def add(self, viewer: Viewer, link: str | None, token: str | None) -> None:
        viewer.link, viewer.token = link, token
        viewer.key = token or f"{ANONYMOUS}{next(self._arrivals)}"
        self.untold[viewer] = None
        self.changed[viewer.key] = None
        self.setdefault(viewer.key, []).append(viewer)
        if viewer.link:
            self.linked[viewer] = None

    def send(self, to: Sequence[Viewer], event: str, data: Mapping[str, object]) -> None:
        if to:
            self.outbox.append(Send(to, event, data))

    def subscribe(self, viewer: Viewer, wish: Subscribe, *, is_host: bool) -> None:
        """Each list is made to order, so only a few can have one. The host always can."""
        is_full = len(self.subscribers) >= MOST_SUBSCRIBERS
        if is_full and not (is_host or viewer in self.subscribers):
            raise Refused("rate_limited")
        self.subscribers[viewer] = wish
        self.changed[viewer.key] = None

    def unsubscribe(self, viewer: Viewer) -> None:
        self.subscribers.pop(viewer, None)
        self.changed[viewer.key] = None

    def remove(self, viewer: Viewer) -> None:
        self.changed[viewer.key] = None
        self.linked.pop(viewer, None)
        self.untold.pop(viewer, None)
        self[viewer.key] = [other for other in self.get(viewer.key, ()) if other is not viewer]
        if not self[viewer.key]:
            del self[viewer.key]
