"""The benchmarks' own sums. Nothing here is timed."""

from math import isnan
from types import SimpleNamespace

import pytest

from bench.fairness.judging import GROUPS, JUDGES, Race, Run, wrong
from bench.figures import growth, party_verdicts, percentile, server_verdicts


def race(*runs, loser):
    """Each run is the true reaction and when its grab arrived."""
    return Race([Run(f"{i}", 500, *run, None, i == loser) for i, run in enumerate(runs)])


def trial(pass_us=100, connection_kib=40, latencies=(1,), dropped=0):
    return SimpleNamespace(**locals())


def test_a_percentile_is_a_value_that_was_seen():
    values = list(range(200, 0, -1))
    assert [percentile(values, p) for p in (0, 50, 99, 100)] == [1, 100, 198, 200]
    assert isnan(percentile([], 99))


def test_growth_ignores_the_settling_and_sees_a_leak():
    settling = [(0, 50), (10, 80)]
    assert growth([*settling, (20, 100), (30, 101), (40, 100)], 20) == pytest.approx((0, 0))
    assert growth([*settling, (20, 100), (30, 105), (40, 110)], 20) == pytest.approx((10, 0.1))


def test_a_quick_player_on_a_slow_network_is_wronged_only_by_order_of_arrival():
    races = [race((400, 800), (600, 610), loser=1)]
    assert [wrong(races, judge) for judge in JUDGES.values()] == [0, 1]


def test_the_observed_time_decides_and_the_script_only_stands_in_for_it():
    assert wrong([race((490, 500), (480, 490), loser=1)], JUDGES["Spoons"]) == 1
    assert wrong([race((490, 500), (None, None), loser=1)], JUDGES["Spoons"]) == 0


@pytest.mark.parametrize(
    ("quickest", "group"),
    [((549, 1549), 1), ((550, 560), 2), ((400, 1401), 3), ((400, None), 3)],
)
def test_each_race_is_in_one_group_besides_all(quickest, group):
    held = race(quickest, (600, 610), loser=1)
    assert [i for i, belongs in enumerate(GROUPS.values()) if belongs(held)] == [0, group]


@pytest.mark.parametrize(
    ("many", "missed"),
    [
        (trial(pass_us=200), []),
        (trial(pass_us=201), ["100 tables: CPU"]),
        (trial(dropped=1), ["100 tables: CPU"]),
        (trial(connection_kib=41), ["100 tables: memory"]),
    ],
)
def test_each_server_target_can_be_missed(many, missed):
    trials = {("spoons", 100): many, ("node", 100): trial(pass_us=80)}
    found = [target for target, _, met in server_verdicts(trials) if not met]
    assert len(found) == len(missed)
    assert all(map(str.startswith, found, missed))


def stage(people=1000, cpu_s=12, latencies=(49,), waits=(0.39,), busy=0.49, **others):
    return SimpleNamespace(**{"mib": 299, "dropped": 0, "short": 0, **locals(), **others})


@pytest.mark.parametrize(
    ("lobby", "play", "missed"),
    [
        (stage(), stage(), []),
        (stage(cpu_s=12.1), stage(), ["Arriving: 10 × the players"]),
        (stage(), stage(cpu_s=12.1), ["Play: 10 × the players"]),
        (stage(), stage(latencies=[1] * 98 + [50, 50]), ["Pass to"]),
        (stage(), stage(busy=0.5), ["Under half a core"]),
        (stage(), stage(mib=300), ["Under 300 MiB"]),
        (stage(), stage(dropped=1), ["No connection dropped"]),
        (stage(), stage(short=1), ["No announced point lost"]),
        (stage(), stage(waits=[0, 0.4, 0.4]), ["The median guest"]),
    ],
)
def test_each_party_target_can_be_missed(lobby, play, missed):
    small = stage(people=100, cpu_s=1)
    verdicts = party_verdicts((small, small), (lobby, play))
    found = [target for target, _, met in verdicts if not met]
    assert len(found) == len(missed)
    assert all(map(str.startswith, found, missed))
