"""Words that the whole room shares with its clients."""

from typing import Literal

PIGS = 16

Phase = Literal["lobby", "countdown", "round", "result", "standings", "paused", "over"]
PauseReason = Literal["host", "idle"]
Outside = Literal["locked", "removed"]
Emoji = Literal["pig", "laugh", "wow", "clap", "cry", "fire"]
