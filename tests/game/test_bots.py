"""How bots play."""

from random import Random
from statistics import mean
from types import SimpleNamespace

import pytest

from app.game.bots import Bot
from app.game.round import Round
from app.game.settings import Settings


def bots_round(players, seed, **settings):
    entrants = [SimpleNamespace(id=str(n), helped=False, level="normal") for n in range(players)]
    return Round("deal", entrants, 0, Settings(**settings), 1000, Random(seed), 0)


def seconds_to_verdict(live):
    now = 0
    while not live.verdict:
        now = max(now, live.wake_at)
        assert now < 900_000, "The round does not end."
        live.advance(now)
    return now / 1000


def noticing(level, rng):
    bot = Bot(level, 7, 6, rng)
    bot.see_signal(0)
    return bot.grab_at


@pytest.mark.parametrize(("level", "least", "most"), [("easy", 0.85, 1), ("hard", 0.05, 0.4)])
def test_a_beginner_usually_beats_easy_and_is_pressed_by_hard(level, least, most):
    rng = Random(27)
    # A beginner, busy with their cards, takes about 0.9 s to notice.
    wins = [900 * rng.lognormvariate(0, 0.35) < noticing(level, rng) for _ in range(1000)]
    assert least < mean(wins) < most


def test_a_bot_now_and_then_falls_for_a_feint():
    bots = [Bot("normal", 7, 6, Random(seed)) for seed in range(500)]
    for bot in bots:
        bot.see_feint(0)
    assert 0.05 < mean(bot.grab_at < 10_000 for bot in bots) < 0.25


def test_a_bot_plays_the_same_whatever_the_others_hold():
    def first_pass(swap):
        live = bots_round(5, seed=3)
        one, other = live.hands["3"], live.hands["4"]
        if swap:
            one.held, other.held = other.held, one.held
            one.slots, other.slots = other.slots, one.slots
        dealt, now = set(live.hands["1"].held), 0
        while not live.hands["1"].passes:
            live.advance(now := live.wake_at)
        return now, dealt - set(live.hands["1"].held)

    assert first_pass(swap=False) == first_pass(swap=True)


def test_a_bot_gives_up_on_a_rank_that_is_not_coming():
    bot = Bot("hard", lap=7, pace_s=6, rng=Random(28))
    passed = [bot.choose(["AS", "AH", "AD", "2S"]) for _ in range(15)]
    assert passed[:6] == ["2S"] * 6
    assert passed[-1] == "AS"


@pytest.mark.parametrize("passing", ["flow", "together"])
def test_three_bots_always_reach_a_verdict(passing):
    assert max(seconds_to_verdict(bots_round(3, s, passing=passing)) for s in range(300)) < 180
