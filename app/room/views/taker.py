"""Works out what each person may see of the room, and freezes it in a snapshot."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, get_args

from app.game.cards import MAX_PLAYERS
from app.room.people.admission import Admission
from app.room.people.audience import ANONYMOUS
from app.room.people.person import Person
from app.room.play.play import Play
from app.room.play.roles import roles_of
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol.permissions import allowed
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
        everyone = [*play.roster, *play.departed.values()]
        players = public.players(everyone, play) | public.fillers(play)
        waiting = play.presence.waiting
        places = {person.token: place for place, person in enumerate(waiting, 1)}
        watching = admission.watching
        counts = self._counts(waiting, len(watching))
        tables = [self._table(room, it, n, players) for n, it in enumerate(stage.tables, 1)]
        view_of = self._personal_views(tables, players)
        remembered = {it.token: it for it in play.roster.everyone.values() if it.token}
        # A room may remember a thousand passers-by. Only those who matter now get a view each.
        keys = [*filter(self._matters, remembered), *admission.claims.by_token]
        return Snapshot(
            tables,
            public.from_outside(room),
            {key: view_of(play.roster.record_of(key), admission.keeps_out(key)) for key in keys},
            admission.asleep,
            remembered,
            {why: view_of(Person(token="a token"), why) for why in (None, *get_args(Outside))},
            view_of(Person(token=ANONYMOUS), admission.keeps_out(ANONYMOUS)),
            counts,
            places,
            [players[person.id] for person in play.roster if not person.has_left],
            len(play.roster.bots),
            self._guest_lists(watching) if self._audience.subscribers else None,
            stage.scoreboard,
            stage.last_heat,
        )

    def _matters(self, token: str) -> bool:
        roster, person = self._play.roster, self._play.roster.record_of(token)
        is_expected = person.id in roster or person.in_line or person.id == roster.owner
        return is_expected or token in self._audience or token in self._admission.claims.given_away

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

    def _personal_views(
        self, tables: list[TableSnapshot], players: Mapping[str, messages.Player]
    ) -> Callable[[Person, Outside | None], PersonalView]:
        """What everyone's views share is looked up once, and not for each of a crowd."""
        play, admission, stage, claims = (
            self._play,
            self._admission,
            self._play.stage,
            self._claims(),
        )
        index_of = {table: index for index, table in enumerate(stage.tables)}
        conditions = [play.conditions(table) for table in stage.tables]
        seats: dict[str, Literal["claimed", "given_away"]] = dict.fromkeys(
            admission.claims.given_away, "given_away"
        )
        seats |= {play.roster[claim["player"]].token: "claimed" for claim in claims}
        taken_pigs = [play.roster.taken_pigs(for_a_newcomer=it) for it in (False, True)]
        winners, results = (
            stage.winners,
            podium.view_of(stage.outcome).results if stage.outcome else {},
        )

        def view_of(person: Person, outside: Outside | None) -> PersonalView:
            you = "" if person.has_left or outside else person.id
            table, me = stage.table_of(you), players.get(you)
            index, roles = index_of[table], roles_of(person, outside, table, play, admission)
            claim = admission.claims.by_token.get(person.token)
            personal: messages.PersonalPart = {
                "you": you or None,
                "me": me,
                "organiser": "host" in roles and not you,
                "is_host": "host" in roles,
                "is_owner": "owner" in roles,
                "put_down": you in play.presence.put_down and person.token in self._audience,
                # Whoever showed the four may have been last, but somebody else must say so.
                "may_name_self": bool(you) and ("host" in roles or "has_the_four" not in roles),
                "lost_while_away": you in stage.lost_while_away,
                "has_won": you in winners,
                "yet_to_go_on": table.yet_to_go_on if you in table.ready else None,
                "your_result": results.get(you),
                "sitting_out": sitting_out(me, tables[index].view) if me else None,
                "taken_pigs": [] if outside else taken_pigs[not you],
                # What someone outside may do must not tell them what is going on inside.
                "may": allowed(roles, frozenset({"lobby"}) if outside else conditions[index]),
                "your_seat": None if outside else seats.get(person.token),
                "claims": claims if "host" in roles else [],
                "claim": ("denied" if claim.denied else "waiting") if claim else None,
                "outside": outside,
            }
            return PersonalView(None if outside else index, personal)

        return view_of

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
