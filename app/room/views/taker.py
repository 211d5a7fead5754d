"""Works out what each person may see of the room, and freezes it in a snapshot."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import get_args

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
        players = public.players([*play.roster, *play.departed.values()], play) | public.fillers(
            play
        )
        conditions = [play.conditions(table) for table in stage.tables]
        waiting = play.presence.waiting
        places = {person.token: place for place, person in enumerate(waiting, 1)}
        watching = admission.watching
        counts = self._counts(waiting, len(watching))
        # A room may remember a thousand passers-by. Only those who matter now get a view each.
        remembered = {person.token: person for person in play.roster.everyone.values()}
        keys = {*admission.without_a_seat} & remembered.keys() | admission.claims.by_token.keys()
        keys |= {it.token for it in remembered.values() if it.has_left and self._is_expected(it)}
        tables = [self._table(room, it, n, players) for n, it in enumerate(stage.tables, 1)]
        guest = partial(self._guest, conditions[0], play.roster.taken_pigs(for_a_newcomer=True))
        return Snapshot(
            tables,
            public.from_outside(room),
            {key: guest(play.roster.record_of(key), admission.keeps_out(key)) for key in keys}
            | ({} if admission.asleep else self._players(tables, conditions, players)),
            admission.asleep,
            remembered,
            {why: guest(Person(token="a token"), why) for why in (None, *get_args(Outside))},
            guest(Person(token=ANONYMOUS), admission.keeps_out(ANONYMOUS)),
            counts,
            places,
            [players[person.id] for person in play.roster if not person.has_left],
            len(play.roster.bots),
            self._guest_lists(watching) if self._audience.subscribers else None,
            stage.scoreboard,
            stage.last_heat,
            play.last_finished,
        )

    def _is_expected(self, person: Person) -> bool:
        given_away = person.token in self._admission.claims.given_away
        return given_away or person.in_line or person.id == self._play.roster.owner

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
        person: Person,
        outside: Outside | None,
    ) -> PersonalView:
        admission, roster = self._admission, self._play.roster
        claim = admission.claims.by_token.get(person.token)
        organiser = person.status == "organiser" and not outside
        # What someone outside may do must not tell them what is going on inside.
        conditions = frozenset({"lobby"}) if outside else conditions
        given_away = not outside and person.token in admission.claims.given_away
        personal: messages.PersonalPart = {
            "you": None,
            "me": None,
            "organiser": organiser,
            "is_host": organiser,
            "is_owner": person.id == roster.owner and not outside,
            "put_down": False,
            "may_name_self": False,
            "lost_while_away": False,
            "has_won": False,
            "yet_to_go_on": None,
            "your_result": None,
            "sitting_out": None,
            "taken_pigs": [] if outside else taken_pigs,
            "may": allowed(roles.of_guest(person, outside, self._play, admission), conditions),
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
        for person in play.roster.people:
            table = table_of(person.id)
            index, its_roles = (
                index_of[table],
                roles.of_player(person, table, play, self._admission),
            )
            personal: messages.PersonalPart = {
                "you": person.id,
                "me": players[person.id],
                "organiser": False,
                "is_host": person.id == host,
                "is_owner": person.id == play.roster.owner,
                "put_down": person.id in play.presence.put_down,
                # Whoever showed the four may have been last, but somebody else must say so.
                "may_name_self": person.id == host or "has_the_four" not in its_roles,
                "lost_while_away": person.id in lost_while_away,
                "has_won": person.id in winners,
                "yet_to_go_on": table.yet_to_go_on if person.id in table.ready else None,
                "your_result": results.get(person.id),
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
            if owner
        ]

    def _guest_lists(self, watching: list[Person]) -> messages.GuestLists:
        roster, screens = self._play.roster, self._audience.screens

        def listed(people: Iterable[Person]) -> list[messages.Unseated]:
            return [
                {
                    "id": person.id,
                    "name": person.name or None,
                    "away": person.token not in self._audience,
                    "screen": person.token in screens,
                }
                for person in people
            ]

        return {
            "line": listed(roster.line),
            "watching": listed(watching),
            "removed": listed(it for it in roster.everyone.values() if it.status == "removed"),
        }
