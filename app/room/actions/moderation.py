"""What a host does to people, and how it is undone.

Only the owner's doings change the games that are kept. A stand-in's show on the podium alone.
"""

from app.game.refusal import Refused
from app.room.actions import seating
from app.room.people import names
from app.room.people.admission import MOST_OPEN_CLAIMS
from app.room.people.person import Person
from app.room.state import RoomState


def kick(room: RoomState, player: str, host: Person, now: float) -> None:
    person, is_owner = room.admission.find(player), player == room.roster.owner
    if person == host or (person.has_left and (is_owner or not person.token)):
        raise Refused("bad_request")
    if is_owner or person.level:  # The table can go on without the owner, but not bar them.
        seating.clear(room, person, now, "removed")
        return
    removed = person._replace(status="removed", link="", line=None)
    if person.has_left:
        room.roster.put(removed)
    else:
        room.play.depart(removed, now, "removed")
    room.claims.pop(person.token, None)
    _amend(room, player, host, removed=True)


def readmit(room: RoomState, player: str, host: Person) -> None:
    person = room.admission.find(player)
    if person.status == "removed":
        _amend(room, player, host, removed=False)
        seating.let_back_in(room, person)
    elif player == room.roster.owner and person.in_line:  # A stand-in has removed them.
        seating.let_back_in(room, person)
    else:
        room.play.stage.put_back(player)


def rename(room: RoomState, player: str, typed: str, by: Person, *, is_host: bool) -> None:
    if player == by.id and not by.has_left:
        # Among given names only the host can choose their own, and `join` must not replace it.
        is_given = room.play.settings.names == "given"
        room.roster.put(room.naming.renamed(by, typed, "room" if is_given else None))
    elif not is_host:
        raise Refused("not_host")
    elif (person := room.admission.find(player)).in_line or not person.has_left:
        room.roster.put(room.naming.renamed(person, typed, "host"))
    else:
        raise Refused("bad_request")
    if by.id == room.roster.owner or player != by.id:
        _amend(room, player, by, name=room.roster[player].name)


def blank_name(room: RoomState, player: str, owner: Person) -> None:
    _amend(room, player, owner, name="")
    if player in room.roster.everyone:
        room.roster.change(player, hidden=True)


def claim(room: RoomState, claimant: Person, name: str) -> None:
    outside = room.admission.keeps_out(claimant.token)
    if outside in ("asleep", "removed"):
        raise Refused("removed" if outside == "removed" else "room_locked")
    if not claimant.has_left or claimant.id == room.roster.owner:
        raise Refused("bad_request")
    seat = room.roster.named(names.clean(name))
    player = seat.id if seat and seat.token else ""
    has_room = claimant.token in room.claims.open or len(room.claims.open) < MOST_OPEN_CLAIMS
    if outside:  # Through a lock, only an empty chair can be asked for.
        player = player if has_room and room.presence.is_away(player) else ""
    elif not (player and has_room):
        raise Refused("rate_limited" if player else "no_such_player")
    room.claims.make(claimant.token, player)


def answer_claim(room: RoomState, claim_id: str, allow: bool) -> None:
    asking = {it.id: (token, it.player) for token, it in room.claims.open.items()}
    if claim_id not in asking:
        raise Refused("bad_request")
    token, player = asking[claim_id]
    if not allow:
        room.claims.deny(token)
        return
    room.claims.given_away = (room.claims.given_away - {token}) | {room.roster[player].token}
    room.roster.give_seat(player, token)
    room.play.note_tap(player)  # It was another phone that was put down.
    del room.claims[token]
    for rival, other in room.claims.open.items():
        if other.player == player:
            room.claims.deny(rival)


def _amend(room: RoomState, player: str, by: Person, **changes: object) -> None:
    room.archive.amend(player, changes, for_good=by.id == room.roster.owner)
