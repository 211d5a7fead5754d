"""Prometheus metrics. They have a port of their own, so no proxy publishes them by accident."""

import asyncio
import time
from collections.abc import Iterator

from prometheus_client import (
    CollectorRegistry,
    Histogram,
    Metric,
    ProcessCollector,
    start_http_server,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from app.live.ports import Tally
from app.live.rooms import Rooms

SAMPLE_EVERY_S = 0.1


class Metrics:
    """Answers from a thread, and so even while the event loop is overloaded."""

    def __init__(self, host: str, port: int) -> None:
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self._lag = Histogram(
            "spoons_event_loop_lag_seconds",
            "How late a timer fires, and so how long any tap may wait.",
            buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5),
            registry=self._registry,
        )
        start_http_server(port, host, self._registry)

    def watch(self, rooms: Rooms, tally: Tally) -> None:
        self._registry.register(_Game(rooms, tally))
        self._sample(due=time.monotonic())

    def _sample(self, due: float) -> None:
        now = time.monotonic()
        self._lag.observe(max(0, now - due))
        asyncio.get_running_loop().call_later(SAMPLE_EVERY_S, self._sample, now + SAMPLE_EVERY_S)


class _Game(Collector):
    def __init__(self, rooms: Rooms, tally: Tally) -> None:
        self._rooms = rooms
        self._tally = tally

    def collect(self) -> Iterator[Metric]:
        # The event loop changes all of these meanwhile, so each is copied before it is walked.
        rooms = [runner.room for runner in self._rooms.runners.copy().values()]
        players = sum(not seat.away for room in rooms for seat in room.seats.people)
        yield GaugeMetricFamily("spoons_rooms", "Rooms in memory.", len(rooms))
        yield GaugeMetricFamily("spoons_players", "People who are seated and connected.", players)
        for name, meaning, label, counts in (
            ("spoons_events", "Well-formed events from clients.", "event", self._tally.events),
            ("spoons_refusals", "Refused events and requests.", "error", self._tally.refusals),
        ):
            family = CounterMetricFamily(name, meaning, labels=[label])
            for value, count in dict(counts).items():
                family.add_metric([value], count)
            yield family
        yield CounterMetricFamily(
            "spoons_failed_writes",
            "Attempts to store a room that failed.",
            self._tally.failed_writes,
        )
