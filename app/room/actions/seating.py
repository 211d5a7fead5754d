"""Taking a seat, waiting for one and giving one up. It keeps no state of its own."""

from typing import Any

from app.game.refusal import Refused
from app.room.actions.naming import Naming
from app.room.people.admission import Admission, Guest
from app.room.people.audience import Audience
from app.room.people.line import Wish
from app.room.people.roster import Person
from app.room.play.games import Play


class Seating:
    def __init__(
        self, play: Play, admission: Admission, audience: Audience, naming: Naming
    ) -> None:
        self._play = play
        self._roster = play.roster
        self._admission = admission
        self._line = admission.line
        self._audience = audience
        self._naming = naming

    def join(self, token: str, name: str, pig: int | None, now: float, *, may_wait: bool) -> None:
        person, organiser = self._roster.with_token(token), token == self._roster.organiser
        if self._admission.keeps_out(token) == "removed":
            raise Refused("removed")
        if not (person or organiser or self._admission.may_sit(token)):
            raise Refused("room_locked")
        wish = self._naming.wish(token, name, pig)
        if person:
            self._roster.rename(person.id, wish.name, wish.named_by)
            return
        held = len(self._line.waiting)
        if organiser or self._admission.owed(token) is not None:
            self._make_room_for_the_host(now)
            held = 0
        if self._play.free_seats > held:
            self._seat(token, wish)
        elif may_wait and not organiser:
            self._line.put(token, wish)
        else:
            raise Refused("room_full")

    def leave(self, token: str, now: float) -> None:
        if person := self._roster.with_token(token):
            self._admission.remember(Guest.of(person, "left"))
            self._play.depart(person.id, now, "left")
        else:
            self._admission.withdraw(token)

    def replace_bots(self, now: float) -> None:
        """Those in line take the seats of bots (rule 38).

        Someone whose phone dropped a moment ago sits down too, if anybody behind them is here.
        """
        waiting = list(self._line.waiting.items())
        while waiting and waiting[-1][0] not in self._audience:
            waiting.pop()
        for token, wish in waiting:
            if self._roster.named(wish.name):  # It was taken while their phone was off.
                continue
            if not self._play.free_seats and (bots := self._roster.bots):
                self._play.depart(bots[-1].id, now)
            if self._play.free_seats:
                self._seat(token, wish)

    def fit_the_format(self, now: float) -> None:
        """After a party, bots go home and then the newest guests go in line, until the rest fit."""
        if self._play.settings.format == "knockout":
            while self._play.free_seats < 0:
                self._send_back(self._newest(), now)
            self._roster.make_pigs_differ()

    def tidy(self, now: float) -> None:
        """Does whatever has become possible, after any change to the room."""
        roster, admission = self._roster, self._admission
        self._line.grace.update(self._line, self._audience, now)
        self._seat_the_line(now)
        if admission.locked and not (roster.organiser or any(person.token for person in roster)):
            admission.unlock()  # Nobody is left who could unlock it.
        admission.claims.tidy(self._audience, lambda p: p in roster and not roster[p].gone, now)

    def _newest(self) -> Person:
        guests = (person for person in self._roster if person.id != self._roster.host)
        return max(guests, key=lambda person: (bool(person.level), person.seniority))

    def _send_back(self, person: Person, now: float) -> None:
        if person.token:
            self._admission.remember(Guest.of(person, "left"))
            self._line.put_first(person.token, Wish(person.name, person.pig, person.named_by))
        self._play.depart(person.id, now)

    def _make_room_for_the_host(self, now: float) -> None:
        """If the room is full, a bot goes home, or else the newest guest goes first in line."""
        if self._play.free_seats:
            return
        newest = self._newest()
        # A guest finishes their game, which the host could only have watched.
        busy = newest.token and self._play.is_playing(newest.id)
        if not (busy or self._play.format.table_of(newest.id).racing):
            self._send_back(newest, now)

    def _seat_the_line(self, now: float) -> None:
        admission, held = self._admission, 0
        waiting = self._line.waiting
        for token in sorted(waiting, key=lambda token: admission.owed(token) is None):
            here, wish = token in self._audience, waiting[token]
            if here and self._roster.named(wish.name):  # It was taken while their phone was off.
                admission.withdraw(token)
                continue
            if here and admission.owed(token) is not None:
                self._make_room_for_the_host(now)
            if self._play.free_seats <= held:
                return
            if here:
                self._seat(token, wish)
            else:
                held += 1  # Their phone dropped a moment ago, so a seat is kept for them.

    def _seat(self, token: str, wish: Wish) -> None:
        guest = self._admission.describe(token)
        details: dict[str, Any] = {"token": token, "named_by": wish.named_by, "wins": guest.wins}
        if guest.seniority is not None:
            details["seniority"] = guest.seniority
        if guest.id and self._roster.knows(guest.id) and self._roster[guest.id].gone:
            details["wins"] = self._roster[guest.id].wins  # They may have won as they left.
            if self._play.format.heat:
                details["id"] = guest.id  # In a party, their points go with their id.
        person = self._roster.add(wish.name, wish.pig, **details)
        self._admission.forget(token)
        if token == self._roster.organiser:
            self._roster.replace_organiser(person.id)
