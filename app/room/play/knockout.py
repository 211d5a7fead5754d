"""PIG: one table, a letter for each round's loser, and out when the word is spelt.

countdown → round → result → countdown … → over
    ↑ void ───┘ └→ paused ┘
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import inf

from app.game import bots
from app.game.cards import MIN_PLAYERS
from app.game.lives import Standing, crown, has_ended
from app.game.refusal import Refused
from app.game.result import Result
from app.game.round import Verdict
from app.game.settings import Settings
from app.room.people.absences import Absences
from app.room.people.person import Person
from app.room.play.format import Format
from app.room.play.game import Game
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol.permissions import Condition
from app.room.protocol.terms import Phase


class Knockout(Format):
    def __init__(
        self,
        game: Game,
        absences: Absences,
        standings: dict[str, Standing],
        phase: Phase,
        settings: Settings | None = None,
        rounds_before: int = 0,
    ) -> None:
        """Begins a game, or takes one up again from the phase that was stored.

        A party's final has `settings` of its own, and counts on from the rounds before it.
        """
        super().__init__(game, absences)
        self.standings = standings
        self._settings = settings or game.settings
        self._rounds_before = rounds_before
        self._table = self.tables[0]
        self._dealer: str | None = None
        self._leaving: set[str] = set()  # These go out when the race has its verdict.
        last = self._results[-1] if self._results and phase in ("result", "over") else None
        self._table.show(last)
        if phase == "over":
            self._table.enter("over")
            return
        self._crown()  # Someone may have left during a race whose verdict never came.
        if last:
            self._show(last)
        else:
            self.go_on(self._table)

    # What the game is like

    @property
    def decided(self) -> bool:
        standings = self.standings.values()
        return any(standing.won for standing in standings) or has_ended(standings, self._settings)

    @property
    def phase_to_store(self) -> Phase:
        """A round is dealt again. A result that would only run out is not worth a second write."""
        phase = self._table.phase
        passing = phase == "round" or (phase == "result" and not self.decided)
        return "countdown" if passing else phase

    def standing_to_store(self, player: str) -> Standing:
        standing = self.standing(player)
        return replace(standing, status="out") if player in self._leaving else standing

    def round_number(self, table: Table) -> int:
        played = len(self._results)
        current = max(played, 1) if table.phase in ("result", "over") else played + 1
        return self._rounds_before + current

    def size_of_next_deal(self, table: Table) -> int:
        if self.between_games:
            return super().size_of_next_deal(table)
        return sum(person.id not in self._absences.missed for person in self._playing)

    def stakes(self, table: Table) -> list[messages.Stake]:
        lives = [self.standings[person.id].lives for person in self._playing]
        one_out_ends_it = len(lives) == MIN_PLAYERS or self._settings.ending == "first_out"
        return ["match_point"] if one_out_ends_it and 1 in lives and not self.decided else []

    def waiting_for(self, table: Table) -> list[str]:
        if table.phase != "countdown":
            return []
        away = [person.id for person in self._playing if self._presence.is_away(person.id)]
        return [p for p in away if p not in self._absences.missed] if self._can_deal() else away

    def wait(self, table: Table) -> messages.Wait | None:
        too_few = table.phase == "countdown" and not self._can_deal()
        return super().wait(table) or ("players" if too_few else None)

    def conditions(self, table: Table) -> set[Condition]:
        if not self.between_games and all(p.level or p.has_left for p in self._playing):
            return {"only_bots_left"}
        return set()

    def awaits_verdict(self, player: str) -> bool:
        return player in self._leaving

    def ends_at(self, table: Table) -> float:
        if self.wait(table):
            return inf
        return max([table.ends_at, *self._absences.deadlines(self.waiting_for(table))])

    def next_step_at(self, *, saving: bool) -> float:
        waits = self._absences.deadlines(self.waiting_for(self._table))
        return min([inf if saving else self.ends_at(self._table), *waits])

    # What happens to it

    def step(self, now: float, *, saving: bool) -> None:
        table = self._table
        self._absences.expire(self.waiting_for(table), now)
        if not saving and self.ends_at(table) <= now:
            if table.phase == "countdown":
                self._deal(now)
            else:
                self.go_on(table)

    def tidy(self, now: float) -> None:
        # A wait is not used up while nobody is here to do the waiting.
        if self._presence.somebody_is_here:
            self._absences.begin(self.waiting_for(self._table), now)

    def finish_round(self, table: Table, verdict: Verdict, now: float) -> None:
        loser = self.standings[verdict.loser]
        loser.take_letter(self._settings)
        result = table.result_of(verdict, self.round_number(table), now, out=not loser.lives)
        self.game.add_result(result)
        self._crown()
        self._let_leavers_go()
        self._show(result)

    def go_on(self, table: Table) -> None:
        if self._leaving:  # A stall has voided their race, so its verdict will never come.
            self._let_leavers_go()
        if self.decided:
            self.finish_game()
        else:
            table.count_down()

    def put_out(self, player: str, now: float) -> None:
        if self.standing(player).status != "playing":
            return
        if self._table.racing:
            self._leaving.add(player)
        else:
            self._withdraw([player], now)

    def let_back_in(self, player: str, now: float) -> None:
        if player in self._leaving:
            self._leaving.remove(player)
        elif self.standing(player).withdrawn and not self.decided:
            self.standings[player].status = "playing"
        else:
            raise Refused("bad_request")

    def skip_to_the_end(self) -> None:
        """The bots run their remaining races without cards (rule 29)."""
        self._let_leavers_go()
        rng = self.game.rng
        while not self.decided:
            times = {p.id: bots.reaction_ms(p.level, rng) for p in self._playing if p.level}
            self.standings[max(times, key=times.__getitem__)].take_letter(self._settings)
            self._crown()
        self._table.show(None)
        self.finish_game()

    @property
    def _results(self) -> list[Result]:
        return [result for result in self.game.results if result.round > self._rounds_before]

    @property
    def _playing(self) -> list[Person]:
        return [p for p in self.seats(self._table) if self.standing(p.id).status == "playing"]

    def _can_deal(self) -> bool:
        here = sum(not self._presence.is_away(person.id) for person in self._playing)
        return here >= MIN_PLAYERS and self._presence.somebody_is_here

    def _deal(self, now: float) -> None:
        entrants = [person for person in self._playing if not self._presence.is_away(person.id)]
        ids = [person.id for person in self.seats(self._table)]
        after = ids.index(self._dealer) + 1 if self._dealer in ids else len(self._results)
        dealer = min(entrants, key=lambda person: (ids.index(person.id) - after) % len(ids))
        self._dealer = dealer.id
        self._table.deal(entrants, entrants.index(dealer), self._settings, now)

    def _show(self, result: Result) -> None:
        self._table.show(result)
        self._table.enter("result", self._result_lasts_ms(result))

    def _result_lasts_ms(self, result: Result) -> float:
        return self.game.timing.result_ms * (1.5 if result.out else 1)

    def _withdraw(self, players: Iterable[str], now: float) -> None:
        table, were_dealt = self._table, False
        for player in players:
            self.standings[player].status = "out"
            were_dealt |= table.is_dealt(player)
        if self.between_games:
            return
        table.count_down_again(now)
        self._crown()
        if table.phase != "result" and (were_dealt or self.decided):
            self.go_on(table)

    def _let_leavers_go(self) -> None:
        for player in self._leaving:
            self.standings[player].status = "out"
        self._leaving = set()
        self._crown()

    def _crown(self) -> None:
        results = self._results
        dealt = Counter(entry.player for result in results for entry in result.entries)
        if results:
            regulars = [player for player in self.standings if dealt[player] * 2 > len(results)]
        else:  # Nobody has played yet, so being here is all that can be asked.
            regulars = [player for player in self.standings if not self._presence.is_away(player)]
        crown(list(self.standings.values()), self._settings, [self.standings[p] for p in regulars])
