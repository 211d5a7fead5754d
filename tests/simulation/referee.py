"""Overhears everything that the server says, and holds it to the rules and to the database."""

from collections import Counter

from tests.support import invariants


class Referee:
    def __init__(self, party):
        self.party = party
        self.games_over = set()
        self.unanswered = {}
        self.seen = Counter()  # So that a run can show that it reached the hard cases.
        self._told = {}  # Each link's player, as of its last `state`.
        self._lives = {}  # As last announced, by game and then by player.

    def expect_reply(self, process, phone, event, fields):
        def reply(refusal):
            if event != "pass":
                self.party.note(f"{phone.token}: {event} {fields} -> {refusal or 'ok'}")
            self.seen[f"refused {refusal}" if refusal else f"took {event}"] += 1
            self.party.guarded(self.unanswered.pop, reply)  # A second answer is a KeyError.

        self.unanswered[reply] = process
        return reply

    def overhear(self, to, event, data):
        room = to[0].runner.room
        if event == "hand":
            hand = room._herald.notice.round.hands[self._told[to[0]]]
            assert all(self._told[link] == hand.player for link in to), "Another's hand was sent."
            assert data["cards"] == hand.slots, "Another's hand was sent."
        elif event == "table" and room.play.round:
            invariants.check_cards(room.play.round)
        elif event == "signal":
            self.party.race_is_on()
        elif event == "state":
            self._told |= dict.fromkeys(to, data["you"])
            invariants.check_state(data)
            if data["outside"]:
                assert not data["players"], "Somebody outside saw in."
            else:
                self._check_stored(data, owner=to[0].runner.epoch == self.party.disk.epoch)

    def _check_stored(self, state, owner):
        game, result, disk = state["game"], state["result"], self.party.disk
        self.seen["saving"] += state["saving"]
        assert game <= disk.record.game, "A game was announced before it was stored."
        if result:
            assert result["deal"] in disk.results, "A result was announced before it was stored."
            self.seen[result["reason"]] += 1
        if state["phase"] == "over":
            self.games_over.add(game)
        if not owner or not game:
            return  # A former owner may repeat old news until it notices.
        everyone = [*state["players"], *state["departed"]]
        lives = {p["id"]: p["lives"] for p in everyone if p["status"] != "waiting"}
        before = self._lives.setdefault(game, lives)
        if state["settings"]["race"] == "table":  # A correction moves a letter.
            assert sum(lives.values()) <= sum(before.values()), "An announced letter was lost."
        else:
            assert all(lives[p] <= before[p] for p in before), "An announced letter was lost."
        self._lives[game] = lives
        if state["phase"] != "over":  # Skipping to the end gives letters without rounds.
            self._check_letters_match_rounds(state, lives)

    def _check_letters_match_rounds(self, state, lives):
        played = state["round"] - (state["phase"] != "result")
        each = len(state["settings"]["word"]) or 1
        assert each * len(lives) - sum(lives.values()) == played, "A letter was lost or doubled."
        rounds = [r.round for r in self.party.disk.results.values() if r.game == state["game"]]
        assert rounds == list(range(1, len(rounds) + 1)) and len(rounds) >= played
