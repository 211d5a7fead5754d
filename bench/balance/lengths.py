"""How long modelled games take, beside what the lobby says."""

from statistics import mean
from typing import NamedTuple

from bench import report
from bench.balance.players import CLASSIC, FAMILY, PARTY, fallible, play

# A table's times are spread evenly from the quickest to the slowest.
ADULTS_MS, FAMILY_MS = (1000, 1600), (1500, 4000)
SIZES = (3, 4, 6, 9, 13)
GAMES = {
    "Classic": (CLASSIC, ADULTS_MS, SIZES),
    "Party": (PARTY, ADULTS_MS, (*SIZES, 30)),
    "Family": (FAMILY, FAMILY_MS, (*SIZES, 30)),
    "Classic, medium deck": (CLASSIC | {"deck": "medium"}, ADULTS_MS, [4]),
    "Classic, full deck": (CLASSIC | {"deck": "full"}, ADULTS_MS, [4]),
    "Classic, passing together": (CLASSIC | {"passing": "together"}, ADULTS_MS, [6]),
    "Classic, until the first is out": (CLASSIC | {"ending": "first_out"}, ADULTS_MS, [6]),
    "Classic, spelling SPOONS": (CLASSIC | {"word": "SPOONS"}, ADULTS_MS, [6]),
    "Classic, at a pace of 10 s": (CLASSIC | {"pace_s": 10}, FAMILY_MS, [4]),
    "Party, without twists": (PARTY | {"twists": ()}, ADULTS_MS, [6]),
    "Party, with only the joker": (PARTY | {"twists": ("joker",)}, ADULTS_MS, [6]),
    "Party, full deck": (PARTY | {"deck": "full"}, ADULTS_MS, [4]),
}


class Length(NamedTuple):
    said: int
    took: float
    called_off: float

    @property
    def is_near(self):
        """The lobby gives whole minutes, so it cannot always be nearer than half of one."""
        return abs(self.said - self.took) <= max(self.took / 4, 0.5)


def measure(name, players, games):
    settings, (quickest, slowest), _ = GAMES[name]
    step = (slowest - quickest) / (players - 1)
    styles = fallible(*(quickest + step * n for n in range(players)))
    firsts = [play(styles, settings, seed)[0] for seed in range(games)]
    took = mean(model.room.now for model in firsts) / 60_000
    raced = sum(model.races for model in firsts) / sum(model.rounds for model in firsts)
    return Length(firsts[0].state["minutes"], took, 1 - raced)


def try_all(games):
    rows, near = [], []
    for name, (*_, sizes) in GAMES.items():
        report.progress(f"The length of {name} ...")
        for players in sizes:
            it = measure(name, players, games)
            rows.append([name, players, it.said, f"{it.took:.1f}", f"{it.called_off:.0%}"])
            near.append(it.is_near)
    report.table(["Game", "Players", "Said, min", "Took, min", "Called off"], rows)
    target = "The lobby's estimate is within a quarter, or half a minute"
    return [(target, f"{sum(near)} of {len(near)}", all(near))]
