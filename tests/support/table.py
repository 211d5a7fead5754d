"""A real room with no sockets, database or clock: the test says when time passes."""

import json
from dataclasses import replace
from itertools import count
from random import Random

from app.game.cards import SUITS
from app.game.refusal import Refused
from app.game.settings import Settings
from app.realtime.gateway import parse
from app.room.people.audience import Viewer
from app.room.protocol.permissions import BY_EVENT
from app.room.room import Room
from app.room.saving.archive import Keep
from app.room.saving.record import Record, new_room
from app.room.timing import Timing
from tests.support.names import ENGLISH


class Guest(Viewer):
    def __init__(self, table, token):
        super().__init__(token)
        self.room = table
        self.heard = []
        self.state = self.hand = self.table = None
        self.is_connected = False

    @property
    def id(self):
        return self.state["you"]

    @property
    def me(self):
        return next(player for player in self.state["players"] if player["id"] == self.id)

    @property
    def cards(self):
        return self.hand["cards"]

    def all(self, event):
        return [data for name, data in self.heard if name == event]

    def hear(self, event, data):
        self.heard.append((event, data))
        if event in ("state", "hand", "table"):
            setattr(self, event, data)
        elif event == "crowd":
            self.state = {**self.state, **data}

    def ask(self, event, **fields):
        """The refusal, or None. A move is for the deal on show unless it says otherwise."""
        command = BY_EVENT[event]
        if "deal" in command.model_fields:
            fields.setdefault("deal", self.state["deal"] or "")
        return self.room.step(lambda room, now: room.apply(self, command(**fields), now))

    def send(self, text):
        """Like `ask`, for an event as a client writes it on the wire."""
        event, *arguments = json.loads(text)
        return self.room.step(lambda room, now: room.apply(self, parse(event, arguments), now))

    def resend_hand(self):
        """The gateway asks for this when it has itself refused a pass."""
        self.room.step(lambda room, now: room.resend_hand(self, now))

    def do(self, event, **fields):
        assert self.ask(event, **fields) is None

    def pass_card(self, card=None):
        self.do("pass", card=card or self.cards[0])

    def connect(self):
        assert self.room.step(lambda room, now: room.connect(self, now)) is None
        self.is_connected = True
        return self

    def drop(self):
        self.is_connected = False
        self.room.step(lambda room, now: room.disconnect(self, now))


class Table:
    def __init__(self, people=3, bots=0, seed=1, timing=None, organised=False, **settings):
        self.now = 0.0
        self.rng = Random(seed)
        self.timing = timing or Timing()
        organiser = "the organiser" if organised else None
        self.stored = new_room("BKRTM", Settings().changed(settings), organiser)
        self.database_up = True
        self.finished = []  # These are the outcomes that have been stored.
        self._writing = None
        self._tokens = count(1)
        self.room = None
        self.restart()
        self.organiser = self.guest(token=organiser) if organised else None
        self.people = [self.guest(f"Guest {number}") for number in range(1, people + 1)]
        for _ in range(bots):
            self.host.do("add_bot")

    @property
    def host(self):
        return self.organiser or self.people[0]

    @property
    def state(self):
        return self.watcher.state

    @property
    def connected(self):
        return [guest for guests in self.room.audience.values() for guest in guests]

    @property
    def phase(self):
        return self.state["phase"]

    @property
    def result(self):
        return self.state["result"]

    @property
    def round(self):
        return self.room.play.stage.tables[0].round

    def of_players(self, field):
        return [player[field] for player in self.state["players"]]

    def guest(self, name=None, token=None):
        guest = Guest(self, token or f"token {next(self._tokens)}").connect()
        if name:
            guest.do("join", name=name)
        return guest

    def restart(self):
        """Only the watcher comes back by itself."""
        self._writing = None
        if self.room:  # The store knows how long it is since anyone kept the room awake.
            unattended_ms = self.room.admission.unattended_ms(self.now)
            self.stored = replace(self.stored, unattended_ms=unattended_ms)
        self.room = Room(self.stored, self.timing, "build", self.rng, self.now, ENGLISH)
        self.watcher = self.guest(token="the watcher")

    def step(self, action):
        refusal = None
        try:
            action(self.room, self.now)
        except Refused as refused:
            refusal = refused.code
        for effect in self.room.effects():
            if isinstance(effect, Record):
                assert not self._writing
                self._writing = effect
            else:
                for guest in effect.to:
                    guest.hear(effect.event, effect.data)
        if self._writing and self.database_up:
            orders = [it for it in self._writing.orders if it not in self.stored.orders]
            self.finished += [it.outcome for it in orders if isinstance(it, Keep)]
            self.stored, self._writing = self._writing, None
            self.step(lambda room, now: room.saved(now))
        return refusal

    def wait(self, ms, until=lambda: False):
        end = self.now + ms
        self.step(lambda room, now: None)
        for _ in range(1_000_000):
            if until():
                return
            if self.room.wake_at > end:
                self.now = end
                return
            self.now = max(self.now, self.room.wake_at)
            self.step(lambda room, now: room.wake(now))
        raise AssertionError("The room keeps asking to be woken.")

    def wait_for(self, phase, within=600_000):
        self.wait(within, until=lambda: self.phase == phase)
        assert self.phase == phase
        return self

    def deal(self):
        """Starts a game, or waits for its next round."""
        if self.phase in ("lobby", "over"):
            self.host.do("start")
        return self.wait_for("round")

    def give(self, guest, cards):
        """Swaps these cards into a full hand, oldest first, from wherever they are."""
        live = self.room.play.format.table_of(guest.id).round
        hand = live.hands[guest.id]
        places = [part for h in live.hands.values() for part in (h.slots, h.held, h.pile)]
        for slot, card in enumerate(cards):
            swap = {card: hand.slots[slot], hand.slots[slot]: card}
            for place in places:
                for index in range(len(place)):
                    place[index] = swap.get(place[index], place[index])
        hand.held[:] = cards
        live.ring.set_away(hand, hand.away_since)  # This works out its time afresh.
        live.changed.update(live.hands)
        self.room.play.game.rounds.want(self.room.play.format.table_of(guest.id), self.now)
        self.step(lambda room, now: room.wake(now))

    def give_four(self, guest, rank="A"):
        self.give(guest, [rank + suit for suit in SUITS])

    def signal(self, guest):
        self.give_four(guest)
        guest.do("grab", reaction_ms=0)

    def lose(self, loser):
        """Plays a round that this person loses, up to its result."""
        self.deal()
        first, *others = [g for g in self.people if g is not loser and g.id in self.round.hands]
        self.signal(first)
        for number, guest in enumerate([*others, loser]):
            guest.do("grab", reaction_ms=300 + 100 * number)
        assert self.result["loser"] == loser.id
        return self
