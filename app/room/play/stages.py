"""What a room asks of the stage that it is at: the lobby, a format in play, or the podium."""

from collections.abc import Sequence
from typing import Protocol

from app.game.round import Verdict
from app.room.play.standings import Standings
from app.room.play.table import Table, TableFacts
from app.room.protocol.permissions import Condition
from app.room.protocol.terms import Phase, StageName
from app.room.saving.record import Progress


class Stage(Protocol):
    name: StageName
    standings: Standings
    heat: int  # Only a party has heats.

    @property
    def tables(self) -> Sequence[Table]: ...

    def table_of(self, player: str | None) -> Table:
        """Finds the table that this player sees. A watcher sees the first."""

    def describe(self, table: Table) -> TableFacts: ...

    def to_store(self) -> tuple[Phase, Progress | None]:
        """Gives what a restart needs, beside the results and the standings."""


class Format(Stage, Protocol):
    """It decides what is dealt next, and to whom. It ends by putting its first table in `over`."""

    def conditions(self, table: Table) -> set[Condition]: ...

    def ends_at(self, table: Table) -> float:
        """Returns when the table's phase will end by itself."""

    def next_step_at(self, *, saving: bool) -> float:
        """Returns when `step` next has something to do."""

    def step(self, now: float, *, saving: bool) -> None:
        """Ends the breaks that have run out. Each table changes phase at most once.

        While a write is under way nothing is dealt, because nobody could be told of it.
        """

    def note_presence(self, now: float) -> None:
        """Takes note of who is here, after any change to the room."""

    def stop_waiting(self, now: float, *, by_the_host: bool) -> None:
        """Gives up on those who are away."""

    def finish_round(self, table: Table, verdict: Verdict, now: float) -> None:
        """Turns a verdict into a result, and shows it."""

    def next_phase(self, table: Table) -> None:
        """Moves the table to whatever comes next. A round that is still in play is void."""

    def put_out(self, players: Sequence[str], now: float) -> None:
        """Takes players out of this game (rule 24). They go together, so none outlasts another."""

    def finish_early(self) -> None:
        """Ends the game now, with the winners that its finished rounds make (rule 52)."""

    def recover_from_stall(self) -> None:
        """Phones give up on a server that is silent for long, so its rounds cannot be trusted."""
