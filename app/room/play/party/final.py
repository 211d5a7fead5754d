"""The end of a party that had several tables: its best six play with one life each (rule 46)."""

from dataclasses import replace

from app.game.party import ROUNDS_PER_HEAT, leaders
from app.room.people.person import Person
from app.room.play.game import Game
from app.room.play.knockout import Knockout
from app.room.play.standings import Standings
from app.room.play.table import Table
from app.room.protocol.terms import Phase, StageName
from app.room.saving.record import Progress


class Final(Knockout):
    name: StageName = "final"
    puts_out_the_missed = True

    def __init__(self, game: Game, finalists: Standings, phase: Phase, heats: int) -> None:
        self._order = list(finalists)
        settings = replace(game.settings, word="", ending="last_two")
        super().__init__(game, finalists, phase, settings, heats * ROUNDS_PER_HEAT)
        self.heat = heats + 1

    def to_store(self) -> tuple[Phase, Progress]:
        unranked = tuple(sorted(self.standings.unranked))
        return super().to_store()[0], Progress(self.heat - 1, self.heat, (), unranked)

    def next_phase(self, table: Table) -> None:
        self._game.rng.shuffle(self._order)
        super().next_phase(table)

    def step(self, now: float, *, saving: bool) -> None:
        self._absences.expire(self._waiting_for, now)
        if not self._missed:
            super().step(now, saving=saving)

    def note_presence(self, now: float) -> None:
        if missed := self._missed:
            self._withdraw([person.id for person in missed], now)
            for person in missed:
                self._table.tell("timed_out", person)
        super().note_presence(now)

    @property
    def _seats(self) -> list[Person]:
        return [self._roster[player] for player in self._order if player in self._roster]

    @property
    def _missed(self) -> list[Person]:
        """Those who are away go out together, or the last of them to go could be crowned."""
        away = [person for person in self._playing if self._presence.is_away(person.id)]
        all_missed = all(person.id in self._absences.missed for person in away)
        return away if all_missed and self._table.phase == "countdown" else []

    def _crown_early(self) -> None:
        """Until the final has had a round, its players stand as they did in the heats."""
        if self._results:
            super()._crown_early()
        else:
            finalists = [person.id for person in self._playing]
            self.standings.crown_these(leaders(finalists, self._game.scores))

    def _crown(self) -> None:
        """If no finalist is left, the places in the heats decide (rule 49)."""
        super()._crown()
        standings = self.standings
        if self.decided and not any(standings[player].won for player in standings):
            barred = self._roster.removed_players | standings.unranked
            ranked = [person.id for person in self._roster.everyone if person.id not in barred]
            standings.crown_these(leaders(ranked, self._game.scores))
