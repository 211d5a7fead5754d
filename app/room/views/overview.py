"""What a shared screen is told of a whole hall, in a message that does not grow with it."""

from collections.abc import Iterator
from itertools import islice
from typing import get_args

from app.room.play.scoreboard import TOP_SHOWN
from app.room.protocol import messages
from app.room.protocol.messages import Face, only
from app.room.views.snapshot import Snapshot

TABLES_SHOWN = 6
MOMENTS_SHOWN = 8
NEWEST_SHOWN = 48
QUICK_MS = 450
BEST_FIRST = get_args(messages.MomentKind)


def overview_of(snapshot: Snapshot) -> messages.Overview:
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
