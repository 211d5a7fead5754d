"""The end of a party that had several tables: its best six play PIG with one life (rule 46)."""

from dataclasses import replace

from app.game.lives import Standing
from app.game.party import ROUNDS_PER_HEAT
from app.room.people.absences import Absences
from app.room.people.person import Person
from app.room.play.format import Format
from app.room.play.game import Game
from app.room.play.knockout import Knockout
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol.terms import Phase
from app.room.saving.record import Progress


class Final(Knockout):
    in_final = True

    def __init__(
        self,
        game: Game,
        absences: Absences,
        finalists: dict[str, Standing],
        phase: Phase,
        heats: int,
    ) -> None:
        self._order = list(finalists)
        settings = replace(game.settings, word="", ending="last_two")
        super().__init__(game, absences, finalists, phase, settings, heats * ROUNDS_PER_HEAT)
        self.heat = heats + 1

    @property
    def heats_finished(self) -> int:
        return self.heat - 1

    @property
    def progress(self) -> Progress:
        return Progress(self.heats_finished, self.heat)

    def seats(self, table: Table) -> list[Person]:
        if self.between_games:
            return super().seats(table)
        return [self._roster[player] for player in self._order if player in self._roster]

    def wait(self, table: Table) -> messages.Wait | None:
        """There are never too few for long, because the absent are put out."""
        return Format.wait(self, table)

    def go_on(self, table: Table) -> None:
        self.game.rng.shuffle(self._order)
        super().go_on(table)

    def step(self, now: float, *, saving: bool) -> None:
        self._absences.expire(self.waiting_for(self._table), now)
        if not self._missed:
            super().step(now, saving=saving)

    def tidy(self, now: float) -> None:
        if not self._presence.somebody_is_here:  # Each wait begins afresh when somebody returns.
            for player in self._order:
                self._absences.forget(player)
        # They go out together, or the last of them to go could be crowned.
        if missed := self._missed:
            self._withdraw([person.id for person in missed], now)
            for person in missed:
                self._table.tell("timed_out", person)
        super().tidy(now)

    @property
    def _missed(self) -> list[Person]:
        if self._table.phase != "countdown":
            return []
        return [person for person in self._playing if person.id in self._absences.missed]
