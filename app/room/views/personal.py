"""What one connection alone is told: who they are, and what they may do."""

from collections.abc import Mapping
from functools import cache

from app.game.party import ROUNDS_PER_HEAT
from app.room.people.person import Person
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol.permissions import allowed
from app.room.views.public import Players
from app.room.views.snapshot import PersonalView, TableSnapshot


class PersonalViews:
    """Makes them for one snapshot. What they share is looked up only once."""

    def __init__(self, players: Players, tables: Mapping[Table, TableSnapshot]) -> None:
        room = self._room = players.room
        self._players, self._tables = players, tables
        self._over, format = players.over, room.play.format
        self._places = format.ranking() if format and format.decided else {}
        self._taken_pigs = [room.roster.taken_pigs(for_a_newcomer=it) for it in (False, True)]
        self._conditions = cache(room.play.conditions)
        self._claims: list[messages.Claim] = []
        self.seats: dict[str, messages.YourSeat]  # These go by their holders' tokens.
        self.seats = dict.fromkeys(room.claims.given_away, "given_away")
        for id, player, _ in room.claims.open.values():
            seat, away = room.roster[player], room.presence.is_away(player)
            self._claims.append({"id": id, "player": player, "name": seat.name, "away": away})
            self.seats[seat.token] = "claimed"

    def of(self, person: Person, outside: messages.Outside | None) -> PersonalView:
        room, stage = self._room, self._room.play.stage
        you = "" if person.has_left or outside else person.id
        table, me = stage.table_of(you), self._players[you] if you else None
        shown, roles = self._tables[table].view, room.roles_of(person, outside, table)
        claim = room.claims.get(person.token)
        personal: messages.PersonalPart = {
            "you": you or None,
            "me": me,
            "organiser": "host" in roles and not you,
            "is_host": "host" in roles,
            "is_owner": "owner" in roles,
            "put_down": you in room.presence.put_down and person.token in room.audience,
            # Whoever showed the four may have been last, but somebody else must say so.
            "may_name_self": bool(you) and ("host" in roles or "has_the_four" not in roles),
            "lost_while_away": you in stage.lost_while_away,
            "is_ghost": stage.is_ghost(you),
            "has_won": self._places.get(you) == 1 or you in self._over.winners,
            "yet_to_go_on": table.yet_to_go_on if you in table.ready else None,
            "your_result": self._over.results.get(you),
            "sitting_out": _sitting_out(me, shown) if me else None,
            "taken_pigs": [] if outside else self._taken_pigs[not you],
            # What someone outside may do must not tell them what is going on inside.
            "may": allowed(roles, frozenset({"lobby"}) if outside else self._conditions(table)),
            "your_seat": None if outside else self.seats.get(person.token),
            "claims": self._claims if "host" in roles else [],
            "claim": ("denied" if claim.denied else "waiting") if claim else None,
            "outside": outside,
        }
        return PersonalView(None if outside else shown["table_no"] - 1, personal)


def _sitting_out(me: messages.Player, table: messages.TablePart) -> messages.SittingOut | None:
    """Says why someone who has a seat has no cards, which also says when they play next."""
    if table["between_games"]:
        return None
    if me["status"] != "playing":
        return "next_game" if me["status"] == "waiting" else "out"
    is_dealt = me["id"] in table["dealt"]
    if table["stage"] != "heat":
        return "missed_deal" if table["phase"] == "round" and not is_dealt else None
    has_a_chair = any(player["id"] == me["id"] for player in table["players"])
    if is_dealt if table["phase"] in ("round", "result") else has_a_chair:
        return None
    if has_a_chair and table["round_in_stage"] < ROUNDS_PER_HEAT:
        return "next_deal"
    return "next_heat" if table["heats_left"] else "heats_over"
