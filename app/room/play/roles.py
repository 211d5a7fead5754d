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


def roles_of(
    person: Person, outside: Outside | None, table: Table, play: Play, admission: Admission
) -> Roles:
    if person.has_left or outside:
        applies = person.in_line or person.token in admission.claims.by_token
        holds: dict[Role, bool] = {
            "token_holder": not is_anonymous(person.token),
            "inside": not outside,
            "applicant": applies and outside != "asleep",
            "host": person.status == "organiser" and not outside,
            "owner": person.id == play.roster.owner and not outside,
        }
        return Roles(role for role, true in holds.items() if true)
    # This runs for every move and every player in a snapshot, so the usual case makes no new set.
    name_is_fixed = person.named_by or play.settings.names == "given" or admission.locked
    roles = PLAYER if name_is_fixed else SELF_NAMED_PLAYER
    if person.id == play.presence.host:
        roles |= {"host"}
    if person.id == play.roster.owner:
        roles |= {"owner"}
    if play.presence.organiser_has_gone:
        roles |= {"deputy"}
    if table.round and table.round.first == person.id:
        roles |= {"has_the_four"}
    return roles
