"""The one time that a party's deals wait for those who are away (rule 44).

playing ── nobody here, an outage or a stall ──▶ scattered ── people are back ──▶ gathering
   ▲────────────────────── the wait runs out, or the host ends it ───────────────────┘
"""

from math import inf
from typing import Literal


class Regrouping:
    def __init__(self, wait_ms: float) -> None:
        self.state: Literal["playing", "scattered", "gathering"] = "playing"
        self.ends_at = inf  # Only `gathering` ends by itself.
        self._wait_ms = wait_ms

    def scatter(self) -> None:
        self.state, self.ends_at = "scattered", inf

    def note_presence(self, waits_run: bool, now: float) -> None:
        if not waits_run:
            self.scatter()
        elif self.state == "scattered":
            self.state, self.ends_at = "gathering", now + self._wait_ms

    def end(self) -> None:
        self.state, self.ends_at = "playing", inf
