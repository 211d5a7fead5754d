"""What a connection is to the room. It can be several things at once."""

from typing import Literal

from app.room.people.admission import Admission
from app.room.people.audience import is_anonymous
from app.room.people.roster import Person
from app.room.play.games import Play
from app.room.play.table import Table

Role = Literal[
    "token_holder",
    "inside",  # Neither a lock nor a removal keeps them out.
    "applicant",  # They are in line, or have asked for a seat back.
    "player",
    "names_themselves",
    "has_the_four",  # They have signalled first, or at a real table have shown their four.
    "deputy",  # They are a player, and the organiser has been away for a minute.
    "host",  # An organiser has this role too.
]

PLAYER = frozenset[Role]({"token_holder", "inside", "player"})
SELF_NAMED_PLAYER = PLAYER | frozenset[Role]({"names_themselves"})
ORGANISER = frozenset[Role]({"token_holder", "inside", "host"})


def of_player(person: Person, table: Table, play: Play) -> frozenset[Role]:
    # This runs for every move and every player in a snapshot, so the usual case makes no new set.
    names_themselves = not person.named_by and play.settings.names == "typed"
    roles = SELF_NAMED_PLAYER if names_themselves else PLAYER
    if person.id == play.roster.host:
        roles |= {"host"}
    if play.roster.organiser_is_absent:
        roles |= {"deputy"}
    if table.round and table.round.first == person.id:
        roles |= {"has_the_four"}
    return roles


def of_guest(key: str, admission: Admission, play: Play) -> frozenset[Role]:
    if key == play.roster.organiser:
        return ORGANISER
    holds: dict[Role, bool] = {
        "token_holder": not is_anonymous(key),
        "inside": not admission.keeps_out(key),
        "applicant": key in admission.line or key in admission.claims.by_token,
    }
    return frozenset(role for role, true in holds.items() if true)
