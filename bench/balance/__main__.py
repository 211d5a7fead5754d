"""Who wins, when modelled players play by the real rules on a simulated clock."""

import argparse
from math import inf
from typing import NamedTuple

from app.game.party import ROUNDS_PER_HEAT
from app.game.twists import TWISTS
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

TWISTED = PARTY | {"twists": list(TWISTS)}
TEAMS = [ORDINARY._replace(team=0)] * 5 + [ORDINARY._replace(team=1)] * 25
MOST_CALLED_OFF, FAIR_SHARE = 0.02, (0.4, 0.6)

TWISTED_TRIALS = {"Only stares, with twists": STARER, "Taps without looking, with twists": TAPPER}
STARING, TAPPING = "Only stares, in Party", "Taps without looking, in Party"
MOST_WINS = 0.03
SLOWER = {f"A child {seconds} s slower, in Family": seconds for seconds in (1, 2, 3)}
MOST_LOSSES, HELPED_UP_TO_S = 0.4, 2
# In each trial, the first player is the one who is counted.
TRIALS = {
    "Only stares, in Classic": ([STARER, *FIVE], {}),
    STARING: ([STARER, *FIVE], PARTY),
    TAPPING: ([TAPPER, *FIVE], PARTY),
    **{name: ([style, *FIVE], TWISTED) for name, style in TWISTED_TRIALS.items()},
    "Quicker at both, in Party": ([SKILLED, *FIVE], PARTY),
    "A child, in Party": ([CHILD, *HER_FAMILY], PARTY),
    "A child, in Party with `catch_up`": ([CHILD, *HER_FAMILY], PARTY | {"catch_up": True}),
    "A child, in Family": ([CHILD, *HER_FAMILY], FAMILY),
    **{
        name: ([Style(1000 + 1000 * seconds, 1000 + 1000 * seconds), *FIVE], FAMILY)
        for name, seconds in SLOWER.items()
    },
}


class Shares(NamedTuple):
    won: float  # The first player won this share of the games, alone or not.
    lost: float  # They lost this share of their races.
    called_off: float  # This share of a party's rounds had no race.


def shares(styles, settings, games):
    won = losses = races = rounds = 0
    for seed in range(games):
        counted = play(styles, settings, seed)[0]
        won += counted.id in counted.state["winners"]
        losses, races = losses + counted.losses, races + counted.races
        rounds += counted.state["heat"] * ROUNDS_PER_HEAT or counted.races
    return Shares(won / games, losses / races, 1 - races / rounds)


def small_teams_share(games):
    """A tie counts as half a win."""
    won = 0
    for seed in range(games):
        podium = play(TEAMS, TWISTED | {"teams": ["Five", "Many"]}, seed)[0].state["podium"]
        winners = [team["team"] for team in podium["teams"] if team["place"] == 1]
        won += winners.count(0) / len(winners)
    return won / games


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
        [[name, f"{won:.1%}", f"{lost:.0%}"] for name, (won, lost, _) in found.items()],
    )
    verdicts = []
    for name, (won, lost, called_off) in found.items():
        if name in TWISTED_TRIALS:
            target = f"{name}: under {MOST_CALLED_OFF:.0%} of rounds are called off"
            verdicts.append((target, f"{called_off:.1%}", called_off < MOST_CALLED_OFF))
        if name in (STARING, TAPPING, *TWISTED_TRIALS):
            verdicts.append((f"{name}: wins under {MOST_WINS:.0%}", f"{won:.1%}", won < MOST_WINS))
        elif SLOWER.get(name, inf) <= HELPED_UP_TO_S:
            target = f"{name}: loses under {MOST_LOSSES:.0%} of races"
            verdicts.append((target, f"{lost:.1%}", lost < MOST_LOSSES))
    report.progress("Teams ...")
    won, (least, most) = small_teams_share(games), FAIR_SHARE
    target = f"A team of 5 against one of 25 wins {least:.0%} to {most:.0%}"
    report.targets([*verdicts, (target, f"{won:.1%}", least <= won <= most)])


if __name__ == "__main__":
    main()
