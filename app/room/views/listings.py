"""Sends the whole party to the few who subscribe: hosts and shared screens.

All of it comes from snapshots, which do not change when somebody signals. So it cannot tip a race.
"""

from collections.abc import Mapping
from math import inf

from app.room.effects import Outbox
from app.room.people.audience import Audience, Viewer
from app.room.protocol import messages
from app.room.views.snapshot import Snapshot
from app.room.views.throttle import Throttle

# A longer list is sent less often: four times a second for a family, and once for a wedding.
EVERY_MS = 250
MORE_MS_PER_PERSON = 4
HIDDEN = messages.GuestLists(line=[], watching=[], removed=[])


class Listings:
    def __init__(self, audience: Audience, outbox: Outbox) -> None:
        self.throttle = Throttle()
        self._audience = audience
        self._outbox = outbox
        self._told: dict[tuple[Viewer, str], Mapping[str, object]] = {}

    def note_change(self, snapshot: Snapshot, now: float) -> None:
        if self._audience.subscribers or self._told:
            self.throttle.want(now, EVERY_MS + MORE_MS_PER_PERSON * len(snapshot.seated))

    def send_if_due(self, snapshot: Snapshot, now: float) -> None:
        if not self.throttle.take(now):
            return
        people, overview = _people(snapshot), _overview(snapshot)
        earlier, self._told = self._told, {}
        for viewer, is_screen in self._audience.subscribers.items():
            view = snapshot.view_of(viewer)
            if view.table_index is None or snapshot.guests is None:
                continue
            guests = snapshot.guests if view.personal["is_host"] else HIDDEN
            self._told[viewer, "roster"] = messages.Roster(people=people, **guests)
            if is_screen:
                self._told[viewer, "overview"] = overview
        for (viewer, event), message in self._told.items():
            if message != earlier.get((viewer, event)):
                self._outbox.send([viewer], event, message)


def _people(snapshot: Snapshot) -> list[messages.Listed]:
    """In a party they are in order of place, and otherwise in seat order."""
    placings = snapshot.scoreboard.by_player if snapshot.scoreboard else {}
    views = [table.view for table in snapshot.tables if not table.view["between_games"]]
    tables = {player["id"]: view["table_no"] for view in views for player in view["players"]}
    people: list[messages.Listed] = [
        {
            "id": player["id"],
            "name": player["name"],
            "pig": player["pig"],
            "coat": player["coat"],
            "bot": player["bot"],
            "away": player["away"],
            "status": player["status"],
            "can_put_out": player["can_put_out"],
            "can_put_back": player["can_put_back"],
            "helped": player["helped"],
            "warmed_up": player["warmed_up"],
            "team": player["team"],
            "points": player["points"],
            "place": placings[player["id"]]["place"] if player["id"] in placings else None,
            "ahead_on": placings[player["id"]]["ahead_on"] if player["id"] in placings else None,
            "table_no": tables.get(player["id"]),
        }
        for player in snapshot.seated
    ]
    return sorted(people, key=lambda person: person["place"] or inf)


def _overview(snapshot: Snapshot) -> messages.Overview:
    views = [table.view for table in snapshot.tables]
    return {
        "heat": views[0]["heat"],
        "tables": [
            {
                "table_no": view["table_no"],
                "phase": view["phase"],
                "round": view["round"],
                "round_in_stage": view["round_in_stage"],
                "players": [player["id"] for player in view["players"]],
                "fillers": [p for p in (*view["players"], *view["others"]) if p["filler"]],
                "result": view["result"],
            }
            for view in views
        ],
    }
