"""The door: who may come in, who asks for their seat back, and whether the room is awake."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from itertools import count
from math import inf
from typing import NamedTuple

from app.game.refusal import Refused
from app.room.people.audience import Audience, Viewer
from app.room.people.person import Person
from app.room.people.presence import Presence
from app.room.people.roster import Roster
from app.room.protocol.messages import Outside

MOST_OPEN_CLAIMS = 8
MOST_CLAIMS = 100


class Claim(NamedTuple):
    id: str
    # A stranger at a lock is never told that a name is wrong, or they could guess who is inside.
    # So their claim may be for nobody, and then the host never hears of it.
    player: str
    denied: bool = False


class Claims(dict[str, Claim]):  # These ask for a seat back, and go by the asker's token.
    def __init__(self) -> None:
        self.given_away: set[str] = set()  # These tokens have lost their seats to a claim.
        self._numbers = count(1)

    @property
    def open(self) -> dict[str, Claim]:
        return {token: it for token, it in self.items() if it.player and not it.denied}

    def make(self, token: str, player: str) -> None:
        self[token] = Claim(f"c{next(self._numbers)}", player)

    def deny(self, token: str) -> None:
        self[token] = self[token]._replace(denied=True)

    def tidy(self, presence: Presence) -> None:
        # Which claims go in a flood must not depend on their names, or it would show a right guess.
        has_lapsed = presence.is_away if len(self) > MOST_CLAIMS else presence.has_gone
        for token in list(filter(has_lapsed, self)):
            del self[token]
        for token, claim in self.open.items():
            if not presence.roster.is_seated(claim.player):
                self.deny(token)


class Admission:
    def __init__(self, code: str, locked: bool, roster: Roster, attended_at: float) -> None:
        self.locked = locked
        self.asleep = False
        self.sleeps_at = inf
        self.audience = Audience()
        self.claims = Claims()
        # Each connection's key that has no seat is in one of these two.
        self.outside: dict[str, Outside] = {}
        self.guests: set[str] = set()
        self.watchers: dict[str, None] = {}  # These guests neither run the room nor wait in line.
        self._code = code
        self._roster = roster
        self._attended_at = attended_at  # It is infinite while somebody keeps the room awake.

    @property
    def watching(self) -> list[Person]:
        """A watcher whom the room does not remember is lent an id, which they keep if it does."""
        people = map(self._roster.record_of, self.watchers)
        return [it if it.id else it._replace(id=self._lend_id(it.token)) for it in people]

    @property
    def has_a_screen(self) -> bool:
        return any(not self.keeps_out(key) for key in self.audience.screens)

    def unattended_ms(self, now: float) -> float:
        return max(0, now - self._attended_at)

    def find(self, player: str) -> Person:
        """Looks up an id from the host's lists."""
        watchers = (person for person in self.watching if person.id == player)
        if person := self._roster.everyone.get(player) or next(watchers, None):
            return person
        raise Refused("bad_request")

    def keeps_out(self, key: str | None) -> Outside | None:
        """Says why someone cannot come in, if they cannot."""
        if self.asleep:
            return "asleep"
        person = self._roster.record_of(key)
        if person.status == "removed":
            return "removed"
        return "locked" if self.locked and not person.id else None

    def way_in(self, viewer: Viewer) -> tuple[str | None, str | None]:
        """Gives their link and token. A private link stands for its maker's, until cancelled."""
        for link in viewer.links:
            if maker := self._roster.with_link(link):
                return link, maker.token
        return None, viewer.own_token

    def count_heads(self, keys: Iterable[str]) -> None:
        """Follows any change to these connections, or to who they are."""
        for key in keys:
            person, here = self._roster.record_of(key), key in self.audience
            self.outside.pop(key, None)
            self.guests.discard(key)
            if here and (why := self.keeps_out(key)):
                self.outside[key] = why
            elif here and person.has_left:
                self.guests.add(key)
            if key in self.guests and person.status != "organiser" and not person.in_line:
                self.watchers[key] = None  # One who was watching keeps their place in the list.
            else:
                self.watchers.pop(key, None)

    def make_link(self, maker: Viewer, link: str) -> None:
        person = self._roster.record_of(maker.key)
        if self._roster.with_link(link) not in (None, person):
            raise Refused("bad_request")
        self._roster.change(person.id, link=link)
        if maker.link:  # It came in by the old link, and knows the new one.
            maker.link = link

    def shut_out_cancelled_links(self) -> None:
        for viewer in list(self.audience.linked):
            if self._roster.record_of(viewer.key).link != viewer.link:
                self.audience.remove(viewer)
                self.audience.add(viewer, None, viewer.own_token)

    def withdraw(self, person: Person) -> None:
        if person.in_line:
            self._roster.change(person.id, line=None, status="left")
        self.claims.pop(person.token, None)

    def set_lock(self, locked: bool) -> None:
        """Those who are watching when it is locked are remembered, so that they can stay."""
        if locked:
            for person in self.watching:
                self._roster.put(person)
        for person in [] if locked else list(self._roster.everyone.values()):
            if person.status == "watching" and not person.in_line:
                self._roster.forget(person.id)
        self.locked = locked

    def sleep_or_wake(self, sleep_after_ms: float, now: float) -> None:
        """Its organiser keeps it awake, or if it has none, anyone who has had a seat."""
        here, organiser = map(self._roster.record_of, self.audience), self._roster.organiser
        if organiser:
            attended = organiser.token in self.audience
        else:
            attended = any(person.since and person.status != "removed" for person in here)
        self._attended_at = inf if attended else min(self._attended_at, now)
        self.asleep = now >= self._attended_at + sleep_after_ms
        self.sleeps_at = inf if self.asleep else self._attended_at + sleep_after_ms

    def _lend_id(self, key: str) -> str:
        lent = _lent_id(self._code, key)
        while lent in self._roster.everyone:  # It went with a seat that they gave away.
            lent = _lent_id(self._code, lent)
        return lent


@lru_cache(maxsize=4096)
def _lent_id(code: str, key: str) -> str:
    """The id is the same after a restart, and says nothing of who they are in another room."""
    return "g" + sha256(f"{code} {key}".encode()).hexdigest()[:10]
