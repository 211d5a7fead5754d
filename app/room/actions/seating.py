"""Taking a seat, waiting for one and giving one up."""

from app.game.bots import Level
from app.game.refusal import Refused
from app.room.people.person import NO_PIG, Person
from app.room.protocol.commands import Join
from app.room.protocol.messages import NewsKind
from app.room.state import RoomState

LONGEST_LINE = 250


def join(room: RoomState, person: Person, wish: Join, now: float) -> None:
    play, is_owner = room.play, person.id == room.roster.owner
    is_a_stranger = person.status == "watching" and not person.in_line
    if room.admission.asleep or (room.admission.locked and is_a_stranger):
        raise Refused("room_locked")
    if person.status == "removed":
        raise Refused("removed")
    fixed = room.admission.locked and not is_owner
    person = room.naming.on_joining(person, wish.name, play.settings, fixed=fixed)
    team = wish.team if room.teams.count else None
    if team is not None:
        room.teams.check(team)
    if not person.has_left:
        room.roster.put(person)
        if team is not None and not play.format:
            room.teams.pick(person.id, team)
        return
    # A team is fixed from the first deal, so leaving and joining again changes nothing.
    if team is not None and not (play.format and person.id in play.format.players):
        person = person._replace(team=team)
    person = person._replace(pig=NO_PIG if wish.pig is None else wish.pig)
    if is_owner:
        _make_room_for_the_owner(room, now)
    if _has_a_seat_for(room, person, held=0 if is_owner else len(room.presence.waiting)):
        _seat(room, person)
    elif wish.event == "line_up" and person.status != "organiser":
        _line_up(room, person)
    else:
        raise Refused("room_full")


def leave(room: RoomState, person: Person, now: float) -> None:
    if person.has_left:
        room.admission.withdraw(person)
    else:  # Help is given to a seat, and ends with it.
        room.play.depart(person._replace(status="left", seat=None, helped=False), now, "left")


def clear(room: RoomState, person: Person, now: float, why: NewsKind | None = None) -> None:
    """Frees a seat, and bars nobody. The owner has theirs back as soon as they return."""
    if person.id == room.roster.owner:
        _send_to_the_line(room, person, now, why)
    else:
        room.play.depart(person._replace(status="left", seat=None), now, why)


def let_back_in(room: RoomState, person: Person) -> None:
    """Someone who was removed from a seat returns to it, or else is first in line."""
    person = room.roster.put(person._replace(status="left"))
    if person.seat is None:
        return
    person = room.naming.as_now_called(person, room.play.settings)
    if _has_a_seat_for(room, person, held=0) and not room.roster.named(person.name):
        _seat(room, person)
    else:
        room.roster.line_up(person, first=True)


def fill_with_bots(room: RoomState, seats: int, level: Level) -> None:
    while len(room.roster) < seats:
        room.roster.seat(Person(name=room.naming.name_for_a_bot(), level=level))


def replace_bots(room: RoomState, now: float) -> None:
    """Those in line take the seats of bots.

    Someone whose phone dropped a moment ago sits down too, if anybody behind them is here.
    """
    waiting = room.presence.waiting
    while waiting and room.presence.is_away(waiting[-1].id):
        waiting.pop()
    for person in waiting:
        if room.roster.named(person.name):  # It was taken while their phone was off.
            continue
        if not room.play.free_seats and (bots := room.roster.bots):
            clear(room, bots[-1], now)
        if room.play.free_seats:
            _seat(room, person)


def fit_the_settings(room: RoomState, now: float) -> None:
    """A real table has no bots. After a party, people go in line until the rest fit."""
    for bot in room.roster.bots if room.play.settings.race == "table" else ():
        clear(room, bot, now)
    if room.play.settings.format == "knockout":
        while room.play.free_seats < 0:
            _send_to_the_line(room, _first_to_stand_up(room), now, why=None)
        room.roster.make_pigs_differ()


def _has_a_seat_for(room: RoomState, person: Person, held: int) -> bool:
    """Someone who left during a race still has theirs."""
    return person.id in room.roster or room.play.free_seats > held


def _line_up(room: RoomState, person: Person) -> None:
    """A full line gives away the place of someone who has gone."""
    line, is_owner = room.roster.line, person.id == room.roster.owner
    if len(line) >= LONGEST_LINE and not (person.in_line or is_owner):
        if not (gone := [other for other in line if room.presence.has_gone(other.id)]):
            raise Refused("room_full")
        room.admission.withdraw(gone[0])
    room.roster.line_up(person, first=is_owner or person.seat is not None)


def _first_to_stand_up(room: RoomState) -> Person:
    """It is someone who has gone, or else a bot, or else the newest guest."""
    guests = (person for person in room.roster if person.id != room.presence.host)
    # Someone who has gone may yet come back to a game that they are playing.
    gone = {player for player in room.presence.gone if not room.play.is_playing(player)}
    return max(guests, key=lambda it: (it.id in gone, bool(it.level), it.since))


def _send_to_the_line(room: RoomState, person: Person, now: float, why: NewsKind | None) -> None:
    room.play.depart(person._replace(status="left"), now, why)
    if person.token:
        room.roster.line_up(room.roster[person.id], first=True)


def _make_room_for_the_owner(room: RoomState, now: float) -> None:
    """If the room is full, a bot goes home or a guest goes first in line."""
    if room.play.free_seats or room.roster.owner in room.roster:
        return
    guest = _first_to_stand_up(room)
    # A guest finishes their game, which the owner could only have watched.
    busy = guest.token and room.play.is_playing(guest.id)
    if not (busy or room.play.stage.table_of(guest.id).racing):
        _send_to_the_line(room, guest, now, why=None)


def seat_the_line(room: RoomState, now: float) -> None:
    held, owner = 0, room.roster.owner
    for person in sorted(room.roster.line, key=lambda person: person.id != owner):
        if person.token not in room.audience:
            held += not room.presence.has_gone(person.id)  # A seat is kept through a drop.
        elif room.roster.named(person.name):  # It was taken while their phone was off.
            room.admission.withdraw(person)
        else:
            if person.id == owner:
                _make_room_for_the_owner(room, now)
            if not _has_a_seat_for(room, person, held):
                return
            _seat(room, person)


def _seat(room: RoomState, person: Person) -> None:
    player = room.roster.seat(person).id
    # Classic takes back those who lost their seat unasked, but not those who chose to leave.
    if person.seat is not None and room.play.stage.can_put_back(player):
        room.play.stage.put_back(player)
    room.claims.pop(person.token, None)
    room.claims.given_away.discard(person.token)
