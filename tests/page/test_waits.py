"""No screen is a dead end. Real rooms are played at random, and the page's own code reads them."""

import json
import re
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.support.programs import program
from tests.support.table import Table

# A missing name leaves a gap, and a missing text leaves its key.
HOLE = re.compile(r"^\s|\s[.,]|\s\s|\s$|undefined|null|\w\.\w")


@pytest.fixture
def page():
    here = Path(__file__).parent
    command = [program("node"), "--import", (here / "loader.js").as_uri(), here / "read-waits.js"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as node:

        def read(guest):
            print(json.dumps(guest.state), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield read


def endless_wait(state):
    in_play = state["phase"] == "round" and not state["shown"]
    in_game = state["phase"] not in ("lobby", "over")
    return in_game and not in_play and state["ends_in_ms"] is None


class Evening:
    def __init__(self, seed):
        self.rng = rng = Random(seed)
        kind = rng.choice([{}, {}, {"race": "table"}, {"format": "party", "heats": 1}])
        bots = rng.choice([0, 0, 11]) if "format" in kind else 0  # Enough for a second table.
        self.table = Table(rng.randint(3, 5), bots, seed, organised=rng.random() < 0.5, **kind)
        self.everyone = [*self.table.people, *filter(None, [self.table.organiser])]
        self.here = list(self.everyone)
        self.table.host.do("start")

    def anything_happens(self):
        guest = self.rng.choice(self.everyone)
        what = self.rng.choice(["drop", "drop", "pause", "start", "show", "wait", "wait", "leave"])
        if guest not in self.here:
            self.here.append(guest.connect())
        elif what == "drop":
            self.here.remove(guest)
            guest.drop()
        elif what == "wait":
            self._wait(self.rng.choice([4000, 4000, 70_000]), tapping=guest)
        elif what == "show" and self.table.round and guest.id in self.table.round.hands:
            if all(guest.cards) and not self.table.round.first:
                self.table.give_four(guest)
                guest.ask("show_four")
        elif what != "show":
            guest.ask(what)

    def _wait(self, ms, tapping):
        """At several tables one guest picks their phone up again, or no heat would get far."""
        for _ in range(ms // 2000):
            self.table.wait(2000)
            if tapping.state["put_down"]:
                tapping.do("here")

    def end_the_wait(self, page):
        """Someone in charge presses what their screen offers. Returns whether anyone could."""
        for guest in self.here:
            state = guest.state
            if state["wait"] == "anybody" and state["put_down"]:
                guest.do("here")
                return True
            if state["wait"] == "loser" and "name_loser" in state["may"]:
                others = set(state["nameable"]["players"]) - {guest.id}
                guest.do("name_loser", player=min(others))
                return True
            if offered := page(guest)["event"]:
                event, *fields = offered
                guest.do(event, **dict(*fields))
                return True
        return False


def test_every_screen_says_what_a_wait_is_for_and_someone_in_charge_can_end_it(page):
    seen = Counter()
    for seed in range(80):
        evening = Evening(seed)
        table = evening.table
        for _ in range(25):
            evening.anything_happens()
            for guest in [table.watcher, *evening.here]:
                if endless_wait(guest.state):
                    screen = page(guest)
                    said = f"{screen['text']} {screen['who']}".rstrip()
                    assert screen["text"], seed
                    assert not HOLE.search(said), (seed, said)
                    seen[guest.state["wait"]] += 1

            # The other tables have clocks of their own.
            wait = table.state["wait"]
            if not endless_wait(table.state) or wait == "tables":
                continue
            table.wait(table.timing.away_wait_ms)  # By now somebody stands in.
            anyone = any(guest.id or guest.state["organiser"] for guest in evening.here)
            if anyone and table.state["wait"] == wait:
                assert evening.end_the_wait(page), (seed, wait)
                if table.state["wait"] == wait == "players":
                    # That ended an outage. A player cannot put anyone out until they have gone.
                    table.wait(table.timing.away_wait_ms)
                    assert evening.end_the_wait(page), (seed, wait)
                assert table.state["wait"] != wait, (seed, wait)
    assert set(seen) == {"resume", "players", "anybody", "outage", "loser", "next_deal", "tables"}
