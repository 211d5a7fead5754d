"""The two stages between games, at which nothing is dealt and no clock runs."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, islice

from app.game import party
from app.game.cards import MAX_PLAYERS
from app.game.outcome import Outcome, TeamPlace
from app.game.score import WAITING, Standing
from app.room.people.person import Person
from app.room.play.game import Game
from app.room.play.scoreboard import HeatEnd, Scoreboard, final_scoreboard
from app.room.play.stages import Stage
from app.room.play.table import Table, TableFacts
from app.room.saving.archive import Archive
from app.room.saving.record import Bookmark


class Lobby(Stage):
    name = "lobby"

    def __init__(self, game: Game) -> None:
        self.tables = [Table(game, "lobby")]
        self._roster = game.roster

    def describe(self, table: Table) -> TableFacts:
        return _waiting_to_start(self._roster, len(self._roster), round=0)

    def to_store(self) -> Bookmark:
        return Bookmark()


class Podium(Stage):
    """A game of any format that has finished, on show until the next."""

    name = "podium"

    def __init__(self, game: Game, table: Table, ended: Bookmark, archive: Archive) -> None:
        self.tables = [table]
        self.heat = ended.heat
        self._roster = game.roster
        self._archive = archive
        self._ended = Bookmark("over", ended.standings, ended.heat)
        self._rounds = game.last_round
        rows = self.outcome.places
        self._placed = dict.fromkeys(row.id for row in rows)
        self._standings = {row.id: Standing("playing", points=row.points) for row in rows}
        self._standings |= ended.standings

    @property
    def outcome(self) -> Outcome:
        """It is looked up each time, because the host can still change a name in it."""
        assert self._archive.latest
        return self._archive.latest

    @property
    def scoreboard(self) -> Scoreboard | None:
        return final_scoreboard(self.outcome) if self.heat else None

    @property
    def last_heat(self) -> HeatEnd | None:
        board = self.scoreboard
        return HeatEnd(self.outcome.game, self.heat, board, self.teams) if board else None

    @property
    def teams(self) -> Sequence[TeamPlace]:
        return self.outcome.teams

    @property
    def players(self) -> Collection[str]:
        return self._standings

    def standing(self, player: str) -> Standing:
        return self._standings.get(player, WAITING)

    def describe(self, table: Table) -> TableFacts:
        roster, placed = self._roster, self._placed
        best_first = (roster[player] for player in placed if player in roster)
        people = chain(best_first, (person for person in roster if person.id not in placed))
        return _waiting_to_start(people if self.heat else roster, len(roster), self._rounds)

    def to_store(self) -> Bookmark:
        return self._ended


def _waiting_to_start(people: Iterable[Person], count: int, round: int) -> TableFacts:
    if count > MAX_PLAYERS:  # A dozen of a crowd are shown, which leaves the viewer a seat.
        people, count = islice(people, MAX_PLAYERS - 1), party.LARGEST_OF_SEVERAL_TABLES
    return TableFacts(list(people), round, count, "start", ends_the_game=True)
