"""Emoji between rounds, and how many of them a table has to put up with."""

from math import inf

from app.game.refusal import Refused
from app.room.people.audience import Viewer
from app.room.people.person import Person
from app.room.protocol.terms import Emoji
from app.room.views.broadcaster import Broadcaster

EVERY_MS = 400
FROM_A_CROWD_PER_S = 20


class Reactions:
    def __init__(self, broadcaster: Broadcaster) -> None:
        self._broadcaster = broadcaster
        self._sent_at: dict[Viewer, float] = {}
        self._crowd_busy_until = -inf

    def send(self, viewer: Viewer, person: Person | None, emoji: Emoji, now: float) -> None:
        if self._broadcaster.shows_a_round_to(viewer):
            raise Refused("wrong_phase")  # The round is over, but its result is still being stored.
        if now < self._sent_at.get(viewer, -inf) + EVERY_MS:
            raise Refused("rate_limited")
        if not person or self._broadcaster.is_one_crowd:
            self._use_the_crowds_share(now)
        self._sent_at[viewer] = now
        self._broadcaster.react(
            viewer, {"player": person.id if person else None, "reaction": emoji}
        )

    def forget(self, viewer: Viewer) -> None:
        self._sent_at.pop(viewer, None)

    def _use_the_crowds_share(self, now: float) -> None:
        """Watchers, and a party that is all in one place, share a limit that spares the phones."""
        if self._crowd_busy_until > now + 1000:
            raise Refused("rate_limited")
        self._crowd_busy_until = max(self._crowd_busy_until, now) + 1000 / FROM_A_CROWD_PER_S
