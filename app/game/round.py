"""One round, from the deal to its loser."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import inf
from random import Random
from typing import Literal, NamedTuple, Protocol

from app.game import cards
from app.game.bots import Bot, Level
from app.game.passing import Hand, Ring
from app.game.race import Race
from app.game.race_modes import RaceMove
from app.game.refusal import Refused
from app.game.result import Entry, Fooled, Reason
from app.game.settings import Settings

FREEZE_MS = 2000
FEINT_EVERY_MS = 3000
FEINT_FOOLS_FOR_MS = 2000
MOST_FOOLED_KEPT = 200  # A round has no time limit, and its result must stay small.

Passable = Literal["card", "pile"] | None


class Entrant(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def helped(self) -> bool: ...
    @property
    def level(self) -> Level | None: ...


class Gesture(NamedTuple):
    kind: Literal["signal", "feint"]
    player: str


class Changes(NamedTuple):
    """What has happened in a round since it was last asked."""

    gestures: list[Gesture]
    hands: dict[str, Hand]
    cards_moved: bool
    frozen: Sequence[str]


class Verdict(NamedTuple):
    loser: str
    reason: Reason


class Round:
    def __init__(
        self,
        deal: str,
        entrants: Sequence[Entrant],
        dealer: int,
        settings: Settings,
        allowance_ms: float,
        rng: Random,
        now: float,
        head_starts: Mapping[str, int] = {},
        joker_for: str | None = None,
        prized_rank: str | None = None,
    ) -> None:
        self.deal = deal
        self.ranks = settings.ranks(len(entrants))
        self.joker_for = joker_for
        seats = {entrant.id: seat for seat, entrant in enumerate(entrants)}
        dealt, undealt = cards.deal(self.ranks, len(entrants), rng, seats.get(joker_for or ""))
        self.hands = {
            entrant.id: Hand(entrant.id, held, entrant.helped, now)
            for entrant, held in zip(entrants, dealt, strict=True)
        }
        dealers = self.hands[entrants[dealer].id]
        dealers.pile, dealers.stock = list(undealt), len(undealt)
        self.ring = Ring(list(self.hands.values()), settings)
        self.race: Race | None = None
        self.first: str | None = None  # This player signalled first, or showed their four.
        self.four: str | None = None
        self.verdict: Verdict | None = None
        self.gestures: list[Gesture] = []  # The table has yet to see these.
        self.changed: dict[str, Hand] = {}  # The owners of these hands have yet to see them.
        self.fooled: list[Fooled] = []
        self._frozen: tuple[str, ...] = ()  # The table has yet to see that these grabbed too soon.
        self._head_starts = head_starts
        self._settings = settings
        self._allowance = allowance_ms
        self._away: set[str] = set()
        self._passed: set[str] = set()  # These have passed a card by their own hand.
        self._acted_at = dict.fromkeys(self.hands, now)
        self._thaws_at: dict[str, float] = {}
        self._feinted_at: dict[str, float] = {}  # These are by whose doing it was.
        self._may_feint_at: dict[str, float] = {}
        self._false_grabs: Counter[str] = Counter()
        self._keeping_four: set[str] = set()
        lap = len(entrants) + len(undealt) + cards.HAND
        self._bots = {
            e.id: Bot(e.level, lap, settings.pace_s, rng, prized_rank) for e in entrants if e.level
        }
        self._show_hands(now)

    @property
    def signalled(self) -> list[str]:
        return list(self.race.counts) if self.race else []

    @property
    def four_is_shown(self) -> bool:
        return self.first is not None and self.race is None

    @property
    def wake_at(self) -> float:
        due = self.race.ends_at(self._away) if self.race else self.ring.wake_at
        for bot in self._bots.values():
            due = min(due, bot.pass_at, bot.grab_at)
        return due

    def frozen_ms(self, player: str, now: float) -> float:
        return max(0.0, self._thaws_at.get(player, now) - now)

    def can_pass(self, player: str) -> tuple[Passable, Passable]:
        """Says what a tap on a card passes now, and once they have signalled."""
        hand = self.hands[player]
        if not hand.full or self.four_is_shown:
            return None, None
        signalled = self._has_signalled(player)
        keeps = player in self._keeping_four if signalled else cards.four_of(hand.slots)
        afterwards: Passable = None
        if self._settings.passes_after_signal:
            afterwards = "pile" if keeps else "card"
        return afterwards if signalled else "card", afterwards

    def take_changes(self) -> Changes:
        changes = Changes(self.gestures, self.changed, self.ring.take_moved(), self._frozen)
        self.gestures, self.changed, self._frozen = [], {}, ()
        return changes

    def entries(self) -> tuple[Entry, ...]:
        counts, reactions = (self.race.counts, self.race.reactions) if self.race else ({}, {})
        arrivals = {player: place for place, player in enumerate(counts)}
        return tuple(
            Entry(
                player,
                counts.get(player),
                arrivals.get(player),
                hand.helped,
                self._false_grabs[player],
                reactions.get(player),
                self._head_starts.get(player, 0),
                took_part=player in self._passed and player not in self._away,
            )
            for player, hand in self.hands.items()
        )

    def set_away(self, player: str, away: bool, now: float) -> None:
        (self._away.add if away else self._away.discard)(player)
        self.ring.set_away(self.hands[player], now if away else inf)

    def credit_stall(self, ms: float) -> None:
        """Phones count down a freeze and a feint's recharge, and go on while our clock stands."""
        for ends_at in (self._thaws_at, self._may_feint_at):
            for player in ends_at:
                ends_at[player] -= ms

    def pass_card(self, player: str, card: str | None, now: float) -> None:
        hand = self.hands[player]
        if self.four_is_shown:
            raise Refused("wrong_phase")
        if self._has_signalled(player) and not self._settings.passes_after_signal:
            raise Refused("cannot_pass")
        if (card is None) != (player in self._keeping_four):
            raise Refused("cannot_pass")
        if card is None:
            self.ring.hand_on(hand, now)
        else:
            self.ring.pass_card(hand, card, now)
        self._acted_at[player] = now
        self._passed.add(player)
        self._show_hands(now)

    def grab(self, player: str, reaction_ms: object, now: float) -> None:
        self._require("grab")
        if self._has_signalled(player):
            raise Refused("already_grabbed")
        self._acted_at[player] = now
        if self.frozen_ms(player, now):
            self._freeze(player, now)
            raise Refused("frozen")
        four = cards.four_of(self.hands[player].slots)
        if self.race:
            self.race.grab(player, reaction_ms, now)
        elif four:
            self._begin_race(player, four, now)
        else:
            self._punish(player, now)
            return
        if four:
            self._keeping_four.add(player)
        self.gestures.append(Gesture("signal", player))

    def feint(self, player: str, now: float) -> None:
        self._require("feint")
        if now < self._may_feint_at.get(player, now):
            raise Refused("rate_limited")
        self._may_feint_at[player] = now + FEINT_EVERY_MS
        self._acted_at[player] = now
        self._show_feint(player, player, now)

    def haunt(self, ghost: str, player: str, now: float) -> None:
        """Someone who is out makes this pig feint."""
        self._require("feint")
        if player not in self.hands:
            raise Refused("bad_request")
        if ghost in self._feinted_at:
            raise Refused("rate_limited")
        self._show_feint(ghost, player, now)

    def show_four(self, player: str) -> None:
        self._require("show_four")
        if self.first:
            raise Refused("wrong_phase")
        four = cards.four_of(self.hands[player].slots)
        if not four:
            raise Refused("no_four")
        self.first, self.four = player, four
        self.ring.stop_pacing()

    def advance(self, now: float) -> None:
        """Does what is due: the bots' moves, passes for the slow, the verdict."""
        for player, bot in self._bots.items():
            if not self.verdict:
                self._move(player, bot, now)
        if self.verdict:
            return
        if not self.race:
            self.ring.pass_for_the_slow(now)
            self._show_hands(now)
        elif self.race.ends_at(self._away) <= now:
            loser = self.race.loser(self._acted_at, self._away)
            self.verdict = Verdict(loser, "slowest" if loser in self.race.counts else "no_grab")

    def _move(self, player: str, bot: Bot, now: float) -> None:
        hand = self.hands[player]
        if bot.grab_at <= now:
            reaction_ms = bot.grab(now)
            if not self._has_signalled(player):
                self.grab(player, reaction_ms, now)
                if self.race and bot.lucky:
                    self.race.call_it_luck(player)
            if player in self._keeping_four:
                bot.plan_pass(now)
        elif bot.pass_at <= now:
            bot.pass_at = inf
            # Like a person, a bot may try what the rules do not allow just then.
            with suppress(Refused):
                if player in self._keeping_four:
                    bot.plan_pass(now)
                    self.pass_card(player, None, now)
                elif hand.full and not cards.four_of(hand.slots):
                    self.pass_card(player, bot.choose(hand.held), now)
                    if not self.race and bot.feints():
                        self.feint(player, now)

    def _begin_race(self, player: str, four: str, now: float) -> None:
        helped = {hand.player for hand in self.ring.hands if hand.helped}
        self.race = Race(
            list(self.hands),
            player,
            helped,
            self._allowance,
            now,
            self._head_starts,
            catch_up=self._settings.catch_up,
        )
        self.first, self.four = player, four
        self.ring.stop_pacing()
        self.ring.let_flow(now)
        self._show_hands(now)
        for bot in self._bots.values():
            bot.see_signal(now)

    def _punish(self, player: str, now: float) -> None:
        self._false_grabs[player] += 1
        by = self._whose_feint_fooled(player, now)
        if len(self.fooled) < MOST_FOOLED_KEPT:
            self.fooled.append(Fooled(player, by))
        # A ghost's feint only ever freezes, or ghosts could gang up and pick the winners.
        if self._settings.false_grab == "lose" and (by is None or by in self.hands):
            self.verdict = Verdict(player, "false_grab")
        else:
            self._freeze(player, now)
            self._frozen += (player,)

    def _show_feint(self, by: str, player: str, now: float) -> None:
        self._feinted_at[by] = now
        self.gestures.append(Gesture("feint", player))
        for seat, bot in self._bots.items():
            if seat != player and not self.race:
                bot.see_feint(now)

    def _whose_feint_fooled(self, player: str, now: float) -> str | None:
        feints = self._feinted_at
        recent = [p for p, at in feints.items() if p != player and now - at <= FEINT_FOOLS_FOR_MS]
        return max(recent, key=feints.__getitem__, default=None)

    def _freeze(self, player: str, now: float) -> None:
        self._thaws_at[player] = now + FREEZE_MS
        self.changed[player] = self.hands[player]
        if bot := self._bots.get(player):
            bot.see_freeze(now + FREEZE_MS)

    def _show_hands(self, now: float) -> None:
        for player, hand in self.ring.take_changed().items():
            if bot := self._bots.get(player):
                bot.see_hand(hand.held, now)
            else:
                self.changed[player] = hand

    def _has_signalled(self, player: str) -> bool:
        return self.race is not None and player in self.race.counts

    def _require(self, move: RaceMove) -> None:
        if move not in self._settings.race_mode.moves:
            raise Refused("wrong_phase")
