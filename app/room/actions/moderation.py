"""What a host does to people, and how it is undone.

Only the owner's doings change the games that are kept. A stand-in's show on the podium alone.
"""

from app.game.refusal import Refused
from app.room.actions.seating import Seating
from app.room.people import names
from app.room.people.admission import Admission
from app.room.people.naming import Naming
from app.room.people.person import Person
from app.room.play.play import Play


class Moderation:
    def __init__(self, play: Play, admission: Admission, naming: Naming, seating: Seating) -> None:
        self._play = play
        self._roster = play.roster
        self._admission = admission
        self._claims = admission.claims
        self._naming = naming
        self._seating = seating

    def kick(self, player: str, host: Person, now: float) -> None:
        person, is_owner = self._admission.find(player), player == self._roster.owner
        if person == host or (person.has_left and (is_owner or not person.token)):
            raise Refused("bad_request")
        if is_owner or person.level:  # The table can go on without the owner, but not bar them.
            self._seating.clear(person, now, "removed")
            return
        removed = person._replace(status="removed", link="", line=None)
        if person.has_left:
            self._roster.put(removed)
        else:
            self._play.depart(removed, now, "removed")
        self._claims.remove(person.token)
        self._amend(player, host, removed=True)

    def readmit(self, player: str, host: Person) -> None:
        person = self._admission.find(player)
        if person.status == "removed":
            self._amend(player, host, removed=False)
            self._seating.let_back_in(person)
        elif player == self._roster.owner and person.in_line:  # A stand-in has removed them.
            self._seating.let_back_in(person)
        else:
            self._play.put_back(player)

    def rename(self, player: str, typed: str, by: Person, *, is_host: bool) -> None:
        if player == by.id and not by.has_left:
            # Among given names only the host can choose their own, and `join` must not replace it.
            self._naming.rename(by, typed, "room" if self._play.settings.names == "given" else None)
        elif not is_host:
            raise Refused("not_host")
        elif (person := self._admission.find(player)).in_line or not person.has_left:
            self._naming.rename(person, typed, "host")
        else:
            raise Refused("bad_request")
        if by.id == self._roster.owner or player != by.id:
            self._amend(player, by, name=self._roster[player].name)

    def blank_name(self, player: str, owner: Person) -> None:
        self._amend(player, owner, name="")
        if player in self._roster.everyone:
            self._roster.change(player, hidden=True)

    def claim(self, claimant: Person, name: str) -> None:
        outside = self._admission.keeps_out(claimant.token)
        if outside in ("asleep", "removed"):
            raise Refused("removed" if outside == "removed" else "room_locked")
        if not claimant.has_left or claimant.id == self._roster.owner:
            raise Refused("bad_request")
        seat = self._roster.named(names.clean(name))
        player = seat.id if seat and seat.token else None
        has_room = self._claims.has_room_for(claimant.token)
        if outside:  # Through a lock, only an empty chair can be asked for.
            player = player if has_room and self._play.presence.is_away(player or "") else None
        elif not (player and has_room):
            raise Refused("rate_limited" if player else "no_such_player")
        self._claims.make(claimant.token, player)

    def answer_claim(self, claim_id: str, allow: bool) -> None:
        token, player = self._claims.find(claim_id)
        if not allow:
            self._claims.deny(token)
            return
        self._claims.given_away = (self._claims.given_away - {token}) | {self._roster[player].token}
        self._roster.give_seat(player, token)
        self._play.note_tap(player)  # It was another phone that was put down.
        self._claims.remove(token)
        for rival, other in self._claims.open.items():
            if other.player == player:
                self._claims.deny(rival)

    def _amend(self, player: str, by: Person, **changes: object) -> None:
        self._play.archive.amend(player, changes, for_good=by.id == self._roster.owner)
