"""Classic with real spoons: the phones deal, people name the loser, and the host calls each deal.

Nothing here has a clock, because the phones cannot see what is going on.
"""

from dataclasses import replace

from app.game.refusal import Refused
from app.game.result import Result
from app.game.round import Verdict
from app.room.play.knockout import Knockout
from app.room.play.table import Table, TableFacts
from app.room.protocol import messages
from app.room.protocol.permissions import Condition


class RealTable(Knockout):
    def describe(self, table: Table) -> TableFacts:
        return super().describe(table)._replace(nameable=self._nameable)

    def conditions(self, table: Table) -> dict[Condition, object]:
        first = table.round and table.round.first
        return super().conditions(table) | {
            "loser_can_be_named": self._nameable,
            "whoever_showed_is_away": first and self._presence.is_away(first),
            "untimed_result": table.phase == "result",
        }

    def follow_stall(self, seconds: float) -> None:
        """No phone is in a race here, so the round stands."""

    def name_loser(self, deal: str, loser: str, by: str | None, now: float) -> None:
        """Gives the round its verdict, or corrects the one that it has. `by` is None for a host."""
        table, nameable = self._table, self._nameable
        if table.round and by and by == table.round.first == loser:
            raise Refused("bad_request")
        if not nameable or deal != nameable["deal"]:
            raise Refused("stale_deal")
        if loser not in nameable["players"]:
            raise Refused("bad_request")
        if table.result:
            self._correct(table.result, loser)
        else:
            self.finish_round(table, Verdict(loser, "named"), now)
            self._game.idle.reset(now)  # Agreeing on the loser may have taken any time.

    @property
    def _wait(self) -> messages.Wait | None:
        if self._table.racing:
            return "loser"
        return "next_deal" if self._table.phase == "result" else super()._wait

    @property
    def _nameable(self) -> messages.Nameable | None:
        """The scramble may have happened even if no four was shown, or the round became void."""
        table = self._table
        live = table.round or table.voided
        if not (played := live or table.result):
            return None
        dealt = live.hands if live else table.dealt
        return {"deal": played.deal, "players": [p for p in dealt if p in self._roster]}

    def _correct(self, result: Result, loser: str) -> None:
        self._lives.add_lives(result.loser, 1)
        self._let_go()
        self._lives.add_lives(loser, -1)
        corrected = replace(result, loser=loser, out=not self._lives[loser].lives)
        self._game.results = self._game.results[:-1]
        self._game.add_results(corrected)
        self._show(corrected)  # The result may have given way to a pause or a countdown.
