"""Words that the whole room shares with its clients."""

from typing import Literal

PIGS = 16
FILLED_SEATS = 5  # Bots fill this many, unless the host asks for another number.

StageName = Literal["lobby", "knockout", "heat", "podium"]
Phase = Literal["lobby", "countdown", "round", "result", "standings", "paused", "over"]
PauseReason = Literal["host", "idle"]
Outside = Literal["locked", "removed", "asleep"]
Emoji = Literal["pig", "laugh", "wow", "clap", "cry", "fire"]
