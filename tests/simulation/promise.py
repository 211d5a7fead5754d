"""Holds the server to the promise that a short drop in a party costs no table and no deal.

Someone who is never away for as long as the wait has a table in every heat and cards in every
deal, unless a host or they themselves decide otherwise.
"""

import asyncio
from math import inf

AWAY_WAIT_S = 5
# A decision may be announced this long after it was made, behind a stall and a failing database.
LONGEST_DELAY_S = 25


class Promise:
    def __init__(self, party, seen):
        self._party, self._disk, self._seen = party, party.disk, seen
        # These are by runner and token.
        self._steady_since, self._cut_at = {}, {}
        self._skipped_at = {}  # A host went on without them.
        self._put_down_until = {}
        self._counted_down = {}  # These were last shown waiting for each table's deal.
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
        elif event == "resume":
            self._skipped_at |= {key: _now() for key, at in self._cut_at.items() if at < inf}

    def note_state(self, links, state):
        for key in ((link.runner, link.token) for link in links):
            if state["put_down"]:
                self._put_down_until[key] = inf
            elif self._put_down_until.get(key) == inf:
                self._put_down_until[key] = _now()

    def check(self, state, runner):
        if state["heat"] and not state["between_games"]:
            self._check_tables(state, runner)
            self._check_deal(state, runner)

    def _check_tables(self, state, runner):
        record, stage = self._disk.record, (state["game"], state["heat"])
        if not record.bookmark.tables or (record.game, record.bookmark.heat) != stage:
            return
        if stage in self._checked or state["round_in_stage"] > 1:
            return
        self._checked.add(stage)
        played = {e.player for it in record.results if it.game == record.game for e in it.entries}
        owed = {it.id for it in self._owed(played, runner)}
        self._seen["promise kept"] += len(owed)
        members = {player for table in record.bookmark.tables for player in table.members}
        assert members >= owed, "A short drop cost somebody their table."

    def _check_deal(self, state, runner):
        table = runner, state["game"], state["heat"], state["table_no"]
        if state["phase"] == "countdown":
            players = {player["id"] for player in state["players"]}
            if table not in self._counted_down:
                self._party.deal_is_near(players, state["tables"])
            self._counted_down[table] = players
        elif state["phase"] == "round" and table in self._counted_down:
            for person in self._owed(self._counted_down.pop(table), runner):
                key = runner, person.token
                if _is_long_ago(self._skipped_at.get(key, -inf)):
                    assert person.id in state["dealt"], "A short drop cost somebody a deal."
                    self._seen["dealt in while away"] += self._cut_at[key] < inf

    def _owed(self, players, runner):
        people = self._disk.record.people
        return [it for it in people if it.id in players and self._is_owed(it, runner)]

    def _is_owed(self, person, runner):
        key = runner, person.token
        steady = _is_long_ago(self._steady_since.get(key, inf))
        steady &= _is_long_ago(self._put_down_until.get(key, -inf))
        here_or_nearly = _now() - self._cut_at.get(key, -inf) < AWAY_WAIT_S
        return steady and here_or_nearly and self._acted_on.isdisjoint({person.id, person.token})


def _is_long_ago(time):
    return _now() - time > LONGEST_DELAY_S


def _now():
    return asyncio.get_running_loop().time()
