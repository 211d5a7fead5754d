"""When the server searches its memory for garbage."""

import gc
import weakref
from itertools import count

import pytest

from app.transport.garbage import CLIENT_SECONDS, SPARE, Collector


class Ring:
    """Only a collection can free it."""

    def __init__(self, blocks=0):
        self.itself, self.blocks = self, [[] for _ in range(blocks)]


def old_garbage(blocks):
    ring = Ring(blocks)
    gc.collect(1)
    return weakref.ref(ring)


@pytest.fixture
def collector():
    usual = gc.get_threshold()
    yield Collector(clock=count().__next__)  # A second passes before each tick.
    gc.set_threshold(*usual)
    gc.unfreeze()


def test_memory_that_the_clients_explain_is_not_searched_until_they_have_gone(collector):
    ring = old_garbage(2 * SPARE)
    crowd = [[] for _ in range(2_000_000)]  # Python would have searched everything by now.
    collector.tick(clients=8000, connections=8000)
    assert ring()
    crowd.clear()
    collector.tick(clients=0, connections=0)
    assert not ring()


def test_memory_that_was_found_to_be_in_use_is_searched_again_only_once_it_has_grown(collector):
    in_use = [Ring(8 * SPARE)]
    collector.tick(clients=0, connections=0)
    ring = old_garbage(SPARE)
    collector.tick(clients=0, connections=0)
    assert ring()
    in_use.append(Ring(3 * SPARE))
    collector.tick(clients=0, connections=0)
    assert not ring()


def test_the_more_clients_there_are_the_sooner_young_objects_are_searched(collector):
    for clients, seconds in ((CLIENT_SECONDS, 1), (CLIENT_SECONDS // 8, 8)):
        ring = weakref.ref(Ring())
        for _ in range(seconds):
            assert ring()
            collector.tick(clients, clients)
        assert not ring()


def test_new_garbage_is_collected_in_small_lots(collector):
    ring = weakref.ref(Ring())
    for _ in range(2000):
        Ring()
    assert not ring()
