"""Overhears everything that the server says, and holds it to the rules and to the database."""

import asyncio
from collections import Counter, defaultdict
from itertools import pairwise
from math import inf

from app.game.settings import Settings
from tests.simulation.podium import check_podium, check_points_stand
from tests.simulation.points import HELP_MS, check_leaderboard, check_points
from tests.simulation.promise import Promise
from tests.support import invariants


class Referee:
    def __init__(self, party):
        self.party = party
        self.games_over = set()
        self.unanswered = {}
        self.seen = Counter()  # So that a run can show that it reached the hard cases.
        self.promise = Promise(party, self.seen)
        self._told = {}  # This has the last `state` that each link was sent.
        self._lives = {}  # As last announced, by game and then by player.
        self._points = defaultdict(Counter)  # As last announced, by game and then by player.
        self._scored = defaultdict(dict)  # Each announced result's points, by game and deal.
        self._reactions = defaultdict(list)  # What each phone really did, by deal.
        self._judged = set()
        self._twists = {}  # As first announced, by game and heat.
        self._rounds = {}  # These are by deal.
        self._last_checked = None
        self._tapped_at = {}  # This is by link.

    def expect_reply(self, link, event, fields):
        phone = link.phone
        self._tapped_at[link] = asyncio.get_running_loop().time()

        def reply(refusal):
            if event != "pass":
                self.party.note(f"{phone.token}: {event} {fields} -> {refusal or 'ok'}")
            if (event, refusal) == ("grab", "not_seated"):
                phone.trouble()
            if event == "feint" and not refusal and phone.state and phone.state["is_ghost"]:
                self.seen["a ghost feinted"] += 1
            self.seen[f"refused {refusal}" if refusal else f"took {event}"] += 1
            self.party.guarded(self.unanswered.pop, reply)  # A second answer is a KeyError.

        self.unanswered[reply] = link.process
        return reply

    def note_reaction(self, phone, deal, reaction_ms):
        now = asyncio.get_running_loop().time()
        self._reactions[deal].append((phone, phone.state and phone.state["you"], reaction_ms, now))

    def overhear(self, to, event, data):
        room = to[0].runner.room
        # A round can become void between a hand's being queued and its being sent.
        self._rounds |= {live.deal: live for live in room._broadcaster.feeds}
        if event == "hand":
            live = self._rounds[data["deal"]]
            hand = live.hands[self._told[to[0]]["you"]]
            assert all(self._told[link]["you"] == hand.player for link in to), (
                "Another's hand was sent."
            )
            assert data["cards"] == hand.slots, "Another's hand was sent."
        elif event == "table":
            for live in room._broadcaster.feeds:
                invariants.check_cards(live)
                self.seen["a joker was dealt"] += bool(live.joker_for)
        elif event == "signal":
            self.party.race_is_on()
        elif event == "standings":
            self.seen["standings"] += 1
            self.party.heat_is_over()
            self._check_leaderboard(to[0], data["top"], data["heat"])
        elif event == "crowd":
            self._check_leaderboard(to[0], data["leaders"])
        elif event == "state":
            self._told |= dict.fromkeys(to, data)
            owner = to[0].runner.epoch == self.party.disk.epoch
            self._check_state(data, room, owner)
            self.promise.note_state(to, data)
            if owner and not data["outside"]:
                self.promise.check(data, to[0].runner)
                self._check_leaderboard(to[0], data["leaders"])

    def check_waits(self, links):
        """Looks at what is left on each screen once its room has nothing more to store."""
        for link in links:
            state = self._told.get(link)
            if state and not (state["outside"] or link.runner.unsaved or link.runner.closed):
                invariants.check_wait(state)
                self.seen[f"wait for {state['wait']}"] += 1
                if state["put_down"]:
                    self._check_put_down(link, state)

    def _check_put_down(self, link, state):
        """It takes two cards passed for them, with no tap between. A long pile halves the pace."""
        self.seen["away with a phone put down"] += 1
        assert state["me"]["away"] and state["heat"], "A phone put down is not away from a party."
        quiet_s = asyncio.get_running_loop().time() - self._tapped_at.get(link, -inf)
        assert quiet_s >= state["settings"]["pace_s"] / 2, "A tap did not bring somebody back."

    def _check_state(self, state, room, owner):
        if state["outside"]:
            assert not state["players"], "Somebody outside saw in."
        invariants.check_rights(state)
        # Everyone at a table is sent the same lists, which need checking only once.
        if state["players"] is not self._last_checked:
            self._last_checked = state["players"]
            invariants.check_state(state)
            if not state["outside"]:
                self._check_stored(state, owner)
            if state["result"]:
                self._check_who_lost(state["result"], room)

    def _check_leaderboard(self, link, rows, heat=inf):
        """It is in the podium's order, by the rounds that were stored when it was made."""
        state, disk = self._told[link], self.party.disk
        if not rows or link.runner.epoch != disk.epoch:
            return
        results = [it for it in link.runner._stored.results if it.game == state["game"]]
        tables = disk.tables[state["game"]] if state["podium"] else state["tables"]
        last = disk.bots if tables > 1 else ()
        check_leaderboard(rows, [it for it in results if it.round <= heat * 3], last)
        self.seen["a bot behind people"] += any(
            a["points"] < b["points"] for a, b in pairwise(rows)
        )

    def _check_who_lost(self, result, room):
        """Whatever befell the server, someone on a sound line is charged only their own time."""
        if result["deal"] in self._judged or result["reason"] not in ("slowest", "no_grab"):
            return
        self._judged.add(result["deal"])
        times = result["times"]
        for phone, player, reaction_ms, heard_at in self._reactions.pop(result["deal"], ()):
            person = room.roster.record_of(phone.token)
            still_seated = not person.has_left and person.id == player and player in times
            if not still_seated or phone.troubled_until > heard_at or player == result["first"]:
                continue
            off = HELP_MS * (player in result["helped"]) + result["head_starts"].get(player, 0)
            fair = max(0, round(reaction_ms) - off)
            self.seen["fair race"] += 1
            if times[player] is not None:
                assert times[player] == fair, "Someone was charged for a delay."
                stored = self.party.disk.results[result["deal"]].entries
                (kept,) = (it.reaction_ms for it in stored if it.player == player)
                assert result["reactions"][player] == round(reaction_ms), "A reaction is not real."
                assert kept == round(reaction_ms), "A reaction is not real."
            elif player == result["loser"]:
                assert fair >= max(ms or 0 for ms in times.values()), "The wrong player lost."

    def _check_stored(self, state, owner):
        game, result, disk = state["game"], state["result"], self.party.disk
        self.seen["saving"] += state["saving"]
        self.seen.update(f"news of {news['kind']}" for news in state["news"])
        assert game <= disk.record.game, "A game was announced before it was stored."
        if result:
            assert result["deal"] in disk.results, "A result was announced before it was stored."
            self.seen[result["reason"]] += 1
        if state["phase"] == "over":
            self.games_over.add(game)
        if not owner:
            return  # A former owner may repeat old news until it notices.
        if state["phase"] == "lobby":
            if any(news["kind"] == "no_result" for news in state["news"]):
                check_points_stand(self._announced(game), {}, disk)
            return
        if state["podium"]:
            check_podium(state, disk, self._announced(game), self.seen)
        if state["heat"]:
            self._check_points(state)
            self._check_tables(state)
        else:
            self._check_letters(state)

    def _announced(self, game):
        """Adds up the results that were shown. A table that nobody saw shows in the totals."""
        total = sum(map(Counter, self._scored[game].values()), Counter()) | self._points[game]
        return {player: points for player, points in total.items() if player[0] != "f"}

    def _check_points(self, state):
        stored = Counter()
        for result in self._results_of(state):
            stored.update(result.points)
        before = self._points[state["game"]]
        for player, points in ((it["id"], it["points"]) for it in state["players"]):
            assert points <= stored[player], "Points were announced before they were stored."
            assert points >= before[player], "Announced points were lost."
            before[player] = points
        result, heats = state["result"], state["settings"]["heats"]
        if result and state["phase"] == "result":
            check_points(state, worth=2 if state["round"] == heats * 3 else 1)
            self._scored[state["game"]][result["deal"]] = result["points"]
        if state["twist"]:
            self.seen[state["twist"]["name"]] += 1
            drawn = self._twists.setdefault((state["game"], state["heat"]), state["twist"])
            assert drawn == state["twist"], "A heat's twist changed."

    def _check_tables(self, state):
        members = [p for table in self.party.disk.record.bookmark.tables for p in table.members]
        assert len(set(members)) == len(members), "Somebody is at two tables."
        if state["phase"] == "over":
            return
        self.seen["several tables"] += state["tables"] > 1
        assert (state["round"] + 2) // 3 == state["heat"] <= state["settings"]["heats"]

    def _check_letters(self, state):
        everyone = [*state["players"], *state["departed"]]
        lives = {p["id"]: p["lives"] for p in everyone if p["status"] != "waiting"}
        before = self._lives.setdefault(state["game"], lives)
        if state["settings"]["race"] == "table":  # A correction moves a letter.
            assert sum(lives.values()) <= sum(before.values()), "An announced letter was lost."
        else:
            assert all(lives[p] <= before[p] for p in before), "An announced letter was lost."
        self._lives[state["game"]] = lives
        if state["phase"] == "over":
            return  # Skipping to the end gives letters without rounds.
        played = state["round"] - (state["phase"] != "result")
        each = Settings(word=state["settings"]["word"]).lives
        assert each * len(lives) - sum(lives.values()) == played, "A letter was lost or doubled."
        rounds = [result.round for result in self._results_of(state)]
        assert rounds == list(range(1, len(rounds) + 1)) and len(rounds) >= played

    def _results_of(self, state):
        return [it for it in self.party.disk.results.values() if it.game == state["game"]]
