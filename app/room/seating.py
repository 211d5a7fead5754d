"""Taking, losing and getting back a seat."""

from app.game.refusal import Refused
from app.room import names
from app.room.audience import Audience
from app.room.door import Claim, Door, Guest, Waiter
from app.room.play import Play
from app.room.seats import Seat


class Seating:
    def __init__(self, play: Play, door: Door, audience: Audience) -> None:
        self._play = play
        self._seats = play.seats
        self._door = door
        self._audience = audience
        self._claims_made = 0

    def join(self, token: str, wish: Waiter, may_wait: bool, now: float) -> None:
        seat, owed = self._seats.of(token), self._door.owed(token)
        if not seat and self._door.keeps_out(token) == "removed":
            raise Refused("removed")
        if not seat and self._door.locked and owed is None:
            raise Refused("room_locked")
        wish = wish._replace(name=names.clean(wish.name))
        if self._taken(wish.name, token):
            raise Refused("name_taken")
        if seat:
            seat.name = wish.name
            return
        if owed is not None:
            self._make_room(now)
        if self._seats.full and may_wait:
            self._door.line_up(token, wish, self._audience)
        else:
            self._seat(token, wish)

    def tidy(self, now: float) -> None:
        if self._door.locked and not self._seats.people:
            self._door.unlock()  # Nobody is left who could.
        self._seat_the_line(now)
        self._drop_dead_claims()

    def leave(self, token: str | None, now: float) -> None:
        if seat := self._seats.of(token):
            self._play.depart(seat, now)
        elif token and (token in self._door.line or token in self._door.claims):
            self._door.withdraw(token)
        else:
            raise Refused("not_seated")

    def kick(self, seat: Seat, host: Seat, now: float) -> None:
        if seat is host:
            raise Refused("bad_request")
        if seat.token and seat.seniority < host.seniority:
            # The table must be able to go on without an absent host, but cannot shut them out.
            self._door.remember(Guest(seat.token, "owed", seat.seniority))
        elif seat.token:
            self._door.remember(Guest(seat.token, "removed"))
        self._play.depart(seat, now)

    def claim(self, token: str, name: str) -> None:
        outside = self._door.keeps_out(token)
        if self._seats.of(token):
            raise Refused("bad_request")
        if outside == "removed":
            raise Refused("removed")
        seat = self._seats.named(names.clean(name))
        # Through a locked door, only for an empty chair: strangers cannot pester the host.
        if not seat or not seat.token or (outside and not seat.away):
            raise Refused("no_such_player")
        self._door.claim(token, Claim(f"c{self._claims_made + 1}", seat.id))
        self._claims_made += 1

    def answer_claim(self, claim_id: str, allow: bool, host: Seat) -> None:
        claims = self._door.open_claims()
        token = next((token for token, claim in claims.items() if claim.id == claim_id), None)
        if token is None:
            raise Refused("bad_request")
        if not allow:
            claims[token].denied = True
            return
        seat = self._seats.get(claims[token].player)
        if seat.token and seat.seniority < host.seniority:
            # A stand-in gives away the seat, but not its first owner's right to return as host.
            self._door.remember(Guest(seat.token, "owed", seat.seniority))
            seat.seniority = self._seats.next_number()
            self._seats.put_before(seat, host)
        seat.token = token
        self._door.forget(token)

    def _make_room(self, now: float) -> None:
        """For a host whom a stand-in removed: a bot goes, or the newest guest waits in line."""
        if not self._seats.full or self._play.racing:
            return
        newest = max(self._seats, key=lambda seat: (bool(seat.level), seat.seniority))
        if newest.token:
            if newest.playing and not self._play.between_games:
                return  # They finish their game, which the host could only watch.
            self._door.line = {newest.token: Waiter(newest.name, newest.pig)} | self._door.line
        self._play.depart(newest, now)

    def _seat_the_line(self, now: float) -> None:
        door = self._door
        for token, wish in sorted(door.line.items(), key=lambda item: door.owed(item[0]) is None):
            owed = door.owed(token) is not None
            if token not in self._audience or (door.locked and not owed):
                continue
            if owed and not self._seats.named(wish.name):
                self._make_room(now)
            if self._seats.full:
                return
            if self._seats.named(wish.name):  # Taken while their phone was off.
                door.withdraw(token)
            else:
                self._seat(token, wish)

    def _drop_dead_claims(self) -> None:
        seated = {seat.id for seat in self._seats.people}
        for token, claim in list(self._door.claims.items()):
            if token not in self._audience:
                del self._door.claims[token]
            elif claim.player not in seated:
                claim.denied = True

    def _seat(self, token: str, wish: Waiter) -> None:
        seat = self._seats.add(wish.name, wish.pig, token)
        if (owed := self._door.owed(token)) is not None:
            seat.seniority = owed
        self._door.forget(token)

    def _taken(self, name: str, token: str) -> bool:
        seat = self._seats.named(name)
        if seat:
            return seat.token != token
        wanted = names.reading(name)
        return any(
            other != token and other in self._audience and names.reading(wish.name) == wanted
            for other, wish in self._door.line.items()
        )
