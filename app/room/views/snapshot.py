"""What everyone would be told of the room at one moment.

It is taken when a write begins and sent when the write ends, so it shows just what was stored,
whatever has happened since.
"""

from typing import NamedTuple

from app.game.round import Round
from app.room.effects import Finished
from app.room.people.audience import Viewer
from app.room.play.scoreboard import Scoreboard
from app.room.play.table import Table
from app.room.protocol import messages

LEADERS_SHOWN = 5
NO_COUNTS = messages.Counts(
    people=0, line=[], line_length=0, watchers=0, tables_playing=0, screen=False
)


class Scene(NamedTuple):
    """One table, as it was."""

    table: Table
    serial: int
    round: Round | None
    view: messages.TablePart
    signalled: list[str]


class Viewpoint(NamedTuple):
    """Which scene someone sees, if any, and what they alone are told at once."""

    scene: int | None
    personal: messages.PersonalPart
    # The line is part of `crowd`, which may come late. This is as much of it as must not.
    line: object = None

    @property
    def is_host(self) -> bool:
        return "kick" in self.personal["may"]


class HeatEnd(NamedTuple):
    game: int
    heat: int
    scoreboard: Scoreboard


class Snapshot(NamedTuple):
    scenes: list[Scene]
    from_outside: messages.TablePart
    viewpoints: dict[str, Viewpoint]
    stranger: Viewpoint
    anonymous_stranger: Viewpoint
    counts: messages.Counts
    places_in_line: dict[str, int]
    seated: list[messages.Player]
    guests: messages.GuestLists | None  # These are listed only while somebody has subscribed.
    scoreboard: Scoreboard | None
    last_heat: HeatEnd | None
    finished: Finished | None

    def viewpoint(self, viewer: Viewer) -> Viewpoint:
        stranger = self.stranger if viewer.token else self.anonymous_stranger
        return self.viewpoints.get(viewer.key, stranger)

    def crowd(self, viewer: Viewer) -> messages.Crowd:
        viewpoint, board = self.viewpoint(viewer), self.scoreboard
        if viewpoint.scene is None:
            return {**NO_COUNTS, "place": None, "rank": None, "leaders": []}
        resting = self.scenes[viewpoint.scene].view["phase"] in ("standings", "paused", "over")
        return {
            **self.counts,
            "place": self.places_in_line.get(viewer.key),
            "rank": board.rank(viewpoint.personal["you"]) if board else None,
            "leaders": board.rows[:LEADERS_SHOWN] if board and resting else [],
        }
