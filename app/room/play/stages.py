"""What a room asks of the stage that it is at: the lobby, a format in play, or the podium.

Each answer has a default, so a stage overrides only what it does differently.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Container, Sequence

from app.game.outcome import Outcome, TeamPlace, TieBreak
from app.game.refusal import Refused
from app.game.round import Verdict
from app.game.score import WAITING, Ranking, Standing, first_place
from app.room.play.scoreboard import HeatEnd, Scoreboard
from app.room.play.table import Table, TableFacts
from app.room.protocol.permissions import Condition
from app.room.protocol.terms import StageName
from app.room.saving.record import Bookmark


class Stage(ABC):
    name: StageName
    tables: Sequence[Table]
    heat = 0  # Only a party has heats.
    lost_while_away: Container[str] = ()  # These lost a round, and have not seen a result since.

    @abstractmethod
    def describe(self, table: Table) -> TableFacts: ...

    @abstractmethod
    def to_store(self) -> Bookmark: ...

    def table_of(self, player: str | None) -> Table:
        """Finds the table that this player sees. A watcher sees the first."""
        return self.tables[0]

    def standing(self, player: str) -> Standing:
        return WAITING

    @property
    def players(self) -> Collection[str]:
        """Lists those whom it may name, even once they have left."""
        return ()

    @property
    def outcome(self) -> Outcome | None:
        return None

    @property
    def winners(self) -> list[str]:
        return []

    @property
    def scoreboard(self) -> Scoreboard | None:
        return None

    @property
    def last_heat(self) -> HeatEnd | None:
        return None

    @property
    def teams(self) -> Sequence[TeamPlace]:
        return ()

    @property
    def tables_playing(self) -> int:
        return sum(table.is_playing for table in self.tables)

    @property
    def has_a_top_table(self) -> bool:
        return False


class Format(Stage):
    """It decides what is dealt next, and to whom. It ends by putting its first table in `over`."""

    @abstractmethod
    def ranking(self) -> Ranking:
        """Gives everyone's place if it ended now. Nothing else decides a place, or a winner."""

    def tie_breaks(self) -> dict[str, TieBreak]:
        return {}

    @property
    @abstractmethod
    def decided(self) -> bool:
        """Says whether the winners are known, though the last result may still be on show."""

    @property
    def winners(self) -> list[str]:
        return first_place(self.ranking()) if self.decided else []

    @property
    def may_be_idle(self) -> bool:
        """Says whether there are people who could be playing."""
        return any(table.has_people for table in self.tables)

    @abstractmethod
    def conditions(self, table: Table) -> set[Condition]: ...

    @abstractmethod
    def ends_at(self, table: Table) -> float:
        """Returns when the table's phase will end by itself."""

    def next_step_at(self, table: Table) -> float:
        return self.ends_at(table)

    @abstractmethod
    def step(self, table: Table, now: float) -> None:
        """Ends a phase that has run out."""

    def seat_latecomers(self) -> None:
        """Follows any change to the room."""
        return

    @abstractmethod
    def finish_round(self, table: Table, verdict: Verdict, now: float) -> None:
        """Turns a verdict into a result, and shows it."""

    @abstractmethod
    def next_phase(self, table: Table) -> None:
        """Moves the table to whatever comes next. A round that is still in play is void."""

    @abstractmethod
    def take_out(self, players: Sequence[str], now: float) -> None:
        """Takes players out of this game. They go together, so none outlasts another."""

    @abstractmethod
    def finish_early(self) -> None: ...

    def recover_from_stall(self) -> None:
        """Phones give up on a server that is silent for long, so its rounds cannot be trusted."""
        for table in self.tables:
            if table.round:
                self.next_phase(table)
                table.tell("stall", voided=True)

    # Only Classic has the rest.

    def can_put_out(self, player: str) -> bool:
        return False

    def can_put_back(self, player: str) -> bool:
        return False

    def put_back(self, player: str) -> None:
        raise Refused("wrong_phase")

    def skip_to_the_end(self) -> None:
        raise Refused("wrong_phase")

    def name_loser(self, deal: str, loser: str, by: str | None, now: float) -> None:
        raise Refused("wrong_phase")
