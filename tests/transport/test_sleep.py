"""A laptop's sleep is a stall, though Python's own monotonic clock sleeps with it."""

import time

import pytest

from app.transport.stalls import StallWatch

MONOTONIC, BOOTTIME = 1, 7


@pytest.mark.parametrize("counts_sleep", [BOOTTIME, MONOTONIC], ids=["linux", "macos"])
def test_sleep_is_a_stall_and_a_change_of_the_wall_clock_is_not(monkeypatch, counts_sleep):
    clocks = {MONOTONIC: 100.0, BOOTTIME: 100.0}
    monkeypatch.setattr(time, "clock_gettime", clocks.get, raising=False)
    monkeypatch.setattr(time, "CLOCK_MONOTONIC", MONOTONIC, raising=False)
    monkeypatch.setattr(time, "CLOCK_BOOTTIME", BOOTTIME, raising=False)
    if counts_sleep == MONOTONIC:
        monkeypatch.delattr(time, "CLOCK_BOOTTIME")
    watch = StallWatch()
    watch.tick()
    with monkeypatch.context() as an_hour_later:
        an_hour_later.setattr(time, "time", lambda now=time.time: now() + 3600)
        assert watch.latest().seconds == 0
    clocks[counts_sleep] += 60
    assert (watch.latest().seconds, watch.running_time()) == (60, 100)
