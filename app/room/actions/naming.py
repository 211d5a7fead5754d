"""Who is called what, and who gets to choose (rule 37)."""

from app.game.refusal import Refused
from app.room.people import names
from app.room.people.admission import Admission
from app.room.people.line import Wish
from app.room.people.roster import NamedBy, Person
from app.room.play.games import Play


class Naming:
    def __init__(self, play: Play, admission: Admission) -> None:
        self._play = play
        self._roster = play.roster
        self._admission = admission
        self._line = admission.line

    def wish(self, token: str, typed: str, pig: int | None) -> Wish:
        """Decides the name under which someone joins, which is not always the one they typed."""
        known = self._roster.with_token(token) or self._admission.describe(token)
        if known.name and self._is_fixed(known.named_by) and not self._is_taken(known.name, token):
            return Wish(known.name, pig, known.named_by)
        if self._play.settings.names == "given":
            return Wish(self._give_a_name(), pig, "room")
        return Wish(self._free(typed, token), pig)

    def rename(self, person: Person, typed: str, *, by_themselves: bool) -> None:
        name = self._free(typed, person.token or person.id)
        # Among given names only the host can choose their own, and `join` must not replace it.
        own: NamedBy = "room" if self._play.settings.names == "given" else None
        self._roster.rename(person.id, name, own if by_themselves else "host")

    def rename_in_line(self, token: str, typed: str) -> None:
        self._line.put(token, Wish(self._free(typed, token), self._line.wishes[token].pig, "host"))

    def apply_setting(self) -> None:
        """Swaps typed names for given ones, or lets people change the names they were given."""
        given = self._play.settings.names == "given"
        before: NamedBy = None if given else "room"
        after: NamedBy = "room" if given else None
        for person in self._roster.people:
            if person.named_by == before:
                name = self._give_a_name() if given else person.name
                self._roster.rename(person.id, name, after)
        for token, wish in list(self._line.wishes.items()):
            if wish.named_by == before:
                name = self._give_a_name() if given else wish.name
                self._line.put(token, Wish(name, wish.pig, after))

    def name_for_a_bot(self) -> str:
        return names.first_free(self._play.game.names.bots, self._is_taken)

    def _is_fixed(self, named_by: NamedBy) -> bool:
        return named_by == "host" or (named_by == "room" and self._play.settings.names == "given")

    def _give_a_name(self) -> str:
        game = self._play.game
        start = game.rng.randrange(len(game.names.given))
        return names.first_free(game.names.given, self._is_taken, start)

    def _free(self, typed: str, asker: str) -> str:
        name = names.clean(typed)
        if self._is_taken(name, asker):
            raise Refused("name_taken")
        return name

    def _is_taken(self, name: str, asker: str = "") -> bool:
        """`asker` is a token, or a bot's id. Their own name is not taken from them."""
        if owner := self._roster.named(name):
            return (owner.token or owner.id) != asker
        wanted, waiting = names.reading(name), self._line.waiting
        return any(t != asker and names.reading(wish.name) == wanted for t, wish in waiting.items())
