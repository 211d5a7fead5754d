"""PIG with real spoons: the phones deal, people name the loser, and the host calls the next deal.

This is rule 32. Nothing here has a clock, because the phones cannot see what is going on.
"""

from dataclasses import replace
from math import inf

from app.game.refusal import Refused
from app.game.result import Result
from app.game.round import Verdict
from app.room.play.knockout import Knockout
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol.permissions import Condition
from app.room.protocol.terms import Phase


class RealTable(Knockout):
    @property
    def phase_to_store(self) -> Phase:
        """A result waits for the host, so it must outlive a restart."""
        return "result" if self._table.phase == "result" else super().phase_to_store

    def wait(self, table: Table) -> messages.Wait | None:
        if table.racing:
            return "loser"
        return "next_deal" if table.phase == "result" else super().wait(table)

    def nameable(self, table: Table) -> messages.Nameable | None:
        """The scramble may have happened even if no four was shown, or the round became void."""
        if self.between_games:
            return None
        if live := table.round or table.voided:
            deal, dealt = live.deal, list(live.hands)
        elif table.result:
            deal, dealt = table.result.deal, [entry.player for entry in table.result.entries]
        else:
            return None
        return {"deal": deal, "players": [player for player in dealt if player in self._roster]}

    def conditions(self, table: Table) -> set[Condition]:
        conditions = super().conditions(table)
        if self.nameable(table):
            conditions.add("loser_can_be_named")
        if table.round and self._presence.is_away(table.round.first or ""):
            conditions.add("whoever_showed_is_away")
        if table.phase == "result":
            conditions.add("next_deal_is_awaited")
        return conditions

    def recover_from_stall(self) -> None:
        """No phone is in a race here, so the round stands."""

    def name_loser(self, deal: str, loser: str, now: float) -> None:
        """Gives the round its verdict, or corrects the one that it has."""
        table, nameable = self._table, self.nameable(self._table)
        if not nameable or deal != nameable["deal"]:
            raise Refused("stale_deal")
        if loser not in nameable["players"]:
            raise Refused("bad_request")
        if table.result:
            self._correct(table.result, loser)
        else:
            self.finish_round(table, Verdict(loser, "named"), now)
            self.game.idle.reset(now)  # Agreeing on the loser may have taken any time.

    def _correct(self, result: Result, loser: str) -> None:
        for standing in self.standings.values():
            standing.won = False
        self.standings[result.loser].give_letter_back(self._settings)
        if self._roster[result.loser].has_left:
            self.standings[result.loser].status = "out"
        self.standings[loser].take_letter(self._settings)
        self._crown()
        corrected = replace(result, loser=loser, out=not self.standings[loser].lives)
        self.game.correct_last_result(corrected)
        self._show(corrected)  # The result may have given way to a pause or a countdown.

    def _result_lasts_ms(self, result: Result) -> float:
        return inf
