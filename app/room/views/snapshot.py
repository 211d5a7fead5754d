"""What everyone would be told of the room at one moment.

It is taken when a write begins and sent when the write ends, so it shows just what was stored,
whatever has happened since. It shares with the one before it all that has not changed.
"""

from collections.abc import Collection
from typing import NamedTuple

from app.game.round import Round
from app.room.people.audience import Viewer
from app.room.play.scoreboard import Scoreboard
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.views.public import NO_COUNTS

LEADERS_SHOWN = 5

Guests = tuple[list[messages.Unseated], ...]  # These are the line, the watchers and the removed.


class TableSnapshot(NamedTuple):
    table: Table
    serial: int
    round: Round | None
    view: messages.TablePart
    signalled: list[str]


class PersonalView(NamedTuple):
    table_index: int | None  # Someone who is outside sees no table.
    personal: messages.PersonalPart


class Snapshot(NamedTuple):
    serial: int
    new_tables: Collection[int]  # These two may differ from the snapshot before.
    new_keys: Collection[str]
    tables: list[TableSnapshot]
    views: dict[str, PersonalView]
    asleep: bool
    # Whoever has no view of their own shares one, by what keeps them out and if they have a token.
    kept_out: dict[str, messages.Outside | None]  # The empty key stands for any stranger.
    shared_views: dict[tuple[messages.Outside | None, bool], PersonalView]
    counts: messages.Counts
    places_in_line: dict[str, int]
    seated: dict[str, messages.Player]  # These are in seat order.
    bots: int
    # These two boards take a look at everybody. In a large room they may be a second or two old.
    scoreboard: Scoreboard | None
    guests: Guests | None  # These are listed only while somebody has subscribed.
    hosts_key: str

    def view_of(self, viewer: Viewer) -> PersonalView:
        why = self.kept_out.get(viewer.key if viewer.token else "", self.kept_out[""])
        return self.views.get(viewer.key) or self.shared_views[why, bool(viewer.token)]

    def crowd(self, viewer: Viewer) -> messages.Crowd:
        view, board = self.view_of(viewer), self.scoreboard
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
