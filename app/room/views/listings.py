"""Sends the list of people, a page at a time, and the hall's news, to hosts and shared screens.

Neither grows with the room. Both come from snapshots, which do not change when somebody signals, so
they cannot tip a race.
"""

from collections.abc import Iterable, Mapping
from math import ceil, inf
from typing import TypeVar

from app.game.text import searchable
from app.room.people.audience import Audience, Viewer
from app.room.protocol import messages
from app.room.protocol.commands import Subscribe
from app.room.protocol.messages import Found, only
from app.room.timing import Throttle
from app.room.views.overview import overview_of
from app.room.views.snapshot import Guests, Snapshot

Row = TypeVar("Row", messages.Player, messages.Unseated)

PAGE = 50


class Listings:
    def __init__(self, audience: Audience) -> None:
        # They go four times a second to a family, and once to a wedding.
        self.throttle = Throttle(every_ms=250, more_per_person=4, slowest_ms=1000)
        self._audience = audience
        self._told: dict[tuple[Viewer, str], Mapping[str, object]] = {}
        self._wishes: dict[Viewer, Subscribe] = {}

    def note_change(self, snapshot: Snapshot, now: float) -> None:
        if self._audience.subscribers != self._wishes:  # Somebody is waiting for their page.
            self.throttle.want(now, people=0)
        elif self._wishes:
            self.throttle.want(now, len(snapshot.seated))
        self.send_if_due(snapshot, now)

    def send_if_due(self, snapshot: Snapshot, now: float) -> None:
        if not self.throttle.take(now):
            return
        earlier, self._told, self._wishes = self._told, {}, dict(self._audience.subscribers)
        overview = overview_of(snapshot) if self._audience.screens else None
        for viewer, wish in self._wishes.items():
            view, guests = snapshot.view_of(viewer), snapshot.guests
            if view.table_index is None or guests is None:
                continue
            if wish.page is not None:
                guests = guests if view.personal["is_host"] else ([], [], [])
                self._told[viewer, "roster"] = _roster(snapshot, guests, wish, wish.page)
            if overview and wish.screen:
                self._told[viewer, "overview"] = overview
        for (viewer, event), message in self._told.items():
            if message != earlier.get((viewer, event)):
                self._audience.send([viewer], event, message)


def _roster(snapshot: Snapshot, guests: Guests, wish: Subscribe, page: int) -> messages.Roster:
    """In a party the seated are in order of place, and otherwise in seat order."""
    wanted, board = searchable(wish.search), snapshot.scoreboard
    placings = board.by_player if board else {}

    def found(rows: Iterable[Row]) -> list[Row]:
        return [it for it in rows if not wanted or wanted in searchable(it["name"] or "")]

    people = found(snapshot.seated.values())
    line, watching, removed = map(found, guests)
    if wish.by_name:
        people.sort(key=lambda it: searchable(it["name"]))
    elif placings:
        people.sort(key=lambda it: placings[it["id"]]["place"] if it["id"] in placings else inf)
    views = [table.view for table in snapshot.tables if not table.view["between_games"]]
    tables = {player["id"]: view["table_no"] for view in views for player in view["players"]}
    sizes = Found(people=len(people), line=len(line), watching=len(watching), removed=len(removed))
    pages = ceil(max(1, len(people), len(line), len(watching), len(removed)) / PAGE)
    part = slice(page * PAGE, (page + 1) * PAGE)

    def listed(it: messages.Player) -> messages.Listed:
        placing = placings.get(it["id"]) or {"place": None, "ahead_on": None}
        return only(messages.Listed, {**placing, **it, "table_no": tables.get(it["id"])})

    return {
        "people": list(map(listed, people[part])),
        "line": line[part],
        "watching": watching[part],
        "removed": removed[part],
        "found": sizes,
        "page": page,
        "pages": pages,
        "search": wish.search,
    }
