"""The room's one face to the world.

Tell it what happened and when; then take `effects()`, and come back at `wake_at`.
"""

from math import inf
from random import Random

from app.game.refusal import Refused
from app.room import commands, views
from app.room.audience import Audience, Viewer
from app.room.dispatch import Dispatch
from app.room.door import Door
from app.room.effects import Effect, Save
from app.room.herald import Herald
from app.room.play import Play, Timing
from app.room.record import Player, Record
from app.room.seating import Seating
from app.room.seats import Seats

# Each kind of connection has its own limit, so that none can crowd out another.
MOST_PER_SEAT = 10
MOST_WATCHERS = 250
MOST_OUTSIDE = 30
REACT_EVERY_MS = 400
REACTIONS_PER_S = 20
SLOW_WRITE_MS = 1000


class Room:
    def __init__(self, record: Record, timing: Timing, build: str, rng: Random, now: float) -> None:
        self.code = record.code
        self.seats = Seats((player.seat() for player in record.players), record.ever_seated)
        self.play = Play(record, self.seats, timing, rng)
        self.door = Door(record.locked, record.guests)
        self.audience = Audience()
        # A change is stored once `saves_done` has reached the `saves_needed` that followed it.
        self.saves_done = 0
        self.saves_needed = 0
        self._seating = Seating(self.play, self.door, self.audience)
        self._dispatch = Dispatch(self.play, self.door, self.audience, self._seating)
        self._herald = Herald(self.play, self.audience, {"code": self.code, "build": build})
        self._record = record  # The last that was handed out to be saved.
        self._held: views.Notice | None = None  # What waits for that write.
        self._slow_at = inf
        self._review_at = inf
        self._reviewed_turn = self.play.turn
        self._reactions_until = -inf
        self._take_attendance(now)
        self._herald.announce(self._notice(now), False, now)
        self._review(now)

    @property
    def wake_at(self) -> float:
        due = self.play.wake_at(saving=self._held is not None)
        return min(due, self._herald.wake_at, self._review_at)

    def effects(self) -> list[Effect]:
        effects, self._herald.effects = self._herald.effects, []
        return effects

    def expects(self, token: str | None) -> bool:
        """Whether this token has a seat, or is owed one."""
        return bool(token and (self.seats.of(token) or self.door.owed(token) is not None))

    def connect(self, viewer: Viewer, now: float) -> None:
        if self.expects(viewer.token):
            crowded = len(self.audience.of(viewer.token)) >= MOST_PER_SEAT
        else:
            outside = self._kept_out(viewer)
            alike = sum(
                self._kept_out(other) == outside
                for other in self.audience
                if not self.seats.of(other.token)
            )
            crowded = alike >= (MOST_OUTSIDE if outside else MOST_WATCHERS)
        if crowded:
            raise Refused("rate_limited")
        self.audience.add(viewer)
        self._review(now)

    def disconnect(self, viewer: Viewer, now: float) -> None:
        self.audience.remove(viewer)
        self._review(now)

    def apply(self, viewer: Viewer, command: commands.Command, now: float) -> None:
        if isinstance(command, commands.Move):
            self._move(viewer, command, now)
        elif isinstance(command, commands.React):
            self._react(viewer, command, now)
        else:
            self._dispatch.command(viewer.token, command, now)
            self._review(now)

    def remind(self, viewer: Viewer, now: float) -> None:
        """Of their hand, after a refused pass: their phone has moved the card already."""
        live, seat = self.play.round, self.seats.of(viewer.token)
        if live and seat and seat.id in live.hands:
            live.changed[seat.id] = live.hands[seat.id]
            self._herald.follow(live, now)

    def wake(self, now: float) -> None:
        live = self.play.round
        self.play.advance(now, saving=self._held is not None)
        if live:
            self._herald.follow(live, now)
        if not live or self.play.turn != self._reviewed_turn or self._review_at <= now:
            self._review(now)

    def saved(self, now: float) -> None:
        if self._held:
            self._herald.announce(self._held, False, now)
        self._held, self._slow_at = None, inf
        self.saves_done += 1
        self._review(now)

    def _kept_out(self, viewer: Viewer) -> bool:
        return not viewer.watches_unnamed and bool(self.door.keeps_out(viewer.token))

    def _move(self, viewer: Viewer, move: commands.Move, now: float) -> None:
        live = self.play.round
        try:
            self._dispatch.move(viewer.token, move, now)
        except Refused:
            if isinstance(move, commands.Pass):
                self.remind(viewer, now)
            raise
        finally:
            if live:
                self._herald.follow(live, now)
        if isinstance(move, commands.Grab):
            self.wake(now)  # The verdict may be certain now.
        elif isinstance(move, commands.ShowFour):
            self._review(now)

    def _react(self, viewer: Viewer, react: commands.React, now: float) -> None:
        seat = self.seats.of(viewer.token)
        if not seat and self._kept_out(viewer):
            raise Refused("not_seated")
        told = self._herald.notice
        if self.play.round or (told and told.round):
            raise Refused("wrong_phase")
        if now < viewer.reacted_at + REACT_EVERY_MS:
            raise Refused("rate_limited")
        if not seat:  # Watchers share one allowance, however many they are.
            if self._reactions_until > now + 1000:
                raise Refused("rate_limited")
            self._reactions_until = max(self._reactions_until, now) + 1000 / REACTIONS_PER_S
        viewer.reacted_at = now
        self._herald.to_all("reaction", {"player": seat and seat.id, "reaction": react.reaction})

    def _review(self, now: float) -> None:
        """After anything but a card's move: stores what changed, and then announces it."""
        self._seating.tidy(now)
        self._take_attendance(now)
        self.play.begin_waits(now)
        record = self._snapshot()
        unsaved = record != self._record
        self.saves_needed = self.saves_done + (self._held is not None) + unsaved
        if unsaved and not self._held:
            self._record, self._held = record, self._notice(now)
            self._slow_at = now + SLOW_WRITE_MS
            self._herald.effects.append(Save(record))
        slow = now >= self._slow_at
        told = self._herald.notice
        self._herald.announce(told if self._held and told else self._notice(now), slow, now)
        self._reviewed_turn = self.play.turn
        self._review_at = min(self.seats.host_may_change_at(now), inf if slow else self._slow_at)

    def _take_attendance(self, now: float) -> None:
        for seat in self.seats.people:
            self.play.set_away(seat, seat.token not in self.audience, now)

    def _notice(self, now: float) -> views.Notice:
        return views.notice(self.play, self.door, self.audience, now)

    def _snapshot(self) -> Record:
        play = self.play
        return Record(
            self.code,
            play.settings,
            play.phase_after_restart,
            play.paused,
            play.game,
            self.door.locked,
            self.seats.ever_seated,
            tuple(Player.of(seat) for seat in self.seats.everyone),
            tuple(self.door.guests.values()),
            tuple(play.results),
        )
