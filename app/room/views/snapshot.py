"""What everyone would be told of the room at one moment.

It is taken when a write begins and sent when the write ends, so it shows just what was stored,
whatever has happened since. It shares with the one before it all that has not changed.
"""

from collections.abc import Collection
from typing import NamedTuple

from app.game.round import Round
from app.room.people.admission import why_outside
from app.room.people.audience import Viewer
from app.room.people.person import Person
from app.room.play.scoreboard import HeatEnd, Scoreboard
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol.terms import Outside

LEADERS_SHOWN = 5
NO_COUNTS = messages.Counts(
    people=0,
    line=[],
    line_length=0,
    watchers=0,
    absent=0,
    warmed_up=0,
    teams=[],
    tables_playing=0,
    screen=False,
    outgrown=False,
    someone_locked_out=False,
)


class TableSnapshot(NamedTuple):
    """One table, as it was."""

    table: Table
    serial: int
    round: Round | None
    view: messages.TablePart
    signalled: list[str]


class PersonalView(NamedTuple):
    """Which table someone sees, if any, and what they alone are told at once."""

    table_index: int | None
    personal: messages.PersonalPart


class News(NamedTuple):
    """These may differ from the snapshot before."""

    tables: Collection[int]
    keys: Collection[str]


class Boards(NamedTuple):
    """What takes a look at everybody. In a large room it may be a second or two old."""

    scoreboard: Scoreboard | None
    teams: list[messages.TeamPlace]
    last_heat: HeatEnd | None
    guests: messages.GuestLists | None  # These are listed only while somebody has subscribed.


class Snapshot(NamedTuple):
    serial: int
    news: News | None  # Without it, anything may differ.
    tables: list[TableSnapshot]
    from_outside: messages.TablePart
    views: dict[str, PersonalView]
    asleep: bool
    remembered: dict[str, Person]  # These are by token.
    views_of_others: dict[Outside | None, PersonalView]  # These go by what keeps someone out.
    anonymous_stranger: PersonalView
    counts: messages.Counts
    places_in_line: dict[str, int]
    seated: dict[str, messages.Player]  # These are in seat order.
    bots: int
    boards: Boards
    hosts_key: str

    def view_of(self, viewer: Viewer) -> PersonalView:
        if view := self.views.get(viewer.key):
            return view
        if not viewer.token:
            return self.anonymous_stranger
        person, locked = self.remembered.get(viewer.key, Person()), self.from_outside["locked"]
        return self.views_of_others[why_outside(person, locked=locked, asleep=self.asleep)]

    def crowd(self, viewer: Viewer) -> messages.Crowd:
        view, board = self.view_of(viewer), self.boards.scoreboard
        if view.table_index is None:
            return {**NO_COUNTS, "place": None, "replaces_bot": False, "rank": None, "leaders": []}
        place = self.places_in_line.get(viewer.key)
        return {
            **self.counts,
            "place": place,
            "replaces_bot": place is not None and place <= self.bots,
            "rank": board.rank(view.personal["you"]) if board else None,
            "leaders": board.rows[:LEADERS_SHOWN] if board else [],
        }
