"""What a room asks of the stage that it is at: the lobby, a format in play, or the podium."""

from collections.abc import Collection, Mapping
from itertools import chain, islice

from app.game.cards import MAX_PLAYERS
from app.game.outcome import Outcome
from app.game.party import LARGEST_OF_SEVERAL_TABLES
from app.game.refusal import Refused
from app.game.score import WAITING, Standing
from app.room.play.game import Game
from app.room.play.scoreboard import Scoreboard, podium_of
from app.room.play.table import Table, TableFacts
from app.room.protocol.messages import StageName
from app.room.saving.archive import Archive
from app.room.saving.record import Bookmark


class Stage:
    """These are the answers between games, where the lobby is a podium with nobody on it."""

    name: StageName = "lobby"
    heat = 0  # Only a party has heats.
    players: Collection[str] = ()  # It may name these, even once they have left.
    tables_playing = 0
    has_a_top_table = False
    _archive: Archive | None = None
    _rounds = 0

    def __init__(self, game: Game, *tables: Table) -> None:
        self.tables = tables
        self.lost_while_away: set[str] = set()  # These have not seen a result since.
        self._standings: Mapping[str, Standing] = {}
        self._bookmark = Bookmark()
        self._game, self._roster, self._presence = game, game.roster, game.presence

    @property
    def outcome(self) -> Outcome | None:
        """It is looked up each time, because the host can still change a name in it."""
        return self._archive.latest if self._archive else None

    @property
    def scoreboard(self) -> Scoreboard | None:
        return podium_of(self.outcome, self.heat).board if self.heat else None

    def describe(self, table: Table) -> TableFacts:
        roster, placed, size = self._roster, self.players if self.heat else (), len(self._roster)
        best_first = (roster[player] for player in placed if player in roster)
        people = chain(best_first, (person for person in roster if person.id not in placed))
        if size <= MAX_PLAYERS:
            return TableFacts(list(people), self._rounds, size, "start")
        dozen = list(islice(people, MAX_PLAYERS - 1))  # That leaves the viewer a seat.
        return TableFacts(dozen, self._rounds, LARGEST_OF_SEVERAL_TABLES, "start")

    def to_store(self) -> Bookmark:
        return self._bookmark

    def table_of(self, player: str | None) -> Table:
        """Finds the table that this player sees. A watcher sees the first."""
        return self.tables[0]

    def standing(self, player: str) -> Standing:
        return self._standings.get(player, WAITING)

    def is_ghost(self, player: str) -> bool:
        return False

    def can_put_out(self, player: str) -> bool:
        return False

    def can_put_back(self, player: str) -> bool:
        return False

    def put_back(self, player: str) -> None:
        raise Refused("bad_request")


class Podium(Stage):
    """A game of any format that has finished, on show until the next."""

    name = "podium"

    def __init__(self, game: Game, table: Table, ended: Bookmark, archive: Archive) -> None:
        super().__init__(game, table)
        self.heat = ended.heat
        self._archive = archive
        self._bookmark = Bookmark("over", ended.standings, ended.heat)
        self._rounds = game.last_round
        places = archive.latest.places if archive.latest else ()
        placed = {it.id: Standing("playing", points=it.points) for it in places}
        self.players = self._standings = {**placed, **ended.standings}
