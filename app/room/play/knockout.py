"""Classic: one table, a letter for each round's loser, and out when the word is spelt.

countdown → round → result → countdown … → over
    ↑ void ───┘ └→ paused ┘
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import inf

from app.game import bots
from app.game.cards import MIN_PLAYERS
from app.game.result import Result
from app.game.round import Verdict
from app.game.settings import Settings
from app.room.people.person import Person
from app.room.play.game import Game
from app.room.play.standings import Standings
from app.room.play.table import Table, TableFacts
from app.room.protocol import messages
from app.room.protocol.permissions import Condition
from app.room.protocol.terms import Phase, StageName
from app.room.saving.record import Progress


class Knockout:
    name: StageName = "knockout"
    # If so, too few players never hold the table up, because the wait for each has an end.
    puts_out_the_missed = False

    def __init__(
        self,
        game: Game,
        standings: Standings,
        phase: Phase,
        settings: Settings | None = None,
        rounds_before: int = 0,
    ) -> None:
        """Begins a game, or takes one up again from the phase that was stored.

        A party's final has `settings` of its own, and counts on from the rounds before it.
        """
        self._table = Table(game)
        self.tables = [self._table]
        self.standings = standings
        self.heat = 0
        self._game = game
        self._roster = game.roster
        self._presence = game.presence
        self._absences = game.presence.absences
        self._settings = settings or game.settings
        self._rounds_before = rounds_before
        self._dealer: str | None = None
        self._crown()  # Someone may have left during a race whose verdict never came.
        if phase == "result" and self._results:
            self._show(self._results[-1])
        else:
            self.next_phase(self._table)

    # What the game is like

    @property
    def decided(self) -> bool:
        """Says whether the winners are known, though the last result may still be on show."""
        return self.standings.are_decided(self._settings)

    def table_of(self, player: str | None) -> Table:
        return self._table

    def describe(self, table: Table) -> TableFacts:
        playing, decided = [person.id for person in self._playing], self.decided
        one_out_ends_it = len(playing) == MIN_PLAYERS or self._settings.ending == "first_out"
        on_a_last_life = any(self.standings[player].lives == 1 for player in playing)
        return TableFacts(
            self._seats,
            self._rounds_before + len(self._results) + (table.phase != "result"),
            sum(player not in self._absences.missed for player in playing),
            self._wait,
            decided,
            self._waiting_for,
            ["match_point"] if one_out_ends_it and on_a_last_life and not decided else [],
        )

    def to_store(self) -> tuple[Phase, Progress | None]:
        """A round is dealt again. A result that would only run out is not worth a second write."""
        phase = self._table.phase
        passing = phase == "round" or (phase == "result" and not self.decided)
        return "countdown" if passing else phase, None

    def conditions(self, table: Table) -> set[Condition]:
        holds: dict[Condition, object] = {
            "only_bots_left": all(person.level or person.has_left for person in self._playing),
            "timed_wait": set(self._waiting_for) - self._absences.missed,
            "outage": self._waiting_for and self._presence.in_an_outage,
        }
        return {condition for condition, true in holds.items() if true}

    def ends_at(self, table: Table) -> float:
        if self._wait:
            return inf
        return max([table.ends_at, *self._absences.deadlines(self._waiting_for)])

    def next_step_at(self, *, saving: bool) -> float:
        waits = self._absences.deadlines(self._waiting_for)
        return min([inf if saving else self.ends_at(self._table), *waits])

    # What happens to it

    def step(self, now: float, *, saving: bool) -> None:
        table = self._table
        self._absences.expire(self._waiting_for, now)
        if not saving and self.ends_at(table) <= now:
            if table.phase == "countdown":
                self._deal(now)
            else:
                self.next_phase(table)

    def note_presence(self, now: float) -> None:
        if self._presence.waits_run:
            self._absences.begin(self._waiting_for, now)
        else:
            self._absences.begin_afresh()

    def stop_waiting(self, now: float, *, by_the_host: bool) -> None:
        # Nobody else may cost a finalist their place before they have gone (rule 49).
        if (waited_for := self._waiting_for) and (by_the_host or not self.puts_out_the_missed):
            self._table.count_down_again(now)
            self._absences.give_up_on(waited_for)

    def finish_round(self, table: Table, verdict: Verdict, now: float) -> None:
        self.standings.take_letter(verdict.loser, self._settings)
        number = self._rounds_before + len(self._results) + 1
        result = table.result_of(verdict, number, now, out=not self.standings[verdict.loser].lives)
        self._game.add_result(result)
        self._crown()
        self._let_leavers_go()
        self._show(result)

    def next_phase(self, table: Table) -> None:
        if self.standings.leaving:  # A stall has voided their race, so its verdict will never come.
            self._let_leavers_go()
        if self.decided:
            table.enter("over")
        else:
            table.count_down()

    def put_out(self, players: Sequence[str], now: float) -> None:
        playing = [player for player in players if self.standings[player].status == "playing"]
        if self._table.racing:
            self.standings.put_out_after_the_verdict(playing)
        elif playing:
            self._withdraw(playing, now)

    def recover_from_stall(self) -> None:
        if self._table.round:
            self.next_phase(self._table)
            self._table.tell("stall", voided=True)

    def finish_early(self) -> None:
        self._let_leavers_go()
        if not self.decided:
            self._game.stop_after(self._rounds_before + len(self._results))
            self._crown_early()
            self._table.show(None)
        self._table.enter("over")

    def skip_to_the_end(self) -> None:
        """The bots run their remaining races without cards (rule 29)."""
        self._let_leavers_go()
        rng = self._game.rng
        while not self.decided:
            times = {p.id: bots.reaction_ms(p.level, rng) for p in self._playing if p.level}
            self.standings.take_letter(max(times, key=times.__getitem__), self._settings)
            self._crown()
        self._table.show(None)
        self._table.enter("over")

    @property
    def _results(self) -> list[Result]:
        return self._game.results_after(self._rounds_before)

    @property
    def _seats(self) -> list[Person]:
        return list(self._roster)

    @property
    def _playing(self) -> list[Person]:
        return [p for p in self._seats if self.standings[p.id].status == "playing"]

    @property
    def _waiting_for(self) -> list[str]:
        if self._table.phase != "countdown":
            return []
        away = [person.id for person in self._playing if self._presence.is_away(person.id)]
        return [p for p in away if p not in self._absences.missed] if self._can_deal() else away

    @property
    def _wait(self) -> messages.Wait | None:
        if self._table.wait or self._table.phase != "countdown":
            return self._table.wait
        if not (self._can_deal() or self.puts_out_the_missed):
            return "players"
        return "outage" if self._waiting_for and self._presence.in_an_outage else None

    def _can_deal(self) -> bool:
        here = sum(not self._presence.is_away(person.id) for person in self._playing)
        return here >= MIN_PLAYERS and self._presence.somebody_is_here

    def _deal(self, now: float) -> None:
        entrants = [person for person in self._playing if not self._presence.is_away(person.id)]
        ids = [person.id for person in self._seats]
        after = ids.index(self._dealer) + 1 if self._dealer in ids else len(self._results)
        dealer = min(entrants, key=lambda person: (ids.index(person.id) - after) % len(ids))
        self._dealer = dealer.id
        self._table.deal(entrants, entrants.index(dealer), self._settings, now)

    def _show(self, result: Result) -> None:
        self._table.show(result)
        self._table.enter("result", self._result_lasts_ms(result))

    def _result_lasts_ms(self, result: Result) -> float:
        return self._game.timing.result_ms * (1.5 if result.out else 1)

    def _withdraw(self, players: Iterable[str], now: float) -> None:
        table, were_dealt = self._table, False
        for player in players:
            self.standings.put_out(player)
            were_dealt |= table.is_dealt(player)
        table.count_down_again(now)
        self._crown()
        if table.phase != "result" and (were_dealt or self.decided):
            self.next_phase(table)

    def _let_leavers_go(self) -> None:
        self.standings.let_leavers_go()
        self._crown()

    @property
    def _regulars(self) -> list[str]:
        results = self._results
        if not results:  # Nobody has played yet, so not having gone is all that can be asked.
            return [player for player in self.standings if not self._presence.has_gone(player)]
        dealt = Counter(entry.player for result in results for entry in result.entries)
        return [player for player in self.standings if dealt[player] * 2 > len(results)]

    def _crown(self) -> None:
        self.standings.crown(self._settings, self._regulars)

    def _crown_early(self) -> None:
        if self._results:
            self.standings.crown_the_best(self._regulars)
