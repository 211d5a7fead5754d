"""Works out what each person may see of the room, and freezes it in a snapshot."""

from collections.abc import Iterable, Mapping

from app.room.actions.handlers import Parts
from app.room.people.audience import ANONYMOUS
from app.room.play import roles
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol import permissions as events
from app.room.views import public as views
from app.room.views.snapshot import HeatEnd, Scene, Snapshot, Viewpoint

LINE_SHOWN = 10

Moments = frozenset[events.Moment]


class Camera:
    def __init__(self, code: str, build: str, parts: Parts) -> None:
        self._code = code
        self._build = build
        self._play = parts.play
        self._admission = parts.admission
        self._audience = parts.audience
        self._moderation = parts.moderation

    def take(self) -> Snapshot:
        play, admission, format = self._play, self._admission, self._play.format
        room = views.room_part(self._code, self._build, play, admission)
        players = views.players(play.roster.everyone, play) | views.fillers(play)
        moments = [Moments({table.phase, *play.situations(table)}) for table in format.tables]
        places = {token: place for place, token in enumerate(admission.line.waiting, 1)}
        watching = self._moderation.watching
        counts = self._counts(list(places), len(watching))
        # Every change to a short line is told at once. A long one would flood the room.
        line = counts["line"] if len(places) <= LINE_SHOWN else None
        guests = {*admission.guests, *admission.line, *admission.claims.by_token}
        guests |= {play.roster.organiser} if play.roster.organiser else set()
        heat = format.heats_finished
        return Snapshot(
            [self._scene(room, it, number, players) for number, it in enumerate(format.tables, 1)],
            views.from_outside(room),
            {key: self._guest(key, moments[0], (line, key in places)) for key in guests}
            | self._players(moments, players, (line, False)),
            self._guest("a token that the room has not seen", moments[0], (line, False)),
            self._guest(ANONYMOUS, moments[0], (line, False)),
            counts,
            places,
            [players[person.id] for person in play.roster if not person.gone],
            self._guest_lists(watching) if self._audience.subscribers else None,
            format.scoreboard() if format.heat else None,
            HeatEnd(play.game.number, heat, format.scoreboard(heat)) if heat else None,
            play.last_finished,
        )

    def _scene(
        self,
        room: messages.RoomPart,
        table: Table,
        number: int,
        players: Mapping[str, messages.Player],
    ) -> Scene:
        view = views.table_part(room, table, number, self._play, players)
        signalled = list(table.result.times) if table.result else []
        return Scene(table, table.serial, table.round, view, signalled)

    def _counts(self, line: list[str], watchers: int) -> messages.Counts:
        return {
            "people": len(self._play.roster),
            "line": [self._admission.line.wishes[token].name for token in line[:LINE_SHOWN]],
            "line_length": len(line),
            "watchers": watchers,
            "tables_playing": self._play.format.tables_playing,
            "screen": any(not self._admission.keeps_out(key) for key in self._screens),
        }

    def _guest(self, key: str, moments: Moments, line: object) -> Viewpoint:
        admission, roster = self._admission, self._play.roster
        claim, organiser = admission.claims.by_token.get(key), key == roster.organiser
        outside = admission.keeps_out(key)
        # What someone outside may do must not tell them what is going on inside.
        moments = frozenset({"lobby"}) if outside else moments
        old_seat = admission.describe(key).id or ""
        given_away = old_seat in roster and not (outside or roster[old_seat].gone)
        personal: messages.PersonalPart = {
            "you": None,
            "me": None,
            "organiser": organiser,
            "may": events.allowed(roles.of_guest(key, admission, self._play), moments),
            "your_seat": "given_away" if given_away else None,
            "claims": self._claims() if organiser else [],
            "claim": ("denied" if claim.denied else "waiting") if claim else None,
            "outside": outside,
        }
        return Viewpoint(None, personal) if outside else Viewpoint(0, personal, line)

    def _players(
        self, moments: list[Moments], players: Mapping[str, messages.Player], line: object
    ) -> dict[str, Viewpoint]:
        play, claims = self._play, self._claims()
        scene_of = {table: index for index, table in enumerate(play.format.tables)}
        claimed = {claim["player"] for claim in claims}
        viewpoints, host, table_of = {}, play.roster.host, play.format.table_of
        for person in play.roster:
            if person.token:
                table = table_of(person.id)
                scene = scene_of[table]
                personal: messages.PersonalPart = {
                    "you": person.id,
                    "me": players[person.id],
                    "organiser": False,
                    "may": events.allowed(roles.of_player(person, table, play), moments[scene]),
                    "your_seat": "claimed" if person.id in claimed else None,
                    "claims": claims if person.id == host else [],
                    "claim": None,
                    "outside": None,
                }
                viewpoints[person.token] = Viewpoint(scene, personal, line)
        return viewpoints

    def _claims(self) -> list[messages.Claim]:
        roster = self._play.roster
        return [
            {"id": id, "player": owner, "name": roster[owner].name, "away": roster.is_away(owner)}
            for id, owner, _ in self._admission.claims.open.values()
        ]

    def _guest_lists(self, watching: list[str]) -> messages.GuestLists:
        admission, screens = self._admission, self._screens

        def listed(keys: Iterable[str]) -> list[messages.Unseated]:
            return [
                {
                    "id": admission.id_of(key),
                    "name": admission.describe(key).name,
                    "away": key not in self._audience,
                    "screen": key in screens,
                }
                for key in keys
            ]

        return {
            "line": listed(admission.line),
            "watching": listed(watching),
            "removed": listed(admission.removed),
        }

    @property
    def _screens(self) -> set[str]:
        return {viewer.key for viewer, screen in self._audience.subscribers.items() if screen}
