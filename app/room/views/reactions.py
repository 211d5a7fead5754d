"""Emoji between rounds, and how many of them a table has to put up with."""

from math import inf

from app.game.refusal import Refused
from app.room.people.audience import Viewer
from app.room.people.person import Person
from app.room.protocol.messages import Reaction
from app.room.protocol.terms import Emoji
from app.room.views.broadcaster import Broadcaster

EVERY_MS = 400
FROM_A_CROWD_PER_S = 20
TO_SCREENS_PER_S = 12


class Share:
    """Lets so many through in a second."""

    def __init__(self, per_s: int) -> None:
        self._each_ms = 1000 / per_s
        self._busy_until = -inf

    def take(self, now: float) -> bool:
        if self._busy_until > now + 1000:
            return False
        self._busy_until = max(self._busy_until, now) + self._each_ms
        return True


class Reactions:
    def __init__(self, broadcaster: Broadcaster) -> None:
        self._broadcaster = broadcaster
        self._sent_at: dict[Viewer, float] = {}
        self._crowds = Share(FROM_A_CROWD_PER_S)
        self._screens = Share(TO_SCREENS_PER_S)

    def send(self, viewer: Viewer, person: Person | None, emoji: Emoji, now: float) -> None:
        if self._broadcaster.shows_a_round_to(viewer):
            raise Refused("wrong_phase")  # The round is over, but its result is still being stored.
        if now < self._sent_at.get(viewer, -inf) + EVERY_MS:
            raise Refused("rate_limited")
        # Watchers, and a party that is all in one place, share a limit that spares the phones.
        if (not person or self._broadcaster.is_one_crowd) and not self._crowds.take(now):
            raise Refused("rate_limited")
        self._sent_at[viewer] = now
        reaction = Reaction(player=person.id if person else None, reaction=emoji)
        self._broadcaster.react(viewer, reaction, to_screens=self._screens.take(now))

    def forget(self, viewer: Viewer) -> None:
        self._sent_at.pop(viewer, None)
