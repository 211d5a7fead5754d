"""Modelled players, who know only what a phone is sent. Nobody has measured real people."""

from dataclasses import asdict
from math import inf
from typing import NamedTuple

from app.game.bots import Bot
from app.game.cards import four_of
from app.game.party import ROUNDS_PER_HEAT
from app.game.presets import PRESETS
from tests.support.table import Guest, Table

LONGEST_GAME_MS = 4 * 3600 * 1000
CLASSIC, PARTY, FAMILY = (asdict(PRESETS[name]) for name in ("pig", "party", "family"))


class Style(NamedTuple):
    """The times are medians. Someone who does not look passes any card, and never sees a four."""

    pass_ms: float
    notice_ms: float
    looks: bool = True
    team: int | None = None
    careless: float = 0  # They pick this share of their discards at random.


def fallible(*times_ms):
    """Each passes and notices in their time, and discards one card in eight carelessly."""
    return [Style(ms, ms, careless=1 / 8) for ms in times_ms]


class Model(Guest):
    def __init__(self, table, token, style):
        super().__init__(table, token)
        self.style = style
        self.pass_at = self.grab_at = inf
        self.races = self.losses = 0
        self._deal = self._judged = None

    @property
    def due(self):
        return min(self.pass_at, self.grab_at)

    @property
    def rounds(self):
        """In a party, this includes those that were called off."""
        return self.state["heat"] * ROUNDS_PER_HEAT or self.races

    def hear(self, event, data):
        if event == "state":
            self._see_state(data)
        elif event == "hand":
            self._see_hand(data["cards"])
        elif event == "signal" and self._signal_at is None and data["player"] != self.id:
            self._signal_at = self.room.now
            if self.id in self.state["dealt"]:
                self.grab_at = min(self.grab_at, self._after(self.style.notice_ms))

    def act(self):
        if self.grab_at <= self.pass_at:
            self.pass_at = self.grab_at = inf
            self._grabbed = True
            saw_at = self.room.now if self._signal_at is None else self._signal_at
            self.ask("grab", reaction_ms=self.room.now - saw_at)
        else:
            self.pass_at = inf
            thinks = self.style.looks and self.room.rng.random() >= self.style.careless
            choose = self._collector.choose if thinks else self.room.rng.choice
            self.ask("pass", card=choose(self._held))

    def _see_state(self, state):
        self.state = state
        if state["phase"] != "round":
            self.pass_at = self.grab_at = inf
        elif state["deal"] != self._deal:
            self._deal, self._held, self._signal_at, self._grabbed = state["deal"], [], None, False
            # Only its choice of card is used, which gives up on a rank that never comes.
            prized = (state["twist"] or {}).get("rank")
            self._collector = Bot("normal", lap=12, pace_s=6, rng=self.room.rng, prized=prized)
        if (result := state["result"]) and result["loser"] and result["deal"] != self._judged:
            self._judged = result["deal"]
            self.races += 1
            self.losses += result["loser"] == self.id

    def _see_hand(self, cards):
        kept = [card for card in self._held if card in cards]
        self._held = kept + [card for card in cards if card and card not in kept]
        self.pass_at = inf
        if self._grabbed or not all(cards):
            return
        if self.style.looks and four_of(cards):
            self.grab_at = min(self.grab_at, self._after(self.style.pass_ms))
        else:
            self.pass_at = self._after(self.style.pass_ms)

    def _after(self, median_ms):
        return self.room.now + median_ms * self.room.rng.lognormvariate(0, 0.3)


def play(styles, settings, seed, kind=Model):
    """Plays one game to its winners, and returns the players in the order of `styles`."""
    table = Table(people=0, seed=seed, **settings)
    table.watcher.drop()
    models = [kind(table, f"model {n}", style) for n, style in enumerate(styles)]
    seating = table.rng.sample(models, len(models))
    for model in seating:
        model.connect().do("join", name=model.token, team=model.style.team)
    seating[0].do("start")
    while any(model.state["phase"] != "over" for model in models):
        mover = min(models, key=lambda model: model.due)
        table.now = max(table.now, min(mover.due, table.room.wake_at))
        if table.now > LONGEST_GAME_MS:
            raise RuntimeError(f"The game of seed {seed} never ended.")
        if table.room.wake_at <= table.now:
            table.step(lambda room, now: room.wake(now))
        else:
            mover.act()
    return models
