"""Relays one round to those who see it: signals, hands and counts. None of it is ever stored."""

from collections.abc import Mapping
from math import ceil

from app.game.cards import four_of
from app.game.round import FREEZE_MS, Round
from app.room.people.audience import Audience, Viewer
from app.room.protocol import messages
from app.room.timing import Agenda

# The interface promises the counts within 200 ms, and this leaves room for a busy loop.
COUNTS_WITHIN_MS = 175
# At a busy table a pass waits for those that follow it. After a lull this much longer than
# that wait, it is shown at once.
LULL_MS = 225
# Each message costs a phone that polls a whole request, so in a hall it gets the counts less often.
HALL, POLLED_IN_A_HALL_MS = 200, 1000


class Feed:
    def __init__(
        self, live: Round, audience: Audience, counts: "Agenda[tuple[Feed, int]]", now: float
    ) -> None:
        self._live, self._audience, self._counts = live, audience, counts
        self._viewers: dict[Viewer, str | None] = {}
        self._owners: dict[str | None, list[Viewer]] = {}
        # These two go by how long a viewer may be kept waiting for the counts.
        self._waiting: dict[int, list[Viewer]] = {}
        self._sent_at = dict.fromkeys((COUNTS_WITHIN_MS, POLLED_IN_A_HALL_MS), now)
        live.take_changes()  # Everyone is about to be shown the round as it stands.

    def show_to(self, viewers: Mapping[Viewer, str | None], people: int, now: float) -> None:
        """Sets who sees the round, as which player, and catches up those to whom it is new."""
        newcomers = [v for v, you in viewers.items() if self._viewers.get(v, "") != you]
        self._viewers, self._owners, self._waiting = dict(viewers), {}, {}
        for viewer, you in viewers.items():
            within_ms = POLLED_IN_A_HALL_MS if people > HALL and viewer.polls else COUNTS_WITHIN_MS
            self._waiting.setdefault(within_ms, []).append(viewer)
            self._owners.setdefault(you, []).append(viewer)
        for viewer in newcomers:
            if (you := viewers[viewer]) and you in self._live.hands:
                self._audience.send([viewer], "hand", _hand(self._live, you, now))
        self._audience.send(newcomers, "table", _counts(self._live))

    def relay(self, now: float) -> None:
        gestures, hands, cards_moved, frozen = self._live.take_changes()
        for kind, player in gestures:
            gesture = messages.Gesture(deal=self._live.deal, player=player)
            self._audience.send(list(self._viewers), kind, gesture)
        for player in frozen:
            freeze = messages.Freeze(deal=self._live.deal, player=player, ms=FREEZE_MS)
            self._audience.send(list(self._viewers), "freeze", freeze)
        for player in hands:
            self.send_hand(player, now)
        for within_ms in self._waiting if cards_moved else ():
            is_lull = now >= self._sent_at[within_ms] + within_ms + LULL_MS
            if is_lull and (self, within_ms) not in self._counts.due:
                self.send_counts(within_ms, now)
            else:
                self._counts.want((self, within_ms), now + within_ms)

    def send_counts(self, within_ms: int, now: float) -> None:
        self._audience.send(self._waiting.get(within_ms, ()), "table", _counts(self._live))
        self._sent_at[within_ms] = now

    def send_hand(self, player: str, now: float) -> None:
        if (owners := self._owners.get(player)) and player in self._live.hands:
            self._audience.send(owners, "hand", _hand(self._live, player, now))


def _hand(live: Round, player: str, now: float) -> messages.Hand:
    can_pass, can_pass_signalled = live.can_pass(player)
    cards = live.hands[player].slots.copy()
    return {
        "deal": live.deal,
        "cards": cards,
        "four": four_of(cards) is not None,
        "passed_for": live.hands[player].passed_for > 0,
        "frozen_ms": ceil(live.frozen_ms(player, now)),
        "can_pass": can_pass,
        "can_pass_signalled": can_pass_signalled,
    }


def _counts(live: Round) -> messages.Table:
    hands = live.ring.hands
    return {
        "deal": live.deal,
        "held": [len(hand.held) for hand in hands],
        "piles": [len(hand.pile) for hand in hands],
        "passes": [hand.passes for hand in hands],
    }
