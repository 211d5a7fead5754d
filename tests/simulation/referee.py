"""Overhears everything that the server says, and holds it to the rules and to the database."""

import asyncio
from collections import Counter, defaultdict

from app.game.race import HELP_MS
from app.game.settings import Settings
from tests.simulation.podium import check_podium
from tests.simulation.points import check_points
from tests.simulation.promise import Promise
from tests.support import invariants


class Referee:
    def __init__(self, party):
        self.party = party
        self.games_over = set()
        self.unanswered = {}
        self.seen = Counter()  # So that a run can show that it reached the hard cases.
        self.promise = Promise(party.disk, self.seen)
        self._told = {}  # This has the last `state` that each link was sent.
        self._lives = {}  # As last announced, by game and then by player.
        self._points = defaultdict(int)  # As last announced, by game and player.
        self._reactions = defaultdict(list)  # What each phone really did, by deal.
        self._judged = set()
        self._twists = {}  # As first announced, by game and heat.
        self._rounds = {}  # These are by deal.
        self._last_checked = None

    def expect_reply(self, process, phone, event, fields):
        def reply(refusal):
            if event != "pass":
                self.party.note(f"{phone.token}: {event} {fields} -> {refusal or 'ok'}")
            if (event, refusal) == ("grab", "not_seated"):
                phone.trouble()
            self.seen[f"refused {refusal}" if refusal else f"took {event}"] += 1
            self.party.guarded(self.unanswered.pop, reply)  # A second answer is a KeyError.

        self.unanswered[reply] = process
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
            # A champion can be placed above a bot that has more points (rule 51).
            points = [row["points"] for row in data["top"] if row["ahead_on"] != "no_bots"]
            assert points == sorted(points, reverse=True)
        elif event == "state":
            self._told |= dict.fromkeys(to, data)
            owner = to[0].runner.epoch == self.party.disk.epoch
            self._check_state(data, room, owner)
            if owner and not data["outside"]:
                self.promise.check(data, to[0].runner)

    def check_waits(self, links):
        """Looks at what is left on each screen once its room has nothing more to store."""
        for link in links:
            state = self._told.get(link)
            if state and not (state["outside"] or link.runner.unsaved or link.runner.closed):
                invariants.check_wait(state)
                self.seen[f"wait for {state['wait']}"] += 1

    def _check_state(self, state, room, owner):
        if state["outside"]:
            assert not state["players"], "Somebody outside saw in."
        # Everyone at a table is sent the same lists, which need checking only once.
        if state["players"] is not self._last_checked:
            self._last_checked = state["players"]
            invariants.check_state(state)
            if not state["outside"]:
                self._check_stored(state, owner)
            if state["result"]:
                self._check_who_lost(state["result"], room)

    def _check_who_lost(self, result, room):
        """Whatever befell the server, someone on a sound line is charged only their own time."""
        if result["deal"] in self._judged or result["reason"] not in ("slowest", "no_grab"):
            return
        self._judged.add(result["deal"])
        times = result["times"]
        for phone, player, reaction_ms, heard_at in self._reactions.pop(result["deal"], ()):
            person = room.roster.with_token(phone.token)
            still_seated = person and person.id == player and player in times
            if not still_seated or phone.troubled_until > heard_at or player == result["first"]:
                continue
            off = HELP_MS * (player in result["helped"]) + result["head_starts"].get(player, 0)
            fair = max(0, round(reaction_ms) - off)
            self.seen["fair race"] += 1
            if times[player] is not None:
                assert times[player] == fair, "Someone was charged for a delay."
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
        if not owner or state["phase"] == "lobby":
            return  # A former owner may repeat old news until it notices.
        if state["podium"]:
            check_podium(state, disk, self.seen)
        if state["heat"]:
            self._check_points(state)
            self._check_tables(state)
        else:
            self._check_letters(state)

    def _check_points(self, state):
        stored = Counter()
        for result in self._results_of(state):
            stored.update(result.points)
        for player in state["players"]:
            key, points = (state["game"], player["id"]), player["points"]
            assert points <= stored[player["id"]], "Points were announced before they were stored."
            cut_short = state["podium"] and state["podium"]["finished_after"] is not None
            assert cut_short or points >= self._points[key], "Announced points were lost."
            self._points[key] = points
        result, heats = state["result"], state["settings"]["heats"]
        if result and state["phase"] == "result":
            worth = 0 if state["heat"] > heats else 2 if state["round"] == heats * 3 else 1
            check_points(state, worth)
        if state["twist"]:
            self.seen[state["twist"]["name"]] += 1
            drawn = self._twists.setdefault((state["game"], state["heat"]), state["twist"])
            assert drawn == state["twist"], "A heat's twist changed."

    def _check_tables(self, state):
        progress = self.party.disk.record.progress
        members = [p for table in progress.tables for p in table.members] if progress else []
        assert len(set(members)) == len(members), "Somebody is at two tables."
        if state["phase"] == "over":
            return
        self.seen["several tables"] += state["tables"] > 1
        assert state["in_final"] == (state["heat"] > state["settings"]["heats"])
        if state["in_final"]:
            self.seen["final"] += 1
            assert len(state["players"]) <= 6 and not any(p["bot"] for p in state["players"])
        else:
            assert (state["round"] + 2) // 3 == state["heat"]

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
