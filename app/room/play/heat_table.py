"""A table in a heat: who belongs to it, where they sit, and the bots that make up its numbers."""

from collections import Counter
from dataclasses import replace

from app.game.cards import MAX_PLAYERS, MIN_PLAYERS
from app.game.party import ROUNDS_PER_HEAT, call_off_ms
from app.game.points import Points
from app.game.result import Result
from app.game.twists.twist import PLAIN, Twist
from app.room.people import names
from app.room.people.person import Person
from app.room.play.game import Game
from app.room.play.table import Table
from app.room.protocol.commands import PIGS
from app.room.saving.record import TableProgress

# Once may be a slip of the thumb. Without a limit, one person could hold up the whole party.
VOIDS_FORGIVEN = 1


class HeatTable(Table):
    def __init__(self, game: Game, number: int, twist: Twist, plan: TableProgress) -> None:
        super().__init__(game)
        # These are in seat order. Someone who leaves stays on the list, or they could play their
        # three rounds here and then come back as a latecomer to a slower table.
        self.members = list(plan.members)
        self.played = plan.played
        self.twist = twist
        self.voided_by: Counter[str] = Counter()  # These have voided this round by leaving it.
        # The order of the seats is left out, so that shuffling them needs no write.
        self.progress = TableProgress(tuple(sorted(plan.members)), plan.played)
        self._number = number
        variant = twist.played_as(game.settings.variant)
        self._settings = replace(game.settings, variant=variant, false_grab="freeze")

    @property
    def finished(self) -> bool:
        return self.played >= ROUNDS_PER_HEAT

    @property
    def has_people_waiting(self) -> bool:
        return self.finished and bool(self._people_here(self.seated))

    @property
    def takes_latecomers(self) -> bool:
        deals_to_come = ROUNDS_PER_HEAT - self.played - bool(self.round)
        return deals_to_come > 0 and len(self.seated) < MAX_PLAYERS

    @property
    def seated(self) -> list[str]:
        return [player for player in self.members if player in self._roster]

    @property
    def awaited(self) -> list[str]:
        """A deal waits only for those who were cut off with the rest, as by a restart."""
        return list(filter(self._presence.was_cut_off, self.seated))

    @property
    def due_cards(self) -> list[str]:
        """Lists those whom a deal would include now, as it does the away until they have gone."""
        counted_on = filter(self._presence.is_counted_on, self.seated)
        return [player for player in counted_on if self.voided_by[player] <= VOIDS_FORGIVEN]

    @property
    def seats(self) -> list[Person]:
        """Lists first those who were last dealt in, so that they are in the order of passing."""
        people = {player: self._roster[player] for player in self.seated}
        if self.phase not in ("round", "result"):
            return list(people.values())
        people |= {filler.id: filler for filler in self.fillers}
        dealt = [people.pop(player) for player in self.dealt if player in people]
        return [*dealt, *people.values()][:MAX_PLAYERS]

    def add(self, player: str) -> str | None:
        """At a full table they take the chair of someone who has gone, who is returned."""
        gone = min({*self.members} - {*self.seated}) if len(self.members) == MAX_PLAYERS else None
        self.members = [it for it in self.members if it != gone]
        self.members.insert(self._game.rng.randint(0, len(self.members)), player)
        self.progress = TableProgress(tuple(sorted(self.members)), self.played)
        self.touch()
        return gone

    def count_round(self) -> None:
        self.played += 1
        self.progress = self.progress._replace(played=self.played)
        self.voided_by.clear()

    def count_down(self, times: float = 1) -> None:
        """A twist needs longer to be taken in than a deal does."""
        self._game.rng.shuffle(self.members)
        super().count_down(times if self.played or self.twist == PLAIN else 2 * times)

    def teams_at(self, result: Result) -> tuple[tuple[str, int], ...]:
        """Lists who counts towards a team's mean. Someone away does until they have gone."""
        points, members = result.points, map(self._roster.__getitem__, self.seated)
        return tuple(
            (it.id, it.team)
            for it in members
            if it.team is not None
            and it.id in points
            and (points[it.id] or not (it.has_left or self._presence.has_gone(it.id)))
        )

    def deal_to_its_members(self, points: Points, now: float) -> None:
        rng = self._game.rng
        entrants = [self._roster[player] for player in self.due_cards]
        joker_for = self.twist.joker_for({it.id: points[it.id].points for it in entrants}, rng)
        self.fillers = []
        # A table of people who are all away needs a bot, or nobody could end its round.
        while len(entrants) < MIN_PLAYERS or all(self._presence.is_away(it.id) for it in entrants):
            self.fillers.append(self._new_filler())
            entrants.insert(rng.randint(0, len(entrants)), self.fillers[-1])
        self.deal(entrants, rng.randrange(len(entrants)), now, joker_for)
        self.called_off_at = now + call_off_ms(self._settings)

    def _new_filler(self) -> Person:
        others = [*(self._roster[player] for player in self.seated), *self.fillers]
        bots = self._game.names.bots
        name = names.first_free(
            bots,
            lambda name: self._roster.named(name) or any(name == other.name for other in others),
            start=self._number * MIN_PLAYERS % len(bots),
        )
        pig = min(set(range(PIGS)) - {other.pig for other in others})
        filler, coat = f"f{self._number}-{len(self.fillers) + 1}", self._roster.free_coat(pig)
        return Person(filler, name=name, pig=pig, status="seated", level="normal", coat=coat)
