"""Holds the server to the promise that a dropped phone risks only the round (rule 49).

Someone who is never away for as long as rule 23's wait has a table in every heat, unless a
host or they themselves decide otherwise.
"""

import asyncio
from math import inf

AWAY_WAIT_S = 5
# A decision may be announced this long after it was made, behind a stall and a failing database.
LONGEST_DELAY_S = 25


class Promise:
    def __init__(self, disk, seen):
        self._disk, self._seen = disk, seen
        self._steady_since, self._cut_at = {}, {}  # These are by runner and token.
        self._checked = set()
        self._acted_on = set()  # These are the ids and tokens of those removed or leaving.

    def connected(self, link):
        key = link.runner, link.token
        if _now() - self._cut_at.get(key, -inf) >= AWAY_WAIT_S:
            self._steady_since[key] = _now()
        self._cut_at[key] = inf

    def cut(self, link):
        self._cut_at[link.runner, link.token] = _now()

    def note_event(self, link, event, fields):
        if event == "kick":
            self._acted_on.add(fields["player"])
        elif event in ("leave", "claim_seat"):
            self._acted_on.add(link.token)

    def check(self, state, runner):
        record, stage = self._disk.record, (state["game"], state["heat"])
        if not record.bookmark.tables or (record.game, record.bookmark.heat) != stage:
            return
        if stage in self._checked or state["between_games"] or state["round_in_stage"] > 1:
            return
        self._checked.add(stage)
        played = {e.player for it in record.results if it.game == record.game for e in it.entries}
        owed = {it.id for it in record.players if it.id in played and self._is_owed(it, runner)}
        self._seen["promise kept"] += len(owed)
        members = {player for table in record.bookmark.tables for player in table.members}
        assert members >= owed, "A short drop cost somebody their table."

    def _is_owed(self, person, runner):
        key = runner, person.token
        steady = _now() - self._steady_since.get(key, inf) > LONGEST_DELAY_S
        here_or_nearly = _now() - self._cut_at.get(key, -inf) < AWAY_WAIT_S
        return steady and here_or_nearly and self._acted_on.isdisjoint({person.id, person.token})


def _now():
    return asyncio.get_running_loop().time()
