"""Who wins, when modelled players play by the real rules on a simulated clock."""

import argparse
from math import inf
from typing import NamedTuple

from bench import report
from bench.balance import ghosts, lengths
from bench.balance.players import CLASSIC, FAMILY, PARTY, Style, fallible, play

ORDINARY = Style(pass_ms=1000, notice_ms=1000)
# Neither looks at their cards, so both see a signal as soon as anyone can.
STARER = Style(pass_ms=inf, notice_ms=450, looks=False)
TAPPER = Style(pass_ms=300, notice_ms=450, looks=False)
SKILLED = Style(pass_ms=700, notice_ms=700)
CHILD = Style(pass_ms=1800, notice_ms=1800)
HER_FAMILY = [SKILLED, SKILLED, ORDINARY, ORDINARY, ORDINARY, Style(pass_ms=1400, notice_ms=1300)]
FIVE = [ORDINARY] * 5

PLAIN = PARTY | {"twists": ()}
TEAMS = [ORDINARY._replace(team=0)] * 5 + [ORDINARY._replace(team=1)] * 25
MOST_CALLED_OFF, FAIR_SHARE = 0.02, (0.4, 0.6)

STARING = "Only stares, in Party"
NOT_LOOKING = {
    STARING: ([STARER, *FIVE], PARTY),
    "Only stares, without twists": ([STARER, *FIVE], PLAIN),
    "Taps without looking, in Party": ([TAPPER, *FIVE], PARTY),
    "Taps without looking, without twists": ([TAPPER, *FIVE], PLAIN),
}
MOST_WINS = 0.03
SLOWER = {f"A child {seconds} s slower, in Family": seconds for seconds in (1, 2, 3)}
MOST_LOSSES, HELPED_UP_TO_S = 0.4, 2
# In each trial, the first player is the one who is counted.
TRIALS = {
    "Only stares, in Classic": ([STARER, *FIVE], CLASSIC),
    **NOT_LOOKING,
    "Quicker at both, in Party": ([SKILLED, *FIVE], PARTY),
    "A child, in Party": ([CHILD, *HER_FAMILY], PARTY),
    "A child, in Party with `catch_up`": ([CHILD, *HER_FAMILY], PARTY | {"catch_up": True}),
    "A child, in Family": ([CHILD, *HER_FAMILY], FAMILY),
    **{
        name: ([Style(1000 + 1000 * seconds, 1000 + 1000 * seconds), *FIVE], FAMILY)
        for name, seconds in SLOWER.items()
    },
}

TWO_CHILDREN = "Two children at 2.5 and 3 s, and three adults at 1 s"
FAMILIES = {
    "Three at 1.5 s": fallible(1500, 1500, 1500),
    "Three at 1.5, 2.5 and 4 s": fallible(1500, 2500, 4000),
    "Three at 1.5, 4 and 4 s": fallible(1500, 4000, 4000),
    "Three at 4 s": fallible(4000, 4000, 4000),
    TWO_CHILDREN: fallible(2500, 3000, 1000, 1000, 1000),
}
MOST_CALLED_OFF_IN_A_FAMILY = 0.05


class Shares(NamedTuple):
    won: float  # Those who are counted won this share of the games, alone or not.
    lost: float  # They lost this share of the races between them.
    called_off: float  # This share of a party's rounds had no race.


def shares(styles, settings, games, counted=1):
    won = losses = races = rounds = 0
    for seed in range(games):
        models = play(styles, settings, seed)[:counted]
        won += any(model.id in model.state["winners"] for model in models)
        losses += sum(model.losses for model in models)
        races, rounds = races + models[0].races, rounds + models[0].rounds
    return Shares(won / games, losses / races, 1 - races / rounds)


def small_teams_share(games):
    """A tie counts as half a win."""
    won = 0
    for seed in range(games):
        podium = play(TEAMS, PARTY | {"teams": ["Five", "Many"]}, seed)[0].state["podium"]
        winners = [team["team"] for team in podium["teams"] if team["place"] == 1]
        won += winners.count(0) / len(winners)
    return won / games


def try_families(games):
    verdicts = []
    for name, styles in FAMILIES.items():
        report.progress(f"{name} ...")
        _, lost, called_off = shares(styles, FAMILY, games, counted=2)
        target = f"{name}: under {MOST_CALLED_OFF_IN_A_FAMILY:.0%} of rounds are called off"
        verdicts.append((target, f"{called_off:.1%}", called_off < MOST_CALLED_OFF_IN_A_FAMILY))
        if name == TWO_CHILDREN:
            print(f"{name}: the children lose {lost:.0%} of races between them.\n")
    return verdicts


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.balance", description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="in each trial (100)")
    games = parser.parse_args().games
    found = {}
    for name, (styles, settings) in TRIALS.items():
        report.progress(f"{name} ...")
        found[name] = shares(styles, settings, games)
    report.table(
        ["The player", "Games won", "Races lost"],
        [[name, f"{won:.1%}", f"{lost:.0%}"] for name, (won, lost, _) in found.items()],
    )
    verdicts = []
    for name, (won, lost, called_off) in found.items():
        if name in NOT_LOOKING and TRIALS[name][1] is PARTY:
            target = f"{name}: under {MOST_CALLED_OFF:.0%} of rounds are called off"
            verdicts.append((target, f"{called_off:.1%}", called_off < MOST_CALLED_OFF))
        if name in NOT_LOOKING:
            verdicts.append((f"{name}: wins under {MOST_WINS:.0%}", f"{won:.1%}", won < MOST_WINS))
        elif SLOWER.get(name, inf) <= HELPED_UP_TO_S:
            target = f"{name}: loses under {MOST_LOSSES:.0%} of races"
            verdicts.append((target, f"{lost:.1%}", lost < MOST_LOSSES))
    verdicts += try_families(games)
    # A mean length settles sooner than a share of wins does.
    verdicts += lengths.try_all(max(1, games // 5))
    verdicts += ghosts.try_all(3 * games)
    report.progress("Teams ...")
    won, (least, most) = small_teams_share(games), FAIR_SHARE
    target = f"A team of 5 against one of 25 wins {least:.0%} to {most:.0%}"
    report.targets([*verdicts, (target, f"{won:.1%}", least <= won <= most)])


if __name__ == "__main__":
    main()
