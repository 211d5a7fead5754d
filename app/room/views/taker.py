"""Works out what each person may see of the room, and freezes it in a snapshot."""

from collections.abc import Iterable, Mapping
from functools import partial

from app.game.cards import MAX_PLAYERS
from app.room.people.admission import Admission
from app.room.people.audience import ANONYMOUS
from app.room.people.person import Person
from app.room.play import roles
from app.room.play.play import Play
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol.permissions import Conditions, allowed
from app.room.protocol.terms import Outside
from app.room.views import podium, public
from app.room.views.sitting_out import sitting_out
from app.room.views.snapshot import PersonalView, Snapshot, TableSnapshot

LINE_SHOWN = 10


class SnapshotTaker:
    def __init__(self, code: str, build: str, play: Play, admission: Admission) -> None:
        self._code = code
        self._build = build
        self._play = play
        self._admission = admission
        self._audience = admission.audience

    def take(self) -> Snapshot:
        play, admission, stage = self._play, self._admission, self._play.stage
        room = public.room_part(self._code, self._build, play, admission)
        players = public.players(play.roster.everyone, play) | public.fillers(play)
        conditions = [play.conditions(table) for table in stage.tables]
        waiting = admission.line.waiting
        places = {person.token: place for place, person in enumerate(waiting, 1)}
        watching = admission.watching
        counts = self._counts(waiting, len(watching))
        # A room may remember a thousand passers-by. Only those who matter now get a view each.
        guests = {*play.roster.line, *admission.claims.by_token}
        guests |= play.roster.guests.keys() & self._audience.keys
        guests |= {play.roster.organiser} if play.roster.organiser else set()
        tables = [self._table(room, it, n, players) for n, it in enumerate(stage.tables, 1)]
        guest = partial(self._guest, conditions[0], play.roster.taken_pigs(for_a_newcomer=True))
        return Snapshot(
            tables,
            public.from_outside(room),
            {key: guest(key, admission.keeps_out(key)) for key in guests}
            | self._players(tables, conditions, players),
            play.roster.guests.copy(),
            {why: guest("a token", why) for why in (None, "locked", "removed")},
            guest(ANONYMOUS, admission.keeps_out(ANONYMOUS)),
            counts,
            places,
            [players[person.id] for person in play.roster if not person.has_left],
            len(play.roster.bots),
            self._guest_lists(watching) if self._audience.subscribers else None,
            stage.scoreboard,
            stage.last_heat,
            play.last_finished,
        )

    def _table(
        self,
        room: messages.RoomPart,
        table: Table,
        number: int,
        players: Mapping[str, messages.Player],
    ) -> TableSnapshot:
        view = public.table_part(room, table, number, self._play, players)
        signalled = list(table.result.times) if table.result else []
        return TableSnapshot(table, table.serial, table.round, view, signalled)

    def _counts(self, line: list[Person], watchers: int) -> messages.Counts:
        roster, in_a_party = self._play.roster, self._play.settings.format == "party"
        return {
            "people": len(roster),
            "line": [person.name for person in line[:LINE_SHOWN]],
            "line_length": len(line),
            "watchers": watchers,
            "absent": len(self._play.presence.gone),
            "warmed_up": len(roster.warmed_up),
            "teams": podium.team_views(self._play.stage.teams),
            "tables_playing": sum(table.is_playing for table in self._play.stage.tables),
            "screen": self._admission.has_a_screen,
            "someone_locked_out": self._admission.someone_is_locked_out,
            "outgrown": not in_a_party and len(roster) - len(roster.bots) + len(line) > MAX_PLAYERS,
        }

    def _guest(
        self,
        conditions: Conditions,
        taken_pigs: list[int],
        key: str,
        outside: Outside | None,
    ) -> PersonalView:
        admission, roster = self._admission, self._play.roster
        claim, organiser = admission.claims.by_token.get(key), key == roster.organiser
        # What someone outside may do must not tell them what is going on inside.
        conditions = frozenset({"lobby"}) if outside else conditions
        given_away = not outside and roster.is_seated(roster.record_of(key).id)
        personal: messages.PersonalPart = {
            "you": None,
            "me": None,
            "organiser": organiser,
            "is_host": organiser,
            "may_name_self": False,
            "lost_while_away": False,
            "has_won": False,
            "yet_to_go_on": None,
            "your_result": None,
            "sitting_out": None,
            "taken_pigs": [] if outside else taken_pigs,
            "may": allowed(roles.of_guest(key, outside, admission, self._play), conditions),
            "your_seat": "given_away" if given_away else None,
            "claims": self._claims() if organiser else [],
            "claim": ("denied" if claim.denied else "waiting") if claim else None,
            "outside": outside,
        }
        return PersonalView(None if outside else 0, personal)

    def _players(
        self,
        tables: list[TableSnapshot],
        conditions: list[Conditions],
        players: Mapping[str, messages.Player],
    ) -> dict[str, PersonalView]:
        play, claims = self._play, self._claims()
        index_of = {table: index for index, table in enumerate(play.stage.tables)}
        claimed = {claim["player"] for claim in claims}
        taken_pigs = play.roster.taken_pigs(for_a_newcomer=False)
        winners = play.stage.winners
        results = podium.view_of(play.stage.outcome).results if play.stage.outcome else {}
        lost_while_away = play.stage.lost_while_away
        views, host, table_of = {}, play.presence.host, play.stage.table_of
        for person in play.roster:
            if person.token:
                table = table_of(person.id)
                index, its_roles = index_of[table], roles.of_player(person, table, play)
                personal: messages.PersonalPart = {
                    "you": person.id,
                    "me": players[person.id],
                    "organiser": False,
                    "is_host": person.id == host,
                    # Whoever showed the four may have been last, but somebody else must say so.
                    "may_name_self": person.id == host or "has_the_four" not in its_roles,
                    "lost_while_away": person.id in lost_while_away,
                    "has_won": person.id in winners,
                    "yet_to_go_on": table.yet_to_go_on if person.id in table.ready else None,
                    "your_result": results.get(person.key),
                    "sitting_out": sitting_out(players[person.id], tables[index].view),
                    "taken_pigs": taken_pigs,
                    "may": allowed(its_roles, conditions[index]),
                    "your_seat": "claimed" if person.id in claimed else None,
                    "claims": claims if person.id == host else [],
                    "claim": None,
                    "outside": None,
                }
                views[person.token] = PersonalView(index, personal)
        return views

    def _claims(self) -> list[messages.Claim]:
        roster, away = self._play.roster, self._play.presence.is_away
        return [
            {"id": id, "player": owner, "name": roster[owner].name, "away": away(owner)}
            for id, owner, _ in self._admission.claims.open.values()
        ]

    def _guest_lists(self, watching: list[str]) -> messages.GuestLists:
        admission, screens = self._admission, self._audience.screens

        def listed(keys: Iterable[str]) -> list[messages.Unseated]:
            return [
                {
                    "id": admission.id_of(key),
                    "name": self._play.roster.record_of(key).name or None,
                    "away": key not in self._audience,
                    "screen": key in screens,
                }
                for key in keys
            ]

        return {
            "line": listed(admission.line.tokens),
            "watching": listed(watching),
            "removed": listed(admission.removed),
        }
