"""The names that a room gives out, for tests that make one without a server."""

from app.web.locales import Locales

NAMES = Locales().player_names
ENGLISH = NAMES["en"]
