"""The connections to a room."""

from collections.abc import Iterator
from math import inf


class Viewer:
    """One connection, as the room sees it."""

    __slots__ = ("followed", "inside", "reacted_at", "token", "told")

    def __init__(self, token: str | None = None) -> None:
        self.token = token  # Its hash.
        self.inside = False  # As of the last `state`.
        self.told: object = None  # Its own part of the last `state`.
        self.followed: object = None  # The deal, and the seat, whose cards it has been shown.
        self.reacted_at = -inf

    @property
    def watches_unnamed(self) -> bool:
        """A lock puts nobody out, and the door remembers only those with tokens."""
        return self.inside and not self.token


class Audience:
    def __init__(self) -> None:
        self._by_token: dict[str | None, list[Viewer]] = {}

    def __iter__(self) -> Iterator[Viewer]:
        for viewers in self._by_token.values():
            yield from viewers

    def __contains__(self, token: object) -> bool:
        return token in self._by_token

    def __bool__(self) -> bool:
        return bool(self._by_token)

    def of(self, token: str | None) -> list[Viewer]:
        return self._by_token.get(token, [])

    def add(self, viewer: Viewer) -> None:
        # Lists are replaced, never changed: a message on its way out may be holding one.
        self._by_token[viewer.token] = [*self.of(viewer.token), viewer]

    def remove(self, viewer: Viewer) -> None:
        if others := [other for other in self.of(viewer.token) if other is not viewer]:
            self._by_token[viewer.token] = others
        else:
            self._by_token.pop(viewer.token, None)
