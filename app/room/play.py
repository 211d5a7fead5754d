"""A room's games. Every change of phase is in this file.

lobby → countdown → round → result → countdown …  → over → countdown
            ↑ void ───┘ └→ paused ┘
"""

from dataclasses import dataclass, replace
from math import inf
from random import Random

from app.game import bots
from app.game.cards import MIN_PLAYERS
from app.game.lives import Standing, crown
from app.game.refusal import Refused
from app.game.result import Result
from app.game.round import Round, Verdict
from app.room.record import PauseReason, Phase, Record
from app.room.seats import Seat, Seats

IDLE_MS = 60_000


@dataclass(frozen=True, slots=True)
class Timing:
    countdown_ms: float = 3000
    result_ms: float = 5000
    away_wait_ms: float = 20_000
    allowance_ms: float = 1000


class Play:
    def __init__(self, record: Record, seats: Seats, timing: Timing, rng: Random) -> None:
        self.seats = seats
        self.timing = timing
        self.settings = record.settings
        self.game = record.game
        self.paused = record.paused
        self.results = list(record.results)
        self.result: Result | None = None  # The one on show.
        self.round: Round | None = None
        self.phase: Phase = record.phase
        self.turn = 0  # Counts changes of phase.
        self._rng = rng
        self._lasts = inf
        self._ends_at: float | None = None  # None until the table has been told of the phase.
        self._dealer: str | None = None
        self._idle_since = inf
        self._idle_before = 0.0  # In earlier rounds, since a person last acted.
        self._restore()

    # What the room is like

    @property
    def between_games(self) -> bool:
        return self.phase in ("lobby", "over")

    @property
    def history(self) -> list[Result]:
        return [result for result in self.results if result.game == self.game]

    @property
    def number(self) -> int:
        """The round's."""
        played = len(self.history)
        if self.phase == "lobby":
            return 0
        return max(played, 1) if self.phase in ("result", "over") else played + 1

    @property
    def decided(self) -> bool:
        won = any(seat.standing.won for seat in self.seats.everyone)
        return won or len(self.seats.playing) < MIN_PLAYERS

    @property
    def racing(self) -> bool:
        """Somebody has signalled, or at a real table has shown their four."""
        return bool(self.round and self.round.first)

    @property
    def phase_after_restart(self) -> Phase:
        """A round is dealt again. A result that would only run out is not worth a second write."""
        awaited = self.decided or self.settings.race == "table"
        passing = self.phase == "round" or (self.phase == "result" and not awaited)
        return "countdown" if passing else self.phase

    @property
    def only_bots_left(self) -> bool:
        playing = [seat for seat in self.seats.playing if not seat.gone]
        return not self.between_games and all(seat.level for seat in playing)

    @property
    def waiting_for(self) -> list[Seat]:
        if self.phase != "countdown":
            return []
        can_deal = self._can_deal()
        return [s for s in self.seats.playing if s.away and not (can_deal and s.sits_out)]

    @property
    def ends_at(self) -> float:
        if self._ends_at is None or (self.phase == "countdown" and not self._can_deal()):
            return inf
        return max([self._ends_at, *(seat.awaited_until or 0 for seat in self.waiting_for)])

    def wake_at(self, saving: bool) -> float:
        if self.round:
            return min(self.round.wake_at, inf if self.round.first else self._idle_since + IDLE_MS)
        waits = (s.awaited_until for s in self.waiting_for if not s.sits_out)
        return min([inf if saving else self.ends_at, *(w for w in waits if w is not None)])

    # What happens to it

    def announced(self, now: float) -> None:
        """A phase's time runs from when the table hears of it, however long its write took."""
        if self._ends_at is None:
            self._ends_at = now + self._lasts

    def advance(self, now: float, saving: bool) -> None:
        """Does what is due, but changes phase at most once, so that each is announced."""
        if self.round:
            self.round.advance(now)
            if self.round.verdict:
                self._finish(self.round, self.round.verdict, now)
            elif not self.round.first and now >= self._idle_since + IDLE_MS:
                self.pause("idle")
            return
        for seat in self.waiting_for:
            if seat.awaited_until is not None and seat.awaited_until <= now:
                seat.sits_out = True
        if not saving and self.ends_at <= now:
            if self.phase == "countdown":
                self._deal(now)
            else:
                self.go_on()

    def acted(self, now: float) -> None:
        self._idle_since, self._idle_before = now, 0

    def set_away(self, seat: Seat, away: bool, now: float) -> None:
        if away == seat.away:
            return
        if not away:
            self._count_down_again(now)
        seat.away_since = now if away else None
        seat.awaited_until, seat.sits_out = None, False
        if self.round and seat.id in self.round.hands:
            self.round.set_away(seat.id, away, now)

    def begin_waits(self, now: float) -> None:
        """Rule 23. The time is not used up while nobody is here to wait."""
        if self._somebody_is_here():
            for seat in self.waiting_for:
                if seat.awaited_until is None:
                    seat.awaited_until = now + self.timing.away_wait_ms

    def start(self) -> None:
        if not self.between_games and not self.only_bots_left:
            raise Refused("wrong_phase")
        if sum(not seat.gone for seat in self.seats) < MIN_PLAYERS:
            raise Refused("too_few_players")
        self._see_off()
        self.seats.departed.clear()
        for seat in self.seats:
            seat.standing = Standing("playing", self.settings.lives)
        self.game += 1
        self.result = self.paused = None
        self._idle_before = 0
        self._enter("countdown", self.timing.countdown_ms)

    def skip(self) -> None:
        """Rule 29: the bots run their remaining races without cards."""
        if not self.only_bots_left:
            raise Refused("wrong_phase")
        self._see_off()
        while not self.decided:
            times = {s: bots.reaction_ms(s.level, self._rng) for s in self.seats.playing if s.level}
            self._give_letter(max(times, key=times.__getitem__))
        self.result = None
        self.go_on()

    def pause(self, why: PauseReason) -> None:
        if self.between_games or self.decided or self.paused:
            raise Refused("wrong_phase")
        self.paused = why
        self._idle_before = 0
        if not self.racing:
            self.go_on()

    def resume(self, now: float) -> None:
        if self.paused:
            self.paused = None
            if self.phase == "paused":
                self.go_on()
        elif waited := [seat for seat in self.waiting_for if not seat.sits_out]:
            self._count_down_again(now)
            for seat in waited:
                seat.awaited_until, seat.sits_out = now, True
        else:
            raise Refused("wrong_phase")

    def depart(self, seat: Seat, now: float) -> None:
        """Rule 24."""
        self.set_away(seat, True, now)
        seat.gone, seat.token = True, None
        dealt = self.round is not None and seat.id in self.round.hands
        if self.racing and seat.playing:
            return  # The verdict comes first, and sees them off.
        self._count_down_again(now)
        self._see_off(only=seat)
        if self.phase in ("countdown", "round", "paused") and (dealt or self.decided):
            self.go_on()

    def name_loser(self, loser: Seat, now: float) -> None:
        """Rule 32: the verdict, or a correction of it."""
        if self.round:
            self._finish(self.round, Verdict(loser.id, "named"), now)
        elif self.result:
            for seat in self.seats.everyone:
                seat.standing.won = False
                if seat.id == self.result.loser:
                    seat.standing.give_letter_back(self.settings)
                if seat.gone:
                    seat.standing.status = "out"
            self._give_letter(loser)
            self.result = replace(self.result, loser=loser.id, out=not loser.playing)
            self.results[-1] = self.result
            self._show(self.result)  # It may have given way to a pause or a countdown.

    def go_on(self) -> None:
        """To whatever comes next. A round that is still in play is void."""
        if self.decided:
            for seat in self.seats.everyone:
                seat.wins += seat.standing.won
            self.paused = None
            self._enter("over")
        elif self.paused:
            self._enter("paused")
        else:
            self._enter("countdown", self.timing.countdown_ms)

    def _enter(self, phase: Phase, lasts: float = inf) -> None:
        self.phase, self._lasts, self._ends_at = phase, lasts, None
        self.round = None
        self.turn += 1

    def _restore(self) -> None:
        if self.phase in ("result", "over") and self.history:
            self.result = self.history[-1]
        if self.between_games:
            return
        self._crown()  # Someone may have left during a race whose verdict never came.
        if self.phase == "result" and self.result:
            self._show(self.result)
        else:
            self.go_on()

    def _deal(self, now: float) -> None:
        entrants = [seat for seat in self.seats.playing if not seat.away]
        ids = [seat.id for seat in self.seats.ring]
        after = ids.index(self._dealer) + 1 if self._dealer in ids else len(self.history)
        dealer = min(entrants, key=lambda seat: (ids.index(seat.id) - after) % len(ids))
        self._dealer = dealer.id
        self.result = None
        self._enter("round")
        self.round = Round(
            f"{self._rng.getrandbits(48):012x}",
            entrants,
            entrants.index(dealer),
            self.settings,
            self.timing.allowance_ms,
            self._rng,
            now,
        )
        people = any(seat.token for seat in entrants)
        self._idle_since = now - self._idle_before if people else inf

    def _finish(self, played: Round, verdict: Verdict, now: float) -> None:
        loser = next(seat for seat in self.seats if seat.id == verdict.loser)
        self._give_letter(loser)
        self.result = Result(
            played.deal,
            self.game,
            self.number,
            loser.id,
            verdict.reason,
            not loser.playing,
            played.first,
            played.four,
            played.entries(),
        )
        self.results = [*self.history, self.result]  # Earlier games were stored before this deal.
        self._see_off()
        real_table = self.settings.race == "table"  # Where naming the loser may take any time.
        self._idle_before = 0 if real_table else min(max(0, now - self._idle_since), IDLE_MS)
        self._show(self.result)

    def _show(self, result: Result) -> None:
        lasts = self.timing.result_ms * (1.5 if result.out else 1)
        self._enter("result", inf if self.settings.race == "table" else lasts)

    def _give_letter(self, loser: Seat) -> None:
        loser.standing.take_letter(self.settings)
        self._crown()

    def _see_off(self, only: Seat | None = None) -> None:
        for seat in [only] if only else [seat for seat in self.seats if seat.gone]:
            self.seats.remove(seat)
        if not self.between_games:
            self._crown()

    def _crown(self) -> None:
        crown([seat.standing for seat in self.seats.everyone], self.settings)

    def _count_down_again(self, now: float) -> None:
        """A wait that has outlasted the countdown must not end in a deal without warning."""
        if self.phase == "countdown" and self._ends_at is not None and self._ends_at <= now:
            self._ends_at = now + self.timing.countdown_ms

    def _can_deal(self) -> bool:
        here = sum(not seat.away for seat in self.seats.playing)
        return here >= MIN_PLAYERS and self._somebody_is_here()

    def _somebody_is_here(self) -> bool:
        return any(seat.token and not seat.away for seat in self.seats)
