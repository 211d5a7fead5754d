"""What a host does to people, and how it is undone (rules 35 and 50).

Where a method takes `host`, that is None for an organiser.
"""

from app.game.refusal import Refused
from app.room.people import names
from app.room.people.admission import Admission
from app.room.people.naming import Naming
from app.room.people.person import Person, Status
from app.room.play.play import Play


class Moderation:
    def __init__(self, play: Play, admission: Admission, naming: Naming) -> None:
        self._play = play
        self._roster = play.roster
        self._admission = admission
        self._claims = admission.claims
        self._naming = naming

    def find(self, player: str, guests: list[str]) -> Person:
        """Looks up an id from the host's list, among the seated and these guests."""
        return self._admission.find(player, guests) or self._roster.find(player)

    def kick(self, player: str, host: Person | None, now: float) -> None:
        person = self.find(player, [*self._admission.line.tokens, *self._admission.watching])
        if person == host:
            raise Refused("bad_request")
        # The table must be able to go on without an absent host, but cannot shut them out.
        if person.status == "seated":
            status: Status = "owed" if self._roster.owns(person) else "removed"
            self._play.depart(player, now, "removed", status)
        elif person.status == "owed":
            self._admission.withdraw(person)
        else:
            self._admission.set_status(person, "removed")
        if self._roster.record_of(person.token).status == "removed":
            self._play.archive.set_removed(person.key, True)

    def clear_absent(self, now: float) -> None:
        """They are not barred, and have their wins when they come back (rule 54)."""
        for player in self._play.presence.gone:
            owns = self._roster.owns(self._roster[player])
            self._play.depart(player, now, status="owed" if owns else "left")

    def readmit(self, player: str) -> None:
        # The removed come first, because a claim may have given their old id to somebody else.
        person = self.find(player, self._admission.removed)
        if person.status != "removed":
            self._play.put_back(player)
            return
        self._play.archive.set_removed(person.key, False)
        if self._play.format and person.id and person.name:
            person = self._naming.as_now_called(person, self._play.settings)
            # The head of the line sits down at once, if there is a seat and their name is free.
            self._roster.line_up(person._replace(status="let_back"), first=True)
        else:
            self._admission.set_status(person, "left")

    def make_host(self, player: str, host: Person | None) -> None:
        if host:
            self._roster.put_before(player, host.id)
        elif self._roster.organiser:
            self._roster.remember(Person(token=self._roster.organiser), "left")
            self._roster.replace_organiser(player)

    def claim(self, token: str, name: str) -> None:
        outside = self._admission.keeps_out(token)
        if self._roster.with_token(token) or token == self._roster.organiser:
            raise Refused("bad_request")
        if outside == "removed":
            raise Refused("removed")
        owner, presence = self._roster.named(names.clean(name)), self._play.presence
        # Through a lock, only an empty chair can be asked for. Strangers cannot pester the host.
        if not owner or not owner.token or (outside and not presence.is_away(owner.id)):
            raise Refused("no_such_player")
        self._claims.make(token, owner.id)

    def answer_claim(self, claim_id: str, allow: bool, host: Person | None) -> None:
        token, claim = self._claims.find(claim_id)
        if not allow:
            self._claims.deny(token)
            return
        owner = self._roster.find(claim.player)
        if host and owner != host and self._roster.owns(owner):
            # A stand-in gives away the seat, but not its first owner's right to return as host.
            self._roster.give_seat(owner.id, token, "owed")
            self._roster.put_last(owner.id)
            self._roster.put_before(owner.id, host.id)
        else:
            self._roster.give_seat(owner.id, token, "left")
        self._claims.remove(token)
        for rival, other in self._claims.open.items():
            if other.player == owner.id:
                self._claims.deny(rival)
