"""What the room asks of any format. Left as it is, this is the lobby, where nothing is dealt."""

from math import inf

from app.game import party
from app.game.cards import MAX_PLAYERS
from app.game.lives import Standing
from app.game.refusal import Refused
from app.game.round import Verdict
from app.room.people.absences import Absences
from app.room.people.person import Person
from app.room.play.game import Game
from app.room.play.scoreboard import Scoreboard
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol.permissions import Condition
from app.room.protocol.terms import Phase
from app.room.saving.record import Progress

NOT_IN_THE_GAME = Standing()


class Format:
    in_final = False

    def __init__(self, game: Game, absences: Absences) -> None:
        self.game = game
        self.tables = [Table(game, "lobby")]
        self.standings: dict[str, Standing] = {}
        self.heat = 0  # Only a party has heats.
        self.successor: Format | None = None  # The game goes on in this format.
        self._roster = game.roster
        self._presence = game.presence
        self._absences = absences

    # What the game is like

    @property
    def between_games(self) -> bool:
        return self.tables[0].phase in ("lobby", "over")

    @property
    def decided(self) -> bool:
        """Says whether the winners are known, though the last result may still be on show."""
        return False

    @property
    def winners(self) -> list[str]:
        return [person.id for person in self._roster.everyone if self.standing(person.id).won]

    @property
    def heats_finished(self) -> int:
        return 0

    @property
    def tables_playing(self) -> int:
        return 0 if self.between_games else 1

    @property
    def idleness_counts(self) -> bool:
        """Says whether time that passes with no move brings the idle pause nearer (rule 23)."""
        return any(table.has_people for table in self.tables)

    def standing(self, player: str) -> Standing:
        return self.standings.get(player, NOT_IN_THE_GAME)

    def has_played(self, player: str) -> bool:
        """Says whether the game may name this person even after they have left."""
        return player in self.standings or bool(self.heat and player in self.game.scores)

    def scoreboard(self, after_heat: int | None = None) -> Scoreboard:
        return self.game.scoreboard(after_heat, self._unranked)

    def awaits_verdict(self, player: str) -> bool:
        """Says whether someone who has left must keep their seat until a race is over."""
        return False

    # What is stored of it

    @property
    def phase_to_store(self) -> Phase:
        return self.tables[0].phase

    @property
    def progress(self) -> Progress | None:
        return None

    def standing_to_store(self, player: str) -> Standing:
        return self.standing(player)

    # What each table is like

    def table_of(self, player: str | None) -> Table:
        """Finds the table that this player sees. A watcher sees the first."""
        return self.tables[0]

    def seats(self, table: Table) -> list[Person]:
        """Lists those shown at a table. Of a crowd it takes a dozen, to leave the viewer a seat."""
        people = list(self._roster)
        if self.heat:
            places = {row["id"]: row["place"] for row in self.scoreboard().rows}
            people.sort(key=lambda p: (not self.standing(p.id).won, places.get(p.id, inf)))
        return people if len(people) <= MAX_PLAYERS else people[: MAX_PLAYERS - 1]

    def round_number(self, table: Table) -> int:
        return 0

    def size_of_next_deal(self, table: Table) -> int:
        everyone = len(self._roster)
        return everyone if everyone <= MAX_PLAYERS else party.LARGEST_OF_SEVERAL_TABLES

    def stakes(self, table: Table) -> list[messages.Stake]:
        """Says what is special about the round in play, or else about the next one."""
        return []

    def ends_the_game(self, table: Table) -> bool:
        """Says whether the table's last result was the game's last."""
        return self.decided

    def waiting_for(self, table: Table) -> list[str]:
        return []

    def wait(self, table: Table) -> messages.Wait | None:
        """Says what the table is waiting for, if no clock will end the wait."""
        if self.between_games:
            return "start"
        if table.phase == "paused":
            return "resume"
        if table.phase in ("countdown", "standings") and not self._presence.somebody_is_here:
            return "anybody"
        return None

    def nameable(self, table: Table) -> messages.Nameable | None:
        return None

    def conditions(self, table: Table) -> set[Condition]:
        return set()

    def ends_at(self, table: Table) -> float:
        return table.ends_at

    def next_step_at(self, *, saving: bool) -> float:
        """Returns when `step` next has something to do."""
        return inf

    # What happens to it

    def step(self, now: float, *, saving: bool) -> None:
        """Ends the breaks that have run out. Each table changes phase at most once.

        While a write is under way nothing is dealt, because nobody could be told of it.
        """

    def tidy(self, now: float) -> None:
        """Takes note of who is here, after any change to the room."""

    def finish_round(self, table: Table, verdict: Verdict, now: float) -> None:
        """Turns a verdict into a result, and shows it."""

    def go_on(self, table: Table) -> None:
        """Moves the table to whatever comes next. A round that is still in play is void."""

    def put_out(self, player: str, now: float) -> None:
        """Takes a player out of this game (rule 24)."""

    def let_back_in(self, player: str, now: float) -> None:
        """Undoes `put_out`."""
        raise Refused("bad_request")

    def recover_from_stall(self) -> None:
        """Phones give up on a server that is silent for long, so its rounds cannot be trusted."""
        for table in self.tables:
            if table.round:
                self.go_on(table)
                table.tell("stall", voided=True)

    def presence_changed(self, player: str, now: float) -> None:
        table, away = self.table_of(player), self._presence.is_away(player)
        if not away:
            table.count_down_again(now)
        table.set_away(player, away, now)

    def stop_waiting(self, now: float) -> None:
        for table in self.tables:
            if waited_for := self.waiting_for(table):
                table.count_down_again(now)
                self._absences.give_up_on(waited_for)

    def finish_game(self) -> None:
        self._roster.credit_wins(self.winners)
        self.game.unpause()
        self.tables[0].enter("over")

    @property
    def _unranked(self) -> frozenset[str]:
        """Lists those who have a seat, but no place in the standings."""
        return frozenset()
