"""The connections to a room."""

from collections.abc import Iterator, Sequence
from itertools import chain

from app.game.refusal import Refused

ANONYMOUS = "anonymous "
MOST_SUBSCRIBERS = 12


class Viewer:
    """One connection, as the room sees it."""

    __slots__ = ("key", "link", "links", "own_token", "token")

    def __init__(self, token: str | None = None, links: Sequence[str] = ()) -> None:
        # The room only ever sees the hashes of these two.
        self.own_token, self.links = token, links
        self.link: str | None = None  # This is the first of their private links that holds.
        self.token = token  # While it does, this is its maker's.
        # The room knows a connection by its token, or by a made-up key if it has none.
        self.key = ""


def is_anonymous(key: str) -> bool:
    """Says whether this key lasts only as long as its connection."""
    return key.startswith(ANONYMOUS)


class Audience:
    def __init__(self) -> None:
        # These are sent the whole list of people. The value says whether it is a shared screen.
        self.subscribers: dict[Viewer, bool] = {}
        self.linked: dict[Viewer, None] = {}  # These came in by a private link.
        self.version = 0  # Any arrival, departure or subscription raises this.
        self._by_key: dict[str, list[Viewer]] = {}

    def __iter__(self) -> Iterator[Viewer]:
        return chain.from_iterable(self._by_key.values())

    def __contains__(self, key: object) -> bool:
        return key in self._by_key

    def __len__(self) -> int:
        return len(self._by_key)

    @property
    def keys(self) -> list[str]:
        return list(self._by_key)

    @property
    def screens(self) -> set[str]:
        return {viewer.key for viewer, is_screen in self.subscribers.items() if is_screen}

    def count(self, key: str | None) -> int:
        return len(self._by_key.get(key or "", ()))

    def add(self, viewer: Viewer) -> None:
        self.version += 1
        viewer.key = viewer.token or f"{ANONYMOUS}{self.version}"
        self._by_key.setdefault(viewer.key, []).append(viewer)
        if viewer.link:
            self.linked[viewer] = None

    def go_by_own_token(self, viewer: Viewer) -> None:
        self._unlist(viewer)
        viewer.token, viewer.link = viewer.own_token, None
        self.add(viewer)

    def subscribe(self, viewer: Viewer, *, screen: bool, is_host: bool) -> None:
        """The list is large, so only a few can have it. The host always can."""
        if len(self.subscribers) >= MOST_SUBSCRIBERS and not (
            is_host or viewer in self.subscribers
        ):
            raise Refused("rate_limited")
        self.subscribers[viewer] = screen
        self.version += 1

    def unsubscribe(self, viewer: Viewer) -> None:
        self.version += 1
        self.subscribers.pop(viewer, None)

    def remove(self, viewer: Viewer) -> None:
        self.unsubscribe(viewer)
        self._unlist(viewer)

    def _unlist(self, viewer: Viewer) -> None:
        self.linked.pop(viewer, None)
        if others := [other for other in self._by_key.get(viewer.key, ()) if other is not viewer]:
            self._by_key[viewer.key] = others
        else:
            self._by_key.pop(viewer.key, None)
