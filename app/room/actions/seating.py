"""Taking a seat, waiting for one and giving one up."""

from app.game.bots import Level
from app.game.refusal import Refused
from app.room.people.admission import Admission
from app.room.people.naming import Naming
from app.room.people.person import NO_PIG, Person
from app.room.people.teams import Teams
from app.room.play.play import Play
from app.room.protocol.commands import Join, LineUp


class Seating:
    def __init__(self, play: Play, admission: Admission, naming: Naming, teams: Teams) -> None:
        self._play = play
        self._roster = play.roster
        self._admission = admission
        self._line = admission.line
        self._audience = admission.audience
        self._naming = naming
        self._teams = teams

    def join(self, token: str, wish: Join, now: float) -> None:
        person, organiser = self._roster.record_of(token), token == self._roster.organiser
        self._admission.check_may_sit(person)
        person = self._naming.on_joining(person, wish.name, self._play.settings)
        team = wish.team if self._teams.count else None
        if team is not None:
            self._teams.check(team)
        if person.status == "seated":
            self._roster.rename(person)
            if team is not None and not self._play.format:
                self._teams.pick(person.id, team)
            return
        person = person._replace(
            pig=NO_PIG if wish.pig is None else wish.pig, team=person.team if team is None else team
        )
        held = len(self._line.waiting)
        if organiser or person.status == "owed":
            self._make_room_for_the_host(now)
            held = 0
        if self._play.free_seats > held:
            self._seat(person)
        elif isinstance(wish, LineUp) and not organiser:
            self._line.put(person, locked=self._admission.locked)
        else:
            raise Refused("room_full")

    def leave(self, token: str, now: float) -> None:
        if person := self._roster.with_token(token):
            self._roster.give_help(person.id, False)  # Help is given to a seat, and ends with it.
            self._play.depart(person.id, now, "left")
        else:
            self._admission.withdraw(self._roster.record_of(token))

    def fill_with_bots(self, seats: int, level: Level) -> None:
        while len(self._roster) < seats:
            self._roster.seat(Person(name=self._naming.name_for_a_bot(), level=level))

    def replace_bots(self, now: float) -> None:
        """Those in line take the seats of bots (rule 38).

        Someone whose phone dropped a moment ago sits down too, if anybody behind them is here.
        """
        waiting = self._line.waiting
        while waiting and waiting[-1].token not in self._audience:
            waiting.pop()
        for person in waiting:
            if self._roster.named(person.name):  # It was taken while their phone was off.
                continue
            if not self._play.free_seats and (bots := self._roster.bots):
                self._play.depart(bots[-1].id, now)
            if self._play.free_seats:
                self._seat(person)

    def fit_the_format(self, now: float) -> None:
        """After a party, people go in line and bots go home until the rest fit."""
        if self._play.settings.format == "knockout":
            while self._play.free_seats < 0:
                self._send_back(self._first_to_stand_up(), now)
            self._roster.make_pigs_differ()

    def tidy(self, now: float) -> None:
        """Does whatever has become possible, after any change to the room."""
        roster, admission = self._roster, self._admission
        admission.shut_out_cancelled_links()
        self._line.grace.update(self._line.tokens, self._audience, now)
        self._seat_the_line(now)
        self._teams.place_newcomers()
        if admission.locked and not (roster.organiser or roster.seat_of_token):
            admission.unlock()  # Nobody is left who could unlock it.
        admission.claims.tidy(self._audience, roster.is_seated, now)

    def _first_to_stand_up(self) -> Person:
        """It is someone who has gone, or else a bot, or else the newest guest (rule 49)."""
        play = self._play
        guests = (person for person in self._roster if person.id != play.presence.host)
        # Someone who has gone may yet come back to a game that they are playing.
        gone = {player for player in play.presence.gone if not play.is_playing(player)}
        return max(guests, key=lambda it: (it.id in gone, bool(it.level), it.seniority))

    def _send_back(self, person: Person, now: float) -> None:
        self._play.depart(person.id, now, status="owed" if self._roster.owns(person) else "left")
        if person.token:
            self._roster.line_up(self._roster.record_of(person.token), first=True)

    def _make_room_for_the_host(self, now: float) -> None:
        """If the room is full, somebody goes home or first in line."""
        if self._play.free_seats:
            return
        guest = self._first_to_stand_up()
        # A guest finishes their game, which the host could only have watched.
        busy = guest.token and self._play.is_playing(guest.id)
        if not (busy or self._play.stage.table_of(guest.id).racing):
            self._send_back(guest, now)

    def _seat_the_line(self, now: float) -> None:
        held = 0
        for person in sorted(self._line.waiting, key=lambda person: person.status != "owed"):
            here = person.token in self._audience
            if here and self._roster.named(person.name):  # It was taken while their phone was off.
                self._admission.withdraw(person)
                continue
            if here and person.status == "owed":
                self._make_room_for_the_host(now)
            if self._play.free_seats <= held:
                return
            if here:
                self._seat(person)
            else:
                held += 1  # Their phone dropped a moment ago, so a seat is kept for them.

    def _seat(self, person: Person) -> None:
        # Points and letters go with an id. A knockout takes back only those who were let back in.
        play, let_back = self._play, person.status == "let_back"
        if play.format and self._roster.knows(person.id) and self._roster[person.id].has_left:
            # A team is fixed from the first deal, so leaving and joining again changes nothing.
            person = person._replace(team=self._roster[person.id].team)
        plays_on = play.format.takes_leavers_back if play.format else play.stage.heat > 0
        person = self._roster.seat(person, keeps_id=let_back or plays_on)
        if let_back and play.can_put_back(person.id):
            play.put_back(person.id)
        self._admission.claims.remove(person.token)
        if person.token == self._roster.organiser:
            self._roster.replace_organiser(person.id)
