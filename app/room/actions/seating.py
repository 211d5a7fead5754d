"""Taking a seat, waiting for one and giving one up."""

from app.game.bots import Level
from app.game.refusal import Refused
from app.room.people.admission import Admission
from app.room.people.naming import Naming
from app.room.people.person import NO_PIG, Person
from app.room.people.teams import Teams
from app.room.play.play import Play
from app.room.protocol.commands import Join, LineUp
from app.room.protocol.messages import NewsKind

LONGEST_LINE = 250


class Seating:
    def __init__(self, play: Play, admission: Admission, naming: Naming, teams: Teams) -> None:
        self._play = play
        self._roster = play.roster
        self._presence = play.presence
        self._admission = admission
        self._naming = naming
        self._teams = teams

    def join(self, token: str, wish: Join, now: float) -> None:
        play, person = self._play, self._roster.record_of(token)
        is_owner = person.id == self._roster.owner
        self._admission.check_may_sit(person)
        fixed = self._admission.locked and not is_owner
        person = self._naming.on_joining(person, wish.name, play.settings, fixed=fixed)
        team = wish.team if self._teams.count else None
        if team is not None:
            self._teams.check(team)
        if not person.has_left:
            self._roster.put(person)
            if team is not None and not play.format:
                self._teams.pick(person.id, team)
            return
        # A team is fixed from the first deal, so leaving and joining again changes nothing.
        if team is not None and not (play.format and person.id in play.format.players):
            person = person._replace(team=team)
        person = person._replace(pig=NO_PIG if wish.pig is None else wish.pig)
        if is_owner:
            self._make_room_for_the_owner(now)
        if self._has_a_seat_for(person, held=0 if is_owner else len(self._presence.waiting)):
            self._seat(person)
        elif isinstance(wish, LineUp) and person.status != "organiser":
            self._line_up(person)
        else:
            raise Refused("room_full")

    def leave(self, token: str, now: float) -> None:
        if person := self._roster.with_token(token):
            # Help is given to a seat, and ends with it.
            self._play.depart(person._replace(status="left", seat=None, helped=False), now, "left")
        else:
            self._admission.withdraw(self._roster.record_of(token))

    def clear(self, person: Person, now: float, why: NewsKind | None = None) -> None:
        """Frees a seat, and bars nobody. The owner has theirs back as soon as they return."""
        if person.id == self._roster.owner:
            self._send_to_the_line(person, now, why)
        else:
            self._play.depart(person._replace(status="left", seat=None), now, why)

    def let_back_in(self, person: Person) -> None:
        """Someone who was removed from a seat returns to it, or else is first in line."""
        person = self._roster.put(person._replace(status="left"))
        if person.seat is None:
            return
        person = self._naming.as_now_called(person, self._play.settings)
        if self._has_a_seat_for(person, held=0) and not self._roster.named(person.name):
            self._seat(person)
        else:
            self._roster.line_up(person, first=True)

    def fill_with_bots(self, seats: int, level: Level) -> None:
        while len(self._roster) < seats:
            self._roster.seat(Person(name=self._naming.name_for_a_bot(), level=level))

    def replace_bots(self, now: float) -> None:
        """Those in line take the seats of bots.

        Someone whose phone dropped a moment ago sits down too, if anybody behind them is here.
        """
        waiting = self._presence.waiting
        while waiting and self._presence.is_away(waiting[-1].id):
            waiting.pop()
        for person in waiting:
            if self._roster.named(person.name):  # It was taken while their phone was off.
                continue
            if not self._play.free_seats and (bots := self._roster.bots):
                self.clear(bots[-1], now)
            if self._play.free_seats:
                self._seat(person)

    def fit_the_settings(self, now: float) -> None:
        """A real table has no bots. After a party, people go in line until the rest fit."""
        for bot in self._roster.bots if self._play.settings.race == "table" else ():
            self.clear(bot, now)
        if self._play.settings.format == "knockout":
            while self._play.free_seats < 0:
                self._send_to_the_line(self._first_to_stand_up(), now)
            self._roster.make_pigs_differ()

    def tidy(self, now: float) -> None:
        """Does whatever has become possible, after any change to the room."""
        if not self._admission.asleep:
            self._seat_the_line(now)
        self._teams.place_newcomers()
        self._admission.claims.tidy(self._presence)
        self._roster.forget_passers_by(self._play.stage.players)

    def _has_a_seat_for(self, person: Person, held: int) -> bool:
        """Someone who left during a race still has theirs."""
        return person.id in self._roster or self._play.free_seats > held

    def _line_up(self, person: Person) -> None:
        """A full line gives away the place of someone who has gone."""
        line, is_owner = self._roster.line, person.id == self._roster.owner
        if len(line) >= LONGEST_LINE and not (person.in_line or is_owner):
            if not (gone := [other for other in line if self._presence.has_gone(other.id)]):
                raise Refused("room_full")
            self._admission.withdraw(gone[0])
        self._roster.line_up(person, first=is_owner or person.seat is not None)

    def _first_to_stand_up(self) -> Person:
        """It is someone who has gone, or else a bot, or else the newest guest."""
        play = self._play
        guests = (person for person in self._roster if person.id != self._presence.host)
        # Someone who has gone may yet come back to a game that they are playing.
        gone = {person.id for person in self._presence.gone if not play.is_playing(person.id)}
        return max(guests, key=lambda it: (it.id in gone, bool(it.level), it.since))

    def _send_to_the_line(self, person: Person, now: float, why: NewsKind | None = None) -> None:
        self._play.depart(person._replace(status="left"), now, why)
        if person.token:
            self._roster.line_up(self._roster[person.id], first=True)

    def _make_room_for_the_owner(self, now: float) -> None:
        """If the room is full, a bot goes home or a guest goes first in line."""
        if self._play.free_seats or self._roster.owner in self._roster:
            return
        guest = self._first_to_stand_up()
        # A guest finishes their game, which the owner could only have watched.
        busy = guest.token and self._play.is_playing(guest.id)
        if not (busy or self._play.stage.table_of(guest.id).racing):
            self._send_to_the_line(guest, now)

    def _seat_the_line(self, now: float) -> None:
        held, owner = 0, self._roster.owner
        for person in sorted(self._roster.line, key=lambda person: person.id != owner):
            if person.token not in self._admission.audience:
                held += not self._presence.has_gone(person.id)  # A seat is kept through a drop.
            elif self._roster.named(person.name):  # It was taken while their phone was off.
                self._admission.withdraw(person)
            else:
                if person.id == owner:
                    self._make_room_for_the_owner(now)
                if not self._has_a_seat_for(person, held):
                    return
                self._seat(person)

    def _seat(self, person: Person) -> None:
        player = self._roster.seat(person).id
        # Classic takes back those who lost their seat unasked, but not those who chose to leave.
        if person.seat is not None and self._play.can_put_back(player):
            self._play.put_back(player)
        self._admission.claims.remove(person.token)
        self._admission.claims.given_away.discard(person.token)
