"""What a connection is to the room. It can be several things at once."""

from app.room.people.admission import Admission
from app.room.people.audience import is_anonymous
from app.room.people.person import Person
from app.room.play.play import Play
from app.room.play.table import Table
from app.room.protocol.permissions import Role, Roles
from app.room.protocol.terms import Outside

PLAYER = Roles({"token_holder", "inside", "player"})
SELF_NAMED_PLAYER = PLAYER | Roles({"names_themselves"})
ORGANISER = Roles({"token_holder", "inside", "host", "owner"})


def of_player(person: Person, table: Table, play: Play) -> Roles:
    # This runs for every move and every player in a snapshot, so the usual case makes no new set.
    names_themselves = not person.named_by and play.settings.names == "typed"
    roles = SELF_NAMED_PLAYER if names_themselves else PLAYER
    if person.id == play.presence.host:
        roles |= {"host", "owner"} if play.presence.host_is_owner else {"host"}
        if play.presence.owner_is_absent:
            roles |= {"long_stand_in"}
    if play.presence.organiser_is_absent:
        roles |= {"deputy"}
    if table.round and table.round.first == person.id:
        roles |= {"has_the_four"}
    return roles


def of_guest(key: str, outside: Outside | None, admission: Admission, play: Play) -> Roles:
    if key == play.roster.organiser:
        return ORGANISER
    holds: dict[Role, bool] = {
        "token_holder": not is_anonymous(key),
        "inside": not outside,
        "applicant": key in admission.line or key in admission.claims.by_token,
    }
    return frozenset(role for role, true in holds.items() if true)
