"""Holds the server to the promise that a dropped phone risks only the round (rule 49).

Someone who is never away for as long as rule 23's wait has a table in every heat, and any place in
a final that their points earn, unless a host or they themselves decide otherwise.
"""

import asyncio
from math import inf

from app.game import party

AWAY_WAIT_S = 5
# A decision may be announced this long after it was made, behind a stall and a failing database.
LONGEST_DELAY_S = 25


class Promise:
    def __init__(self, disk, seen):
        self._disk, self._seen = disk, seen
        self._steady_since, self._cut_at = {}, {}  # These are by runner and token.
        self._checked = set()
        self._acted_on = set()  # These are the ids and tokens of those put out, removed or leaving.
        self._host_went_on = False

    def connected(self, link):
        key = link.runner, link.token
        if _now() - self._cut_at.get(key, -inf) >= AWAY_WAIT_S:
            self._steady_since[key] = _now()
        self._cut_at[key] = inf

    def cut(self, link):
        self._cut_at[link.runner, link.token] = _now()

    def note_event(self, link, event, fields):
        if event in ("kick", "put_out"):
            self._acted_on |= {fields.get("player"), *fields.get("players", ())}
        elif event in ("leave", "claim_seat"):
            self._acted_on.add(link.token)
        elif event == "resume" and not link.runner.room.play.presence.organiser_is_absent:
            self._host_went_on |= link.runner.room.play.in_final

    def check(self, state, runner):
        record, stage = self._disk.record, (state["game"], state["heat"])
        if not record.progress or (record.game, record.progress.heat) != stage:
            return
        scores = party.add_up(it for it in record.results if it.game == record.game)
        owed = [
            player.person.id
            for player in record.players
            if player.person.id in scores and self._is_owed(player.person, runner)
        ]
        if not self._host_went_on:
            timed_out = {it["player"] for it in state["news"] if it["kind"] == "timed_out"}
            assert timed_out.isdisjoint(owed), "A short drop cost somebody the final."
        if stage in self._checked or state["between_games"] or state["round_in_stage"] > 1:
            return
        self._checked.add(stage)
        self._seen["promise kept"] += len(owed)
        if state["in_final"]:
            merits = {p["id"]: scores.get(p["id"], party.NO_SCORE).merit for p in state["players"]}
            left_out = [scores[player].merit for player in owed if player not in merits]
            last = max(merits.values())
            assert all(merit >= last for merit in left_out), "A short drop cost somebody the final."
        else:
            members = {player for table in record.progress.tables for player in table.members}
            assert members >= set(owed), "A short drop cost somebody their table."

    def _is_owed(self, person, runner):
        key = runner, person.token
        steady = _now() - self._steady_since.get(key, inf) > LONGEST_DELAY_S
        here_or_nearly = _now() - self._cut_at.get(key, -inf) < AWAY_WAIT_S
        return steady and here_or_nearly and self._acted_on.isdisjoint({person.id, person.token})


def _now():
    return asyncio.get_running_loop().time()
