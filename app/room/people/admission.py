"""The door: who may come in, who may sit down, and who is asking to (rule 35)."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

from app.game.refusal import Refused
from app.room.people.audience import Audience, Viewer, is_anonymous
from app.room.people.claims import Claims
from app.room.people.line import Line
from app.room.people.person import Person, Status
from app.room.people.roster import Roster
from app.room.protocol.terms import Outside


class Admission:
    def __init__(self, code: str, locked: bool, roster: Roster) -> None:
        self.locked = locked
        self.audience = Audience()
        self.line = Line(roster)
        self.claims = Claims()
        self._code = code
        self._roster = roster

    @property
    def guests_to_store(self) -> tuple[Person, ...]:
        guests = self._roster.guests
        # Someone with no token is remembered only while they are connected.
        left_out = {*self._roster.line, *filter(is_anonymous, self.audience.keys)}
        kept = guests.copy()
        for key in left_out & guests.keys():
            del kept[key]
        return (*kept.values(), *self.line)

    @property
    def without_a_seat(self) -> list[str]:
        return [key for key in self.audience.keys if key not in self._roster.seat_of_token]

    @property
    def watching(self) -> list[str]:
        """Lists the keys of those who are inside with neither a seat nor a place in line."""
        return [
            key
            for key in self.without_a_seat
            if not (key == self._roster.organiser or key in self.line or self.keeps_out(key))
        ]

    @property
    def someone_is_locked_out(self) -> bool:
        return self.locked and any(self.keeps_out(key) == "locked" for key in self.without_a_seat)

    @property
    def has_a_screen(self) -> bool:
        return any(not self.keeps_out(key) for key in self.audience.screens)

    @property
    def removed(self) -> list[str]:
        return [key for key, guest in self._roster.guests.items() if guest.status == "removed"]

    @property
    def next_lapse_at(self) -> float:
        return min(self.line.grace.next_lapse_at, self.claims.grace.next_lapse_at)

    def id_of(self, key: str) -> str:
        """Gives the id by which the host knows them. A removed player keeps the one they had."""
        guest = self._roster.guests.get(key)
        if guest and guest.status == "removed" and guest.id:
            return guest.id
        return _made_up_id(self._code, key)

    def find(self, player: str, among: Iterable[str]) -> Person | None:
        """A former player who is removed while watching has had two ids, and either will do."""
        keys = (k for k in among if player in (self.id_of(k), _made_up_id(self._code, k)))
        return next(map(self._roster.record_of, keys), None)

    def keeps_out(self, key: str | None) -> Outside | None:
        """Says why someone cannot come in, if they cannot. A player or an organiser always can."""
        if key and (key == self._roster.organiser or key in self._roster.seat_of_token):
            return None
        if guest := self._roster.guests.get(key or ""):
            return "removed" if guest.status == "removed" else None
        return "locked" if self.locked else None

    def let_in(self, viewer: Viewer) -> None:
        viewer.link, viewer.token = self._way_in(viewer)
        self.audience.add(viewer)

    def token_for(self, viewer: Viewer) -> str | None:
        return self._way_in(viewer)[1]

    def make_link(self, maker: Viewer, link: str) -> None:
        if self._roster.token_behind(link) not in (None, maker.key):
            raise Refused("bad_request")
        self._roster.set_link(maker.key, link)
        if maker.link:  # It came in by the old link, and knows the new one.
            maker.link = link

    def shut_out_cancelled_links(self) -> None:
        for viewer in list(self.audience.linked):
            if self._roster.link_of(viewer.key) != viewer.link:
                self.audience.go_by_own_token(viewer)

    def check_may_sit(self, person: Person) -> None:
        if person.status == "removed":
            raise Refused("removed")
        expected = person.in_line or person.token == self._roster.organiser
        if self.locked and person.status == "watching" and not expected:
            raise Refused("room_locked")

    def set_status(self, guest: Person, status: Status) -> None:
        """They lose their place in line and their claim, if they had either."""
        self._roster.remember(guest, status)
        self.claims.remove(guest.token)

    def withdraw(self, guest: Person) -> None:
        if guest.in_line:
            self._roster.remember(guest, "left" if guest.status == "watching" else guest.status)
        self.claims.remove(guest.token)

    def lock(self) -> None:
        if not self.locked:
            for key in self.watching:
                if key not in self._roster.guests:
                    self._roster.remember(Person(token=key), "watching")
            self.locked = True

    def unlock(self) -> None:
        self.locked = False
        for guest in list(self._roster.guests.values()):
            if guest.status == "watching" and not guest.in_line:
                self._roster.forget(guest.token)

    def _way_in(self, viewer: Viewer) -> tuple[str | None, str | None]:
        """A private link stands for its maker's token, until it is cancelled (rule 55)."""
        for link in viewer.links:
            if maker := self._roster.token_behind(link):
                return link, maker
        return None, viewer.own_token


@lru_cache(maxsize=4096)
def _made_up_id(code: str, key: str) -> str:
    """The id is the same after a restart, and says nothing of who they are in another room."""
    return "g" + sha256(f"{code} {key}".encode()).hexdigest()[:10]
