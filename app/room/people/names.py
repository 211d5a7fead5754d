"""Who is called what, and who gets to choose."""

from collections.abc import Callable, Sequence
from itertools import chain, count
from random import Random
from typing import NamedTuple

from app.game.refusal import Refused
from app.game.settings import Settings
from app.game.text import one_line, reading
from app.room.people.person import NamedBy, Person
from app.room.people.presence import Presence

LONGEST = 20


class Names(NamedTuple):
    """The names that suit one language."""

    bots: Sequence[str]
    given: Sequence[str]


def first_free(
    choices: Sequence[str], is_taken: Callable[[str], object], start: int = 0, lap: int = 1
) -> str:
    """Goes round the choices from `start`. When they have all been taken, it numbers them.

    A later `lap` begins with that number.
    """
    turned = [*choices[start:], *choices[:start]]
    numbered = (f"{name} {number}" for number in count(max(2, lap)) for name in turned)
    names = chain(turned if lap == 1 else (), numbered)
    return next(it for it in names if not is_taken(it) and one_line(it, LONGEST))


def clean(typed: str) -> str:
    if not (name := one_line(typed, LONGEST)):
        raise Refused("bad_name")
    return name


class Naming:
    def __init__(self, presence: Presence, choices: Names, rng: Random) -> None:
        self._presence = presence
        self._choices = choices
        self._rng = rng

    def on_joining(self, person: Person, typed: str, settings: Settings, *, fixed: bool) -> Person:
        """Decides the name under which someone joins, which is not always the one they typed."""
        given = settings.names == "given"
        # Among given names, not even a lock keeps one that was typed.
        fixed = bool(person.named_by) if given else fixed or person.named_by == "host"
        if fixed and person.name and not self._is_taken(person.name, person):
            return person
        if given:
            return person.called(self._give_a_name(), "room")
        return self.renamed(person, typed, None)

    def renamed(self, person: Person, typed: str, named_by: NamedBy) -> Person:
        if self._is_taken(name := clean(typed), person):
            raise Refused("name_taken")
        return person.called(name, named_by)

    def as_now_called(self, person: Person, settings: Settings) -> Person:
        """Swaps a typed name for a given one, or swaps it back."""
        if settings.names == "given" and not person.named_by:
            return person.called(self._give_a_name(), "room", person.name)
        if settings.names == "typed" and person.named_by == "room":
            typed = person.typed_name
            name = typed if typed and not self._is_taken(typed, person) else person.name
            return person.called(name, None)
        return person

    def name_for_a_bot(self) -> str:
        return first_free(self._choices.bots, self._is_taken)

    def _give_a_name(self) -> str:
        given = self._choices.given
        # In a crowd the search begins with a number that is not yet used up.
        lap = 1 + self._rng.randrange(1 + 2 * (len(self._presence.roster) // len(given)))
        return first_free(given, self._is_taken, self._rng.randrange(len(given)), lap)

    def _is_taken(self, name: str, asker: Person | None = None) -> bool:
        """The asker's own name is not taken from them."""
        if owner := self._presence.roster.named(name):
            return owner != asker
        wanted = reading(name)
        return any(it != asker and reading(it.name) == wanted for it in self._presence.waiting)
