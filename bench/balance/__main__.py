"""Who wins, when modelled players play by the real rules on a simulated clock."""

import argparse
from math import inf

from bench import report
from bench.balance.players import Style, play

ORDINARY = Style(pass_ms=1000, notice_ms=1000)
# Neither looks at their cards, so both see a signal as soon as anyone can.
STARER = Style(pass_ms=inf, notice_ms=450, looks=False)
TAPPER = Style(pass_ms=300, notice_ms=450, looks=False)
SKILLED = Style(pass_ms=700, notice_ms=700)
CHILD = Style(pass_ms=1800, notice_ms=1800)
HER_FAMILY = [SKILLED, SKILLED, ORDINARY, ORDINARY, ORDINARY, Style(pass_ms=1400, notice_ms=1300)]
FIVE = [ORDINARY] * 5

PARTY = {"format": "party", "deck": "medium"}
FAMILY = PARTY | {"catch_up": True, "passing": "together", "pace_s": 10, "heats": 3}

STARING, TAPPING = "Only stares, in Party", "Taps without looking, in Party"
MOST_WINS = 0.03
SLOWER = {f"A child {seconds} s slower, in Family": seconds for seconds in (1, 2, 3)}
MOST_LOSSES, HELPED_UP_TO_S = 0.4, 2
# In each trial, the first player is the one who is counted.
TRIALS = {
    "Only stares, in PIG": ([STARER, *FIVE], {}),
    STARING: ([STARER, *FIVE], PARTY),
    TAPPING: ([TAPPER, *FIVE], PARTY),
    "Quicker at both, in Party": ([SKILLED, *FIVE], PARTY),
    "A child, in Party": ([CHILD, *HER_FAMILY], PARTY),
    "A child, in Party with `catch_up`": ([CHILD, *HER_FAMILY], PARTY | {"catch_up": True}),
    "A child, in Family": ([CHILD, *HER_FAMILY], FAMILY),
    **{
        name: ([Style(1000 + 1000 * seconds, 1000 + 1000 * seconds), *FIVE], FAMILY)
        for name, seconds in SLOWER.items()
    },
}


def shares(styles, settings, games):
    """Returns the share of games that the first player won, alone or not, and of races lost."""
    won = losses = races = 0
    for seed in range(games):
        counted = play(styles, settings, seed)[0]
        won += counted.id in counted.state["winners"]
        losses, races = losses + counted.losses, races + counted.races
    return won / games, losses / races


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.balance", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="in each trial (200)")
    games = parser.parse_args().games
    found = {}
    for name, (styles, settings) in TRIALS.items():
        report.progress(f"{name} ...")
        found[name] = shares(styles, settings, games)
    report.table(
        ["The player", "Games won", "Races lost"],
        [[name, f"{won:.1%}", f"{lost:.0%}"] for name, (won, lost) in found.items()],
    )
    verdicts = []
    for name, (won, lost) in found.items():
        if name in (STARING, TAPPING):
            verdicts.append((f"{name}: wins under {MOST_WINS:.0%}", f"{won:.1%}", won < MOST_WINS))
        elif SLOWER.get(name, inf) <= HELPED_UP_TO_S:
            target = f"{name}: loses under {MOST_LOSSES:.0%} of races"
            verdicts.append((target, f"{lost:.1%}", lost < MOST_LOSSES))
    report.targets(verdicts)


if __name__ == "__main__":
    main()
