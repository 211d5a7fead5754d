"""Keeps one address's dear events from holding up every table.

A move is cheap, but another event may be news to a whole room. Each connection may send a
burst, and an address has hundreds of connections, so together they could fill seconds.
"""

import asyncio
from collections.abc import Callable
from time import monotonic

from app.game.cards import LARGEST_PARTY
from app.game.refusal import Refused
from app.transport.rate_limit import RateLimit
from app.transport.session import Session

SHARE, AT_FULL_SPEED_S = 0.5, 0.05
# This lets the loop read and answer everyone else, and costs a hall that is alone very little.
BETWEEN_EVENTS_S = 0.001
MOST_WAITING = 2 * LARGEST_PARTY


class Pacing:
    """One address's events take effect at once, or in turn when it has had its share."""

    def __init__(self) -> None:
        self._allowance = RateLimit(SHARE, AT_FULL_SPEED_S)
        self._turn = asyncio.Lock()
        self._in_line = 0

    async def run(self, event: Callable[[], None], sender: Session, *, is_move: bool) -> None:
        """A move waits only behind its sender's own events, which must keep their order."""
        if is_move and not sender.events_in_line:
            event()
        elif not self._in_line and self._allowance.overdrawn_for_s() <= 0:
            self._pay_for(event)
        elif self._in_line >= MOST_WAITING:
            raise Refused("rate_limited")
        else:
            sender.events_in_line += 1
            self._in_line += 1
            try:
                async with self._turn:
                    await asyncio.sleep(BETWEEN_EVENTS_S)
                    self._pay_for(event)
            finally:
                self._in_line -= 1
                sender.events_in_line -= 1

    def _pay_for(self, event: Callable[[], None]) -> None:
        """It pays by the clock, since on a machine that is short of CPU the tables wait longer."""
        began = monotonic()
        event()
        self._allowance.spend(monotonic() - began)
