"""One table: its phase, the phase's clock, and the round that is being played.

A table does not know what comes next. The game's format tells it when to count down, whom to deal
to, and what to show.
"""

from collections.abc import Sequence
from itertools import count
from math import inf
from typing import NamedTuple

from app.game.refusal import Refused
from app.game.result import Result
from app.game.round import Round, Verdict
from app.game.twists.twist import PLAIN
from app.room.people.person import Person
from app.room.play.game import Game
from app.room.protocol import commands
from app.room.protocol.messages import Nameable, News, NewsKind, Phase, Stake, Wait

NEWS_KEPT = 3
REVEAL_MS = 3500  # A shared screen needs this long to replay the race and show who lost.


class TableFacts(NamedTuple):
    """What only the stage can say of a table."""

    seats: list[Person]
    round: int
    size_of_next_deal: int
    wait: Wait | None  # This is what it waits for, if no clock will end the wait.
    waiting_for: Sequence[str] = ()
    stakes: Sequence[Stake] = ()  # These are for the round in play, or else the next.
    nameable: Nameable | None = None


class Table:
    def __init__(self, game: Game, phase: Phase = "countdown") -> None:
        self.phase = phase
        self.twist = PLAIN
        self.serial = 0  # Each change of phase raises this, even one to the same phase.
        self.round: Round | None = None
        self.result: Result | None = None  # It stays on show until the next deal.
        # This round ended without a result, though people with real spoons may have raced anyway.
        self.voided: Round | None = None
        self.news: list[News] = []  # It stays until the next deal.
        self.fillers: list[Person] = []  # These bots make up the numbers, and are in no roster.
        self.ready: set[str] = set()  # These have seen enough of the result.
        self.called_off_at = inf  # In a party, a round with no signal ends at this time.
        self.has_people = False  # A round is on that is not only between bots.
        self.ends_at = inf  # The phase runs out at this time.
        self._game, self._roster, self._presence = game, game.roster, game.presence
        self._settings = game.settings
        self._numbers = count(1)
        self._lasts_ms = inf
        self._announced_at = inf

    @property
    def wake_at(self) -> float:
        """Returns when its round has something to do by itself."""
        return inf if not self.round else -inf if self.round.verdict else self.round.wake_at

    @property
    def wait(self) -> Wait | None:
        """Says what it waits for, if that is something which holds up every format."""
        if self.phase == "paused":
            return "resume"
        resting = self.phase in ("countdown", "standings")
        return "anybody" if resting and not self._presence.somebody_is_here else None

    @property
    def racing(self) -> bool:
        """Says whether somebody has signalled, or at a real table has shown their four."""
        return bool(self.round and self.round.first)

    @property
    def dealt(self) -> list[str]:
        """Lists those in the round, or in the result that is on show, in seat order."""
        if self.round:
            return list(self.round.hands)
        return [entry.player for entry in self.result.entries] if self.result else []

    @property
    def yet_to_go_on(self) -> int:
        return len(self._people_here(self.dealt) - self.ready)

    def is_dealt(self, player: str) -> bool:
        return self.round is not None and player in self.round.hands

    # Between rounds

    def enter(self, phase: Phase, lasts_ms: float = inf) -> None:
        """Changes phase. A round that is still in play is void."""
        self.phase, self._lasts_ms = phase, lasts_ms
        self.ends_at = self._announced_at = self.called_off_at = inf
        self.ready = set()
        self.voided = None if phase == "result" else self.round or self.voided
        self.round, self.has_people = None, False
        self.serial += 1
        self.touch()

    def touch(self) -> None:
        """Has the next commit look at this table again."""
        self._game.touched[self] = None

    def start_clock(self, now: float) -> None:
        """A phase's time runs from when the table hears of it, however long its write took."""
        if self._announced_at == inf:
            self._announced_at, self.ends_at = now, now + self._lasts_ms

    def note_ready(self, player: str) -> None:
        if player in self.dealt:
            self.ready.add(player)
            self.touch()

    def go_on_if_all_are_ready(self, now: float, *, on_a_screen: bool) -> None:
        if self.ready and not self.yet_to_go_on and self._people_here(self.dealt):
            revealed_at = self._announced_at + REVEAL_MS * on_a_screen
            self.ends_at = min(self.ends_at, max(now, revealed_at))

    def count_down(self, times: float = 1) -> None:
        if self._game.paused:
            self.enter("paused")
        else:
            self.enter("countdown", self._game.timing.countdown_ms * times)

    def count_down_again(self, now: float) -> None:
        """A wait that has outlasted the countdown must not end in a deal without warning."""
        if self.phase == "countdown" and self.ends_at <= now:
            self.ends_at = now + self._game.timing.countdown_ms
            self.touch()

    def show(self, result: Result | None) -> None:
        self.result = result
        self.touch()

    def tell(self, kind: NewsKind, about: Person | None = None, *, voided: bool = False) -> None:
        """Explains something that has happened, and whether it cost the table its round."""
        number = next(self._numbers)
        player, name = (about.id, about.name) if about else (None, None)
        news = News(number=number, kind=kind, player=player, name=name, voided=voided)
        self.news = [*self.news, news][-NEWS_KEPT:]
        self.touch()

    # During a round

    def deal(self, entrants: list[Person], dealer: int, now: float, joker_for: str | None) -> None:
        rng, allowance_ms = self._game.rng, self._game.timing.allowance_ms
        self.enter("round")
        self.show(None)
        self.voided, self.news = None, []
        self.has_people = any(not person.level for person in entrants)
        fillers = {filler.id for filler in self.fillers}
        head_starts = {p: ms for p, ms in self._game.head_starts.items() if p not in fillers}
        deal = f"{rng.getrandbits(48):012x}"
        twisted = joker_for, self.twist.prized_rank
        self.round = Round(
            deal, entrants, dealer, self._settings, allowance_ms, rng, now, head_starts, *twisted
        )
        for player in filter(self._presence.is_away, self.round.hands):
            self.round.set_away(player, True, now)
        self._plan(now)

    def move(self, player: str, move: commands.Move, now: float, *, is_ghost: bool) -> None:
        live = self._live()
        if move.deal != live.deal:
            raise Refused("stale_deal")
        match move:
            case commands.Feint(player=str(pig)) if is_ghost:
                live.haunt(player, pig, now)
            case _ if player not in live.hands:
                raise Refused("not_seated")
            case commands.Feint() if move.player not in (None, player):
                raise Refused("bad_request")
            case commands.Pass():
                live.pass_card(player, move.card, now)
            case commands.Grab():
                live.grab(player, move.reaction_ms, now)
            case commands.Feint():
                live.feint(player, now)
            case _:
                live.show_four(player)
        if not is_ghost:  # A ghost must not keep a game going that its players have left.
            self._game.idle.reset(now)
        self._plan(now)

    def set_away(self, player: str, away: bool, now: float) -> None:
        if not away:
            self.count_down_again(now)
        if self.round and player in self.round.hands:
            self.round.set_away(player, away, now)
            self._plan(now)

    def advance(self, now: float) -> Verdict | None:
        live = self._live()
        live.advance(now)
        self._plan(now)
        return live.verdict

    def result_of(self, verdict: Verdict, number: int, now: float, *, out: bool) -> Result:
        live = self.voided or self._live()
        heading = (live.deal, self._game.number, number, *verdict, out, live.first, live.four)
        race_ms = round(live.race.elapsed_ms(now)) if live.race else None
        return Result(*heading, live.entries(), tuple(live.fooled), race_ms)

    def _people_here(self, players: Sequence[str]) -> set[str]:
        seated = filter(self._roster.is_seated, players)
        return {it for it in seated if self._roster[it].token and not self._presence.is_away(it)}

    def _plan(self, now: float) -> None:
        self._game.rounds.want(self, max(now, self.wake_at))

    def _live(self) -> Round:
        assert self.round, "The table of permissions lets nothing but a round get this far."
        return self.round
