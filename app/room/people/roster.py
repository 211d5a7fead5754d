"""Everyone whom a room remembers. Nothing else writes their records (rules 22, 25 and 35)."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from app.game.refusal import Refused
from app.game.text import reading
from app.room.people.person import NO_PIG, Person, Status
from app.room.protocol.terms import PIGS

MOST_REMEMBERED = 1000
# Forgetting anyone means storing all who came after them again, so it is done seldom.
FORGOTTEN_AT_ONCE = 100
# The removed are kept for long, or someone could wipe out a removal by coming under new tokens.
FORGOTTEN_FIRST: list[Status] = ["watching", "left", "let_back", "removed", "owed"]


class Roster:
    def __init__(
        self,
        players: Sequence[Person],
        guests: Iterable[Person],
        ever_seated: int,
        organiser: str | None,
        organiser_link: str = "",
    ) -> None:
        self.ever_seated = ever_seated
        self.organiser = organiser  # While this token runs the room, no player is its host.
        self.organiser_link = organiser_link
        self.version = 0  # Any change to a seat or a status raises this.
        self.guests = {guest.token: guest for guest in guests}  # These have no seat.
        self.line = [token for token, guest in self.guests.items() if guest.in_line]
        # The game's results still name these, so it keeps them as they were, without their tokens.
        self.departed = {person.id: person for person in players if person.has_left}
        self.warmed_up: set[str] = set()  # These have played the lesson. It is not worth storing.
        self.seat_of_token: dict[str, str] = {}
        self._seat_of_name: dict[str, str] = {}
        self._seats: dict[str, Person] = {}
        # The departed keep their places in this order, in case they are let back in (rule 50).
        self._order = dict.fromkeys(person.id for person in players)
        for person in players:
            if not person.has_left:
                self._put(person)

    def __iter__(self) -> Iterator[Person]:
        """Goes round the seats. Someone who leaves during a race keeps one until its verdict."""
        return iter(self._seats.values())

    def __len__(self) -> int:
        return len(self._seats)

    def __contains__(self, player: object) -> bool:
        return player in self._seats

    def __getitem__(self, player: str) -> Person:
        return self._seats.get(player) or self.departed[player]

    @property
    def everyone(self) -> list[Person]:
        """Lists all whom the game may name."""
        return [self[player] for player in self._order]

    @property
    def bots(self) -> list[Person]:
        return [person for person in self if person.level]

    @property
    def people(self) -> list[Person]:
        """Lists those who are not bots, in the order in which they would become host."""
        return sorted((person for person in self if person.token), key=lambda p: p.seniority)

    @property
    def owner(self) -> str | None:
        """Gives the token of the organiser, or of the host for whom any other only stands in."""
        if self.organiser:
            return self.organiser
        # Someone who claimed their seat from a stand-in is not outranked by their own old token.
        owed = (g for g in self.guests.values() if g.status == "owed" and not self.is_seated(g.id))
        first = min((*self.people, *owed), key=lambda person: person.seniority, default=None)
        return first.token if first else None

    @property
    def removed_players(self) -> frozenset[str]:
        """Lists those who played in this game and were removed. A bot goes in no other way."""
        removed = {guest.key for guest in self.guests.values() if guest.status == "removed"}
        gone = (person for person in self.everyone if person.has_left)
        return frozenset(person.id for person in gone if person.level or person.key in removed)

    def owns(self, person: Person) -> bool:
        return person.token == self.owner

    def knows(self, player: str) -> bool:
        return player in self._seats or player in self.departed

    def is_seated(self, player: str) -> bool:
        return player in self._seats and not self._seats[player].has_left

    def find(self, player: str) -> Person:
        """Looks up an id that a client has sent."""
        if not self.is_seated(player):
            raise Refused("bad_request")
        return self._seats[player]

    def with_token(self, token: str | None) -> Person | None:
        return self._seats.get(self.seat_of_token.get(token or "", ""))

    def named(self, name: str) -> Person | None:
        return self._seats.get(self._seat_of_name.get(reading(name), ""))

    def record_of(self, token: str) -> Person:
        """Gives all that is known of somebody, which may be nothing."""
        return self.with_token(token) or self.guests.get(token) or Person(token=token)

    def link_of(self, token: str) -> str:
        return self.organiser_link if token == self.organiser else self.record_of(token).link

    def token_behind(self, link: str) -> str | None:
        """Finds whose private link this is."""
        tokens = (*self.seat_of_token, *self.guests, *filter(None, [self.organiser]))
        return next((token for token in tokens if self.link_of(token) == link), None)

    def taken_pigs(self, *, for_a_newcomer: bool) -> list[int]:
        """Lists those that cannot be asked for. Pigs are shared once there are too few."""
        used = sorted({person.pig for person in self})
        return used if (len(used) < PIGS if for_a_newcomer else len(self) <= PIGS) else []

    def free_coat(self, pig: int, liked: int = 0) -> int:
        worn = {person.coat for person in self if person.pig == pig and not person.has_left}
        return liked if liked not in worn else next(coat for coat in count() if coat not in worn)

    # Changing status

    def seat(self, person: Person, *, keeps_id: bool = False) -> Person:
        """They get the pig that they asked for if it is free, or if none is."""
        users, pig, number = Counter(other.pig for other in self), person.pig, self._next_number()
        still_theirs = person.id in self and self[person.id].has_left and self[person.id].pig == pig
        if pig == NO_PIG or (pig in self.taken_pigs(for_a_newcomer=True) and not still_theirs):
            pig = min(range(PIGS), key=users.__getitem__)
        returns = self.knows(person.id) and self[person.id].has_left
        player = person.id if returns and keeps_id else f"p{number}"
        person = person._replace(
            id=player,
            first_id=person.first_id if player == person.id else person.key,
            link=self.link_of(person.token),
            pig=pig,
            coat=self.free_coat(pig, person.coat),
            seniority=person.seniority if person.status == "owed" else number,
            status="seated",
            in_line=False,
        )
        self.forget(person.token)
        self._put(person)
        self._order[person.id] = None
        if self.departed.pop(person.id, None):
            self._seats = {it: self._seats[it] for it in self._order if it in self._seats}
        return person

    def stand_up(self, player: str, status: Status) -> None:
        """Frees their token and their name at once. `free_seat` frees the seat."""
        if self[player].token:
            self.remember(self[player], status)
        self._change(player, status="left", token="", link="")

    def free_seat(self, player: str, *, played: bool) -> None:
        person = self._seats.pop(player)
        self.warmed_up.discard(player)
        self.version += 1
        if played:
            self.departed[player] = person
        else:
            del self._order[player]

    def give_seat(self, player: str, token: str, former_owner: Status) -> None:
        # The wins, the results and the help stay with the seat. Its private link is cancelled.
        stripped = self[player]._replace(wins=0, helped=False, first_id=f"{player}-", link="")
        self.remember(stripped, former_owner)
        self.forget(token)
        self._change(player, token=token, link="")

    def line_up(self, person: Person, *, first: bool = False) -> None:
        """Someone who is in line already keeps their place."""
        self.guests[person.token] = person._replace(in_line=True)
        if person.token not in self.line:
            self.line.insert(0 if first else len(self.line), person.token)

    def remember(self, person: Person, status: Status) -> None:
        """From now on they have neither a seat nor a place in line."""
        self.forget(person.token)
        if len(self.guests) - len(self.line) >= MOST_REMEMBERED:
            others = [guest for guest in self.guests.values() if not guest.in_line]
            others.sort(key=lambda guest: FORGOTTEN_FIRST.index(guest.status))
            for guest in others[:FORGOTTEN_AT_ONCE]:
                if guest.status == others[0].status:
                    self.forget(guest.token)
        self.version += 1
        link = "" if status == "removed" else person.link
        self.guests[person.token] = person._replace(status=status, in_line=False, link=link)

    def forget(self, token: str) -> None:
        if (guest := self.guests.pop(token, None)) and guest.in_line:
            self.line.remove(token)

    def forget_departed(self) -> None:
        self.departed, self._order = {}, dict.fromkeys(self._seats)

    # Changing the rest

    def rename(self, renamed: Person) -> None:
        if renamed.in_line:
            self.guests[renamed.token] = renamed
        else:
            self._change(
                renamed.id,
                name=renamed.name,
                named_by=renamed.named_by,
                typed_name=renamed.typed_name,
                hidden=renamed.hidden,
            )

    def pick_pig(self, player: str, pig: int) -> None:
        if pig != self[player].pig and pig in self.taken_pigs(for_a_newcomer=False):
            raise Refused("pig_taken")
        if pig != self[player].pig:
            self._change(player, pig=pig, coat=self.free_coat(pig))

    def make_pigs_differ(self) -> None:
        """Follows a party, at which people may have had to share."""
        free = sorted(set(range(PIGS)) - {person.pig for person in self})
        seen = set()
        for person in list(self):
            if person.pig in seen:
                self._change(person.id, pig=free.pop(0), coat=0)
            seen.add(person.pig)

    def set_team(self, player: str, team: int | None) -> None:
        self._change(player, team=team)

    def note_warm_up(self, player: str) -> None:
        self.warmed_up.add(player)

    def give_help(self, player: str, helped: bool) -> None:
        self._change(player, helped=helped)

    def set_link(self, token: str, link: str) -> None:
        if token == self.organiser:
            self.organiser_link = link
        else:
            self._change(self.seat_of_token[token], link=link)

    def add_wins(self, keys: Collection[str], wins: int) -> None:
        """Someone who has left keeps their wins, for when they come back."""
        self._change_by_key(keys, lambda it: it._replace(wins=max(0, it.wins + wins)))

    def hide_name(self, key: str) -> None:
        self._change_by_key([key], lambda it: it._replace(hidden=True))

    def reorder(self, players: Sequence[str]) -> None:
        if sorted(players) != sorted(self._seats):
            raise Refused("bad_request")
        self._seats = {player: self._seats[player] for player in players}
        self._order = dict.fromkeys([*players, *self.departed])

    def replace_organiser(self, player: str) -> None:
        self.organiser, self.organiser_link = None, ""
        self.put_before(player, self.people[0].id)

    def put_before(self, player: str, other: str) -> None:
        """Puts `player` just ahead of `other` in the order of hosts.

        Anyone who is already ahead of `other` stays ahead of both. So if Ben stands in for Ana and
        makes Cat the host, Ana still gets the role back when she returns.
        """
        line = [person for person in self.people if person.seniority >= self[other].seniority]
        ids = [person.id for person in line]
        if player in ids:
            ids.insert(0, ids.pop(ids.index(player)))
            for moved, place in zip(ids, line, strict=True):
                self._change(moved, seniority=place.seniority)

    def put_last(self, player: str) -> None:
        self._change(player, seniority=self._next_number())

    def _next_number(self) -> int:
        self.ever_seated += 1
        return self.ever_seated

    def _change(self, player: str, **changes: Any) -> None:
        person = self._seats[player]
        if not person.has_left:
            self.seat_of_token.pop(person.token, None)
            self._seat_of_name.pop(reading(person.name), None)
        self._put(person._replace(**changes))

    def _change_by_key(self, keys: Collection[str], changed: Callable[[Person], Person]) -> None:
        for person in [*self, *self.departed.values(), *self.guests.values()]:
            if person.key not in keys:
                continue
            if person.token in self.guests:
                self.guests[person.token] = changed(person)
            elif person.id in self.departed:
                self.departed[person.id] = changed(person)
            else:
                self._put(changed(person))

    def _put(self, person: Person) -> None:
        self.version += 1
        self._seats[person.id] = person
        if person.token:
            self.seat_of_token[person.token] = person.id
        if not person.has_left:
            self._seat_of_name[reading(person.name)] = person.id
