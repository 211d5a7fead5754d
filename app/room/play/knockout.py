"""Classic: one table, a letter for each round's loser, and out when the word is spelt.

countdown → round → result → countdown … → over
    ↑ void ───┘ └→ paused ┘
"""

from collections.abc import Sequence
from math import inf

from app.game import bots
from app.game.cards import MIN_PLAYERS
from app.game.lives import Lives
from app.game.refusal import Refused
from app.game.result import Result
from app.game.round import Verdict
from app.game.score import Ranking
from app.room.people.person import Person
from app.room.play.format import Format
from app.room.play.game import Game
from app.room.play.table import Table, TableFacts
from app.room.protocol import messages
from app.room.protocol.permissions import Condition
from app.room.saving.record import Bookmark


class Knockout(Format):
    name = "knockout"
    tables_playing = 1

    def __init__(self, game: Game, stored: Bookmark | None = None) -> None:
        """Begins a game, or takes one up again from what was stored."""
        self._table = Table(game)
        super().__init__(game, self._table)
        self._dealer: str | None = None
        full = Lives.full(game.settings, game.roster.seats)
        self._lives = Lives(game.settings, stored.standings) if stored else full
        self.players = self._standings = self._lives.standings
        self._put_out: set[str] = set()  # Like a leaver, these go once a race has its verdict.
        self._let_go()
        if stored and stored.phase == "result" and game.results:
            self._show(game.results[-1])
        else:
            self.next_phase(self._table)

    # What the game is like

    @property
    def decided(self) -> bool:
        return self._lives.have_ended

    def ranking(self) -> Ranking:
        # Someone who is still in can have been removed only after the verdict that ended the game.
        playing = self._lives.playing
        players = (p for p in self.players if p in playing or not self._roster.is_removed(p))
        early = self._game.finished_after is not None
        return self._lives.ranking(players, self._game.results, early=early)

    def is_ghost(self, player: str) -> bool:
        """A real table has no feints."""
        it = self._lives[player]
        on_a_screen = self._game.settings.race == "screen"
        return it.status == "out" and on_a_screen and not (it.lives or self.decided)

    def can_put_out(self, player: str) -> bool:
        """Those who act for an absent organiser must wait until the player has gone."""
        presence = self._presence
        absent = presence.has_gone if presence.organiser_has_gone else presence.is_away
        is_in = self._roster.is_seated(player) and self._lives[player].status == "playing"
        return is_in and absent(player) and not self.decided

    def can_put_back(self, player: str) -> bool:
        is_out = self._lives[player].withdrawn or player in self._put_out
        return is_out and self._roster.is_seated(player) and not self.decided

    def describe(self, table: Table) -> TableFacts:
        playing = [person.id for person in self._playing]
        one_out_ends_it = len(playing) == MIN_PLAYERS or self._game.settings.ending == "first_out"
        on_a_last_life = any(self._lives[player].lives == 1 for player in playing)
        return TableFacts(
            list(self._roster),
            len(self._game.results) + (table.phase != "result"),
            sum(map(self._presence.is_counted_on, playing)),
            self._wait,
            self._waiting_for,
            ["match_point"] if one_out_ends_it and on_a_last_life and not self.decided else [],
        )

    def to_store(self) -> Bookmark:
        """A round is dealt again. A result that would only run out is not worth a second write."""
        phase, lives = self._table.phase, Lives(self._game.settings, self._lives.standings)
        for player in self._put_out:
            lives.withdraw(player, ranked=False)
        passing = phase == "round" or (phase == "result" and not (self.decided or self._wait))
        return Bookmark("countdown" if passing else phase, lives.standings)

    def conditions(self, table: Table) -> dict[Condition, object]:
        return {
            "for_lives": True,
            "only_bots_left": all(person.level or person.has_left for person in self._playing),
            "timed_wait": any(map(self._presence.is_counted_on, self._waiting_for)),
            "outage": self._waiting_for and self._presence.outage,
        }

    def ends_at(self, table: Table) -> float:
        if self._wait:
            return inf
        return max([table.ends_at, *map(self._presence.gone_at, self._waiting_for)])

    # What happens to it

    def step(self, table: Table, now: float) -> None:
        if table.phase == "countdown":
            self._deal(now)
        else:
            self.next_phase(table)

    def finish_round(self, table: Table, verdict: Verdict, now: float) -> None:
        loser = verdict.loser
        self._lives.add_lives(loser, -1)
        # A leaver can win by this verdict, but not someone whom the host took out before it.
        for player in self._put_out.union(filter(self._roster.is_removed, self.players)):
            self._lives.withdraw(player, ranked=player not in self._put_out)
        number = len(self._game.results) + 1
        result = table.result_of(verdict, number, now, out=not self._lives[loser].lives)
        self._keep(result, table)
        self._let_go()
        self._show(result)

    def next_phase(self, table: Table) -> None:
        self._let_go()  # A stall may have voided a race, so that its verdict never came.
        if self.decided:
            table.enter("over")
        else:
            table.count_down()

    def take_out(self, players: Sequence[str], now: float) -> None:
        table, playing = self._table, set(self._lives.playing).intersection(players)
        self._put_out |= {player for player in playing if not self._roster[player].has_left}
        if playing and not table.racing:
            self._let_go()
            table.count_down_again(now)
            if table.phase != "result" and (self.decided or any(map(table.is_dealt, playing))):
                self.next_phase(table)

    def put_back(self, player: str) -> None:
        if not self.can_put_back(player):
            raise Refused("bad_request")
        self._put_out.discard(player)
        self._lives.put_back(player)

    def finish_early(self) -> None:
        self._let_go()
        if not self.decided:
            self._game.finished_after = self._game.last_round
            self._table.show(None)
        self._table.enter("over")

    def skip_to_the_end(self) -> None:
        """The bots run their remaining races without cards."""
        self._let_go()
        rng = self._game.rng
        while not self.decided:
            times = {p.id: bots.reaction_ms(p.level, rng) for p in self._playing if p.level}
            self._lives.add_lives(max(times, key=times.__getitem__), -1)
        self._end()

    @property
    def _playing(self) -> list[Person]:
        return [person for person in self._roster if self._lives[person.id].status == "playing"]

    @property
    def _waiting_for(self) -> list[str]:
        if self._table.phase != "countdown":
            return []
        away = [person.id for person in self._playing if self._presence.is_away(person.id)]
        return list(filter(self._presence.is_counted_on, away)) if self._can_deal() else away

    @property
    def _wait(self) -> messages.Wait | None:
        if self._table.wait or self._table.phase != "countdown":
            return self._table.wait
        in_an_outage = self._waiting_for and self._presence.outage
        # Players can put out only someone who has gone, and in an outage nobody ever has.
        if not (self._can_deal() or (in_an_outage and self._presence.organiser_has_gone)):
            return "players"
        return "outage" if in_an_outage else None

    def _can_deal(self) -> bool:
        here = sum(not self._presence.is_away(person.id) for person in self._playing)
        return here >= MIN_PLAYERS and self._presence.somebody_is_here

    def _deal(self, now: float) -> None:
        entrants = [person for person in self._playing if not self._presence.is_away(person.id)]
        ids = list(self._roster.seats)
        after = ids.index(self._dealer) + 1 if self._dealer in ids else len(self._game.results)
        dealer = min(entrants, key=lambda person: (ids.index(person.id) - after) % len(ids))
        self._dealer = dealer.id
        self._table.deal(entrants, entrants.index(dealer), now, joker_for=None)

    def _show(self, result: Result) -> None:
        self._table.show(result)
        self._table.enter("result", self._game.timing.result_ms * (1.5 if result.out else 1))

    def _let_go(self) -> None:
        """Those who have left or been put out go out together, unless the game has its winners."""
        for player in [] if self.decided else self._lives.playing:
            if player in self._put_out or self._roster[player].has_left:
                self._lives.withdraw(player, ranked=player not in self._put_out)
        self._put_out.clear()
