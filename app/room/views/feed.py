"""Relays one round to those who see it: signals, hands and counts. None of it is ever stored."""

from collections.abc import Mapping, Sequence
from math import ceil, inf

from app.game.cards import four_of
from app.game.round import FREEZE_MS, Round
from app.room.agenda import Agenda
from app.room.effects import Outbox
from app.room.people.audience import Viewer
from app.room.protocol import messages

# The interface promises the counts within 200 ms, and this leaves room for a busy loop.
COUNTS_WITHIN_MS = 175
# At a busy table a pass waits for those that follow it. After a lull this much longer than
# that wait, it is shown at once.
LULL_MS = 225
# Each message costs a phone that polls a whole request, so in a hall it gets the counts less often.
HALL, POLLED_IN_A_HALL_MS = 200, 1000


class Counts:
    """Sends some viewers the sizes of the hands and piles, soon after a card moves."""

    def __init__(
        self, live: Round, outbox: Outbox, due: "Agenda[Counts]", within_ms: float, now: float
    ) -> None:
        self.viewers: Sequence[Viewer] = ()
        self._live = live
        self._outbox = outbox
        self._due = due
        self._within_ms = within_ms
        self._sent_at = now

    def note_move(self, now: float) -> None:
        if self.viewers and self._due[self] == inf:
            if now >= self._sent_at + self._within_ms + LULL_MS:
                self.send(now)
            else:
                self._due[self] = now + self._within_ms

    def send(self, now: float) -> None:
        self._outbox.send(self.viewers, "table", _counts(self._live))
        self._sent_at = now

    def end(self) -> None:
        self._due[self] = inf


class Feed:
    def __init__(self, live: Round, outbox: Outbox, due: Agenda[Counts], now: float) -> None:
        self._live = live
        self._outbox = outbox
        self._viewers: dict[Viewer, str | None] = {}
        self._everyone: Sequence[Viewer] = ()
        self._owners: dict[str | None, list[Viewer]] = {}
        self._prompt = Counts(live, outbox, due, COUNTS_WITHIN_MS, now)
        self._spared = Counts(live, outbox, due, POLLED_IN_A_HALL_MS, now)
        live.take_changes()  # Everyone is about to be shown the round as it stands.

    def show_to(self, viewers: Mapping[Viewer, str | None], people: int, now: float) -> None:
        """Sets who sees the round, as which player, and catches up those to whom it is new."""
        newcomers = [v for v, you in viewers.items() if self._viewers.get(v, "") != you]
        self._viewers, self._everyone, self._owners = dict(viewers), list(viewers), {}
        self._spared.viewers = [it for it in viewers if people > HALL and it.polls]
        self._prompt.viewers = [it for it in viewers if not (people > HALL and it.polls)]
        for viewer, you in viewers.items():
            self._owners.setdefault(you, []).append(viewer)
        for viewer in newcomers:
            if (you := viewers[viewer]) and you in self._live.hands:
                self._outbox.send([viewer], "hand", _hand(self._live, you, now))
        if newcomers:
            self._outbox.send(newcomers, "table", _counts(self._live))

    def end(self) -> None:
        self._prompt.end()
        self._spared.end()

    def relay(self, now: float) -> None:
        gestures, hands, cards_moved, frozen = self._live.take_changes()
        for kind, player in gestures:
            gesture: messages.Gesture = {"deal": self._live.deal, "player": player}
            self._outbox.send(self._everyone, kind, gesture)
        for player in frozen:
            freeze: messages.Freeze = {"deal": self._live.deal, "player": player, "ms": FREEZE_MS}
            self._outbox.send(self._everyone, "freeze", freeze)
        for player in hands:
            self.send_hand(player, now)
        if cards_moved:
            self._prompt.note_move(now)
            self._spared.note_move(now)

    def send_hand(self, player: str, now: float) -> None:
        if (owners := self._owners.get(player)) and player in self._live.hands:
            self._outbox.send(owners, "hand", _hand(self._live, player, now))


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
