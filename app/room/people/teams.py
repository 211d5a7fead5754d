"""Who is in which team."""

from random import Random

from app.game.refusal import Refused
from app.room.people.roster import Roster


class Teams:
    def __init__(self, roster: Roster, count: int, rng: Random) -> None:
        self.count = count
        self._rng = rng
        self._roster = roster
        self._put: set[str] = set()  # These chose no team. After a restart, all are taken to have.

    def check(self, team: int) -> None:
        if team >= self.count:
            raise Refused("bad_request")

    def pick(self, player: str, team: int) -> None:
        self.check(team)
        self._put.discard(player)
        self._roster.change(player, team=team)

    def set_count(self, count: int) -> None:
        """New teams are filled from those who chose none."""
        for person in list(self._roster) if count != self.count else ():
            if person.id in self._put or person.team not in range(count):
                self._roster.change(person.id, team=None)
        self.count = count

    def shuffle(self) -> None:
        """Shares everyone out afresh. Bots come last, so that the people are shared evenly too."""
        if not self.count:
            raise Refused("bad_request")
        everyone = self._rng.sample(list(self._roster), len(self._roster))
        for number, person in enumerate(sorted(everyone, key=lambda it: bool(it.level))):
            self._roster.change(person.id, team=number % self.count)
        self._put = {person.id for person in everyone}

    def place_newcomers(self) -> None:
        """Whoever has no team is put in the smallest."""
        roster, teams = self._roster, range(self.count)
        self._put -= {player for player in roster.changed if player not in roster}
        for player in list(roster.changed) if teams else ():
            if player in roster and roster[player].team not in teams:
                self._put.add(player)
                roster.change(player, team=min(teams, key=roster.team_sizes.__getitem__))
