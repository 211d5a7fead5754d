"""What one connection alone is told: who they are, and what they may do."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from app.room.people.admission import Admission
from app.room.people.claims import Claim
from app.room.people.person import Person
from app.room.play.play import Play
from app.room.play.roles import roles_of
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol.permissions import Conditions, allowed
from app.room.protocol.terms import Outside
from app.room.views import podium
from app.room.views.public import Players
from app.room.views.sitting_out import sitting_out
from app.room.views.snapshot import PersonalView, TableSnapshot


class Claims(NamedTuple):
    made: dict[str, Claim]
    open: list[messages.Claim]
    seats: dict[str, Literal["claimed", "given_away"]]  # These are by their holders' tokens.


def claims_in(play: Play, admission: Admission) -> Claims:
    roster, claims = play.roster, admission.claims
    claimed = [(id, roster[player]) for id, player, _ in claims.open.values() if player]
    asked: list[messages.Claim] = [
        {"id": id, "player": it.id, "name": it.name, "away": play.presence.is_away(it.id)}
        for id, it in claimed
    ]
    seats: dict[str, Literal["claimed", "given_away"]]
    seats = dict.fromkeys(claims.given_away, "given_away")
    return Claims(dict(claims.by_token), asked, seats | {it.token: "claimed" for _, it in claimed})


class PersonalViews:
    """Makes them for one snapshot. What they share is looked up only once."""

    def __init__(
        self,
        play: Play,
        admission: Admission,
        claims: Claims,
        players: Players,
        tables: Sequence[TableSnapshot],
        index_of: Mapping[Table, int],
    ) -> None:
        self._play, self._admission, self._claims = play, admission, claims
        self._players, self._tables, self._index_of = players, tables, index_of
        over = podium.view_of(play.stage.outcome) if play.stage.outcome else None
        self._winners = over.winners if over else play.stage.winners
        self._results = over.results if over else {}
        self._taken_pigs = [play.roster.taken_pigs(for_a_newcomer=it) for it in (False, True)]
        self._conditions: dict[Table, Conditions] = {}

    def of(self, person: Person, outside: Outside | None) -> PersonalView:
        play, admission, stage = self._play, self._admission, self._play.stage
        you = "" if person.has_left or outside else person.id
        table, me = stage.table_of(you), self._players[you] if you else None
        index, roles = self._index_of[table], roles_of(person, outside, table, play, admission)
        claim = self._claims.made.get(person.token)
        personal: messages.PersonalPart = {
            "you": you or None,
            "me": me,
            "organiser": "host" in roles and not you,
            "is_host": "host" in roles,
            "is_owner": "owner" in roles,
            "put_down": you in play.presence.put_down and person.token in admission.audience,
            # Whoever showed the four may have been last, but somebody else must say so.
            "may_name_self": bool(you) and ("host" in roles or "has_the_four" not in roles),
            "lost_while_away": you in stage.lost_while_away,
            "is_ghost": play.is_ghost(you),
            "has_won": you in self._winners,
            "yet_to_go_on": table.yet_to_go_on if you in table.ready else None,
            "your_result": self._results.get(you),
            "sitting_out": sitting_out(me, self._tables[index].view) if me else None,
            "taken_pigs": [] if outside else self._taken_pigs[not you],
            # What someone outside may do must not tell them what is going on inside.
            "may": allowed(roles, frozenset({"lobby"}) if outside else self._conditions_at(table)),
            "your_seat": None if outside else self._claims.seats.get(person.token),
            "claims": self._claims.open if "host" in roles else [],
            "claim": ("denied" if claim.denied else "waiting") if claim else None,
            "outside": outside,
        }
        return PersonalView(None if outside else index, personal)

    def _conditions_at(self, table: Table) -> Conditions:
        if table not in self._conditions:
            self._conditions[table] = self._play.conditions(table)
        return self._conditions[table]
