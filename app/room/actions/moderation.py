"""What a host does to people, and how it is undone (rule 35). It keeps no state of its own.

Where a method takes `host`, that is None for an organiser.
"""

from app.game.refusal import Refused
from app.room.people import names
from app.room.people.admission import Admission, Guest
from app.room.people.audience import Audience
from app.room.people.roster import Person
from app.room.play.games import Play


class Moderation:
    def __init__(self, play: Play, admission: Admission, audience: Audience) -> None:
        self._play = play
        self._roster = play.roster
        self._admission = admission
        self._audience = audience

    @property
    def watching(self) -> list[str]:
        """Lists the keys of those who are inside with neither a seat nor a place in line."""
        roster, admission = self._roster, self._admission
        return [
            key
            for key in roster.without_a_seat(self._audience.keys)
            if not (key == roster.organiser or key in admission.line or admission.keeps_out(key))
        ]

    def key_of(self, player: str, among: list[str]) -> str:
        """Looks up an id from the host's list, for somebody who has no seat."""
        for key in among:
            if self._admission.answers_to(key, player):
                return key
        raise Refused("bad_request")

    def kick(self, player: str, host: Person | None, now: float) -> None:
        if player not in self._roster:
            key = self.key_of(player, [*self._admission.line, *self.watching])
            if self._admission.owed(key) is not None:
                self._admission.withdraw(key)
            else:
                self._admission.change_kind(key, "removed")
            return
        person = self._roster.find(player)
        if person == host:
            raise Refused("bad_request")
        if person.token:
            # The table must be able to go on without an absent host, but cannot shut them out.
            owed = self._owns_the_room(person)
            self._admission.remember(Guest.of(person, "owed" if owed else "removed"))
        self._play.depart(player, now, "removed")

    def readmit(self, player: str, now: float) -> None:
        # The removed come first, because a claim may have given their old id to somebody else.
        for key in self._admission.removed:
            if self._admission.answers_to(key, player):
                self._admission.change_kind(key, "left")
                return
        self._play.format.let_back_in(self._roster.find(player).id, now)

    def make_host(self, player: str, host: Person | None) -> None:
        if host:
            self._roster.put_before(player, host.id)
        elif self._roster.organiser:
            self._admission.remember(Guest(self._roster.organiser, "left"))
            self._roster.replace_organiser(player)

    def lock(self) -> None:
        self._admission.lock(self.watching)

    def claim(self, token: str, name: str) -> None:
        outside = self._admission.keeps_out(token)
        if self._roster.with_token(token) or token == self._roster.organiser:
            raise Refused("bad_request")
        if outside == "removed":
            raise Refused("removed")
        owner = self._roster.named(names.clean(name))
        # Through a lock, only an empty chair can be asked for. Strangers cannot pester the host.
        if not owner or not owner.token or (outside and not self._roster.is_away(owner.id)):
            raise Refused("no_such_player")
        self._admission.claims.make(token, owner.id)

    def answer_claim(self, claim_id: str, allow: bool, host: Person | None) -> None:
        token, claim = self._admission.claims.find(claim_id)
        if not allow:
            self._admission.claims.deny(token)
            return
        owner = self._roster.find(claim.player)
        if host and owner != host and self._owns_the_room(owner):
            # A stand-in gives away the seat, but not its first owner's right to return as host.
            self._admission.remember(Guest.of(owner._replace(wins=0), "owed"))
            self._roster.put_last(owner.id)
            self._roster.put_before(owner.id, host.id)
        else:
            self._admission.remember(Guest.of(owner._replace(wins=0), "left"))
        self._roster.give_seat(owner.id, token)
        self._admission.forget(token)
        for rival, other in self._admission.claims.open.items():
            if other.player == owner.id:
                self._admission.claims.deny(rival)

    def _owns_the_room(self, person: Person) -> bool:
        """Says whether this is the host for whom anybody else only stands in."""
        owed = [g.seniority for g in self._admission.guests.values() if g.seniority is not None]
        first = min([self._roster.people[0].seniority, *owed])
        return not self._roster.organiser and person.seniority == first
