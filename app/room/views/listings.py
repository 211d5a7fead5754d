"""Sends the list of people, a page at a time, and the hall's news, to hosts and shared screens.

Neither grows with the room. Both come from snapshots, which do not change when somebody signals, so
they cannot tip a race.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from math import ceil, inf
from typing import TypeVar, get_args

from app.game.text import searchable
from app.room.people.audience import Audience, Viewer
from app.room.play.scoreboard import TOP_SHOWN
from app.room.protocol import messages
from app.room.protocol.commands import Subscribe
from app.room.protocol.messages import Face, Found, only
from app.room.timing import Throttle
from app.room.views.snapshot import Guests, Snapshot

Row = TypeVar("Row", messages.Player, messages.Unseated)

PAGE = 50
TABLES_SHOWN = 6
MOMENTS_SHOWN = 8
NEWEST_SHOWN = 48
QUICK_MS = 450
BEST_FIRST = get_args(messages.MomentKind)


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
        overview = _overview(snapshot) if self._audience.screens else None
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


def _overview(snapshot: Snapshot) -> messages.Overview:
    views, board = [table.view for table in snapshot.tables], snapshot.scoreboard
    moments = [moment for view in views for moment in islice(_moments(view), 1)]
    moments.sort(key=lambda it: _merit(it["kind"], it["value"]))
    # One kind may be so common in a hall that it would crowd out the rest.
    varied = {moment["kind"]: moment for moment in reversed(moments)}.values()
    shown = {moment["deal"]: moment for moment in [*reversed(varied), *moments]}.values()
    newest = islice(reversed(snapshot.seated.values()), NEWEST_SHOWN)
    return {
        "heat": views[0]["heat"],
        "tables": [_glance(view) for view in views[:TABLES_SHOWN]],
        "leaders": board.rows[:TOP_SHOWN] if board else [],
        "moments": list(shown)[:MOMENTS_SHOWN],
        "newest": [only(Face, it) for it in newest][::-1] if views[0]["between_games"] else [],
    }


def _glance(view: messages.TablePart) -> messages.Glance:
    faces = [only(Face, it) for it in view["players"]]
    players = [face["id"] for face in faces]
    fillers = [it for it in (*view["players"], *view["others"]) if it["filler"]]
    return only(messages.Glance, {**view, "players": players, "faces": faces, "fillers": fillers})


def _moments(view: messages.TablePart) -> Iterator[messages.Moment]:
    """Lists what is worth telling the hall of a table's result, the best first."""
    result = view["result"]
    if not (result and result["first"] and view["phase"] == "result"):
        return
    first, took = result["first"], result["reactions"]
    found: list[tuple[messages.MomentKind, str, int]] = [("four", first, 0)]
    found += (
        (it["highlight"], it["player"], it["value"]) for it in result["highlights"] if it["value"]
    )
    bluffers = [it["by"] for it in result["fooled"] if it["by"]]
    found += (("fooled", player, bluffers.count(player)) for player in bluffers)
    found += (("quick", p, ms) for p, ms in took.items() if p != first and ms and ms <= QUICK_MS)
    players = {it["id"]: it for it in (*view["players"], *view["others"])}
    for kind, player, value in sorted(found, key=lambda it: _merit(it[0], it[2])):
        if player in players:
            yield {
                "kind": kind,
                "who": only(Face, players[player]),
                "value": value,
                "four": result["four"],
                "deal": result["deal"],
                "table_no": view["table_no"],
            }


def _merit(kind: messages.MomentKind, value: int) -> tuple[int, int]:
    """The lowest is the best. A time is better for being short, and a count for being high."""
    return BEST_FIRST.index(kind), value if kind in ("quick", "photo_finish") else -value
