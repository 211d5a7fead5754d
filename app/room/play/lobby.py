"""The two stages between games, at which nothing is dealt and no clock runs."""

from math import inf

from app.game import party
from app.game.cards import MAX_PLAYERS
from app.game.outcome import Outcome
from app.room.people.person import Person
from app.room.play.ending import outcome_of
from app.room.play.game import Game
from app.room.play.standings import Standings
from app.room.play.table import Table, TableFacts
from app.room.protocol.terms import Phase, StageName
from app.room.saving.archive import Archive
from app.room.saving.record import Progress


class Lobby:
    name: StageName = "lobby"

    def __init__(self, game: Game) -> None:
        self.tables = [Table(game, "lobby")]
        self.standings = Standings({})
        self.heat = 0
        self._game = game

    def table_of(self, player: str | None) -> Table:
        return self.tables[0]

    def describe(self, table: Table) -> TableFacts:
        return _waiting_to_start(list(self._game.roster), round=0)

    def to_store(self) -> tuple[Phase, Progress | None]:
        return "lobby", None


class Podium:
    """A game of any format that has finished, on show until the next."""

    name: StageName = "podium"

    def __init__(
        self,
        game: Game,
        table: Table,
        standings: Standings,
        progress: Progress | None,
        outcome: Outcome,
    ) -> None:
        self.tables = [table]
        self.standings = standings
        self.heat = progress.heat if progress else 0
        self._game = game
        self._progress = progress
        self._positions = {row.id: position for position, row in enumerate(outcome.places)}
        in_heats = progress.heats * party.ROUNDS_PER_HEAT if progress else 0
        for_lives = 0 if standings.by_points else max(1, len(game.results_after(in_heats)))
        self._rounds = in_heats + for_lives if game.finished_after is None else game.finished_after

    @classmethod
    def from_storage(
        cls, game: Game, standings: Standings, progress: Progress | None, archive: Archive
    ) -> "Podium":
        table = Table(game, "over")
        if archive.latest and archive.latest.finished_after is not None:
            game.stop_after(archive.latest.finished_after)
        elif game.results and not game.results[-1].points:  # A final may have had no round.
            table.show(game.results[-1])
        if standings.by_points:
            standings.close(game.scores)
        # A release that kept no results may have left this game on its podium.
        outcome = archive.latest or archive.keep(outcome_of(game, standings))
        return cls(game, table, standings, progress, outcome)

    def table_of(self, player: str | None) -> Table:
        return self.tables[0]

    def describe(self, table: Table) -> TableFacts:
        people = list(self._game.roster)
        if self.heat:
            people.sort(key=lambda person: self._positions.get(person.id, inf))
        return _waiting_to_start(people, self._rounds)

    def to_store(self) -> tuple[Phase, Progress | None]:
        return "over", self._progress


def _waiting_to_start(people: list[Person], round: int) -> TableFacts:
    size = len(people)
    if size > MAX_PLAYERS:  # A dozen of a crowd are shown, which leaves the viewer a seat.
        people, size = people[: MAX_PLAYERS - 1], party.LARGEST_OF_SEVERAL_TABLES
    return TableFacts(people, round, size, "start", ends_the_game=True)
