"""Cards going round the ring."""

from math import inf

from app.game.cards import HAND, four_of
from app.game.refusal import Refused
from app.game.settings import Settings

AWAY_PACE_MS = 1000
LONG_PILE = 3
# Passing only the newest card would let one absent player sit on a rank for good.
NEWEST_TIMES = 2
MISSES_OF_A_PHONE_PUT_DOWN = 2


class Hand:
    """One player's four slots, and the pile that waits for them."""

    def __init__(self, player: str, cards: list[str], helped: bool, now: float) -> None:
        self.player = player
        self.slots: list[str | None] = list(cards)
        self.held = cards  # These are the cards of `slots`, oldest first.
        self.pile: list[str] = []
        self.stock = 0  # The dealer began with this many in their pile, through no fault of theirs.
        self.helped = helped
        self.away_since = inf
        self.passes = 0
        self.passed_for = 0  # This counts how many times running a card was passed for them.
        self.misses = 0  # This counts those of them for which they were here, and did not tap.
        self.full_since = now
        self.due = inf  # A card is passed for them at this time.

    @property
    def full(self) -> bool:
        return len(self.held) == HAND


class Ring:
    def __init__(self, hands: list[Hand], settings: Settings) -> None:
        self.hands = hands
        self.changed = {hand.player: hand for hand in hands}  # Their owners have yet to see these.
        self.moved = False  # The counts have changed since the table last saw them.
        self.put_down: set[str] = set()  # These seem not to be looking at their phones.
        self._pace_ms = settings.pace_s * 1000 if settings.race_mode.hurries_the_slow else inf
        self._together = settings.passing == "together"
        self._paced = True
        # Hands that pointed at each other would be left to the garbage collector, which stops play.
        self._left_of = dict(zip(hands, hands[1:] + hands[:1], strict=True))
        for hand in hands:
            self._set_due(hand)

    @property
    def wake_at(self) -> float:
        return min([hand.due for hand in self.hands])

    def pass_card(self, hand: Hand, card: str, now: float) -> None:
        if card not in hand.held:
            raise Refused("not_your_card")
        if not hand.full:
            raise Refused("hand_not_full")
        hand.passed_for = 0
        self._give(hand, card, now)

    def hand_on(self, hand: Hand, now: float) -> None:
        """Sends the oldest card of the pile straight to the left, so a four stays."""
        if not hand.pile:
            raise Refused("cannot_pass")
        self._send_left(hand, hand.pile.pop(0), now)

    def take_changed(self) -> dict[str, Hand]:
        changed, self.changed = self.changed, {}
        return changed

    def take_moved(self) -> bool:
        moved, self.moved = self.moved, False
        return moved

    def pass_for_the_slow(self, now: float) -> None:
        for hand in self.hands:
            if hand.due <= now:
                had_a_four = four_of(hand.slots)
                hand.passed_for += 1
                hand.misses += hand.away_since == inf
                self._give(hand, hand.held[-1 if hand.passed_for <= NEWEST_TIMES else 0], now)
                # Someone with a four may be biding their time, or reaching for a spoon.
                is_idle = hand.misses >= MISSES_OF_A_PHONE_PUT_DOWN
                if is_idle and not (had_a_four or four_of(hand.slots)):
                    self.put_down.add(hand.player)

    def set_away(self, hand: Hand, since: float) -> None:
        hand.away_since = since
        self._set_due(hand)

    def note_tap(self, hand: Hand) -> None:
        hand.misses = 0
        self.put_down.discard(hand.player)

    def stop_pacing(self) -> None:
        self._paced = False
        for hand in self.hands:
            hand.due = inf

    def let_flow(self, now: float) -> None:
        self._together = False
        for hand in self.hands:
            self._pick_up(hand, now)

    def _give(self, hand: Hand, card: str, now: float) -> None:
        hand.held.remove(card)
        hand.slots[hand.slots.index(card)] = None
        hand.due = inf
        self.changed[hand.player] = hand
        self._send_left(hand, card, now)

    def _send_left(self, hand: Hand, card: str, now: float) -> None:
        left = self._left_of[hand]
        hand.passes += 1
        left.pile.append(card)
        self.moved = True
        if not self._together:
            self._pick_up(hand, now)
            self._pick_up(left, now)
        elif not any(other.full for other in self.hands):
            for other in self.hands:
                self._pick_up(other, now)
        self._set_due(left)

    def _pick_up(self, hand: Hand, now: float) -> None:
        if hand.pile and not hand.full:
            card = hand.pile.pop(0)
            hand.slots[hand.slots.index(None)] = card
            hand.held.append(card)
            hand.full_since = now
            self.changed[hand.player] = hand
            self.moved = True
            self._set_due(hand)

    def _set_due(self, hand: Hand) -> None:
        if not (self._paced and hand.full):
            return
        limit = self._pace_ms
        if len(hand.pile) - hand.stock >= LONG_PILE:
            limit /= 2
        if four_of(hand.slots):
            if limit == inf:  # At a real table, its holder puts the phone down to take a spoon.
                hand.due = inf
                return
            limit *= 3
        helped = 2 if hand.helped else 1
        # Their second runs from when they went, or a reload would cost a card.
        if_away = max(hand.full_since, hand.away_since) + AWAY_PACE_MS * helped
        hand.due = min(hand.full_since + limit * helped, if_away)
