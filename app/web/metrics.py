"""Prometheus metrics. They have a port of their own, so no proxy publishes them by accident."""

import asyncio
import time
from collections.abc import Iterator

from prometheus_client import Histogram, Metric, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector, CollectorRegistry

from app.live.ports import Counters
from app.live.rooms import Rooms
from app.storage.health import Health

SAMPLE_EVERY_S = 0.1
BETWEEN_SCRAPES_S = 0.05


def serve_metrics(host: str, port: int) -> CollectorRegistry:
    """Serves them from a thread, so that they answer while the event loop is overloaded."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    server, _ = start_http_server(port, host, registry)
    # Its threads share the interpreter with the tables, so it rests after each connection.
    server.service_actions = lambda: time.sleep(BETWEEN_SCRAPES_S)  # type: ignore[method-assign]
    return registry


class GameMetrics(Collector):
    def __init__(self, rooms: Rooms, counters: Counters, health: Health) -> None:
        self._rooms = rooms
        self._counters = counters
        self._health = health
        self._lag = Histogram(
            "spoons_event_loop_lag_seconds",
            "How late a timer fires, and so how long any tap may wait.",
            buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5),
            registry=None,
        )
        self._sample(due=time.monotonic())

    def _sample(self, due: float) -> None:
        now = time.monotonic()
        self._lag.observe(max(0, now - due))
        asyncio.get_running_loop().call_later(SAMPLE_EVERY_S, self._sample, now + SAMPLE_EVERY_S)

    def collect(self) -> Iterator[Metric]:
        # The event loop changes all of these meanwhile, so each is copied before it is walked.
        rooms = [runner.room.census for runner in self._rooms.runners.copy().values()]
        players = sum(room.players for room in rooms)
        watchers = sum(room.watchers for room in rooms)
        yield GaugeMetricFamily("spoons_rooms", "Rooms in memory.", len(rooms))
        yield GaugeMetricFamily("spoons_players", "People who are seated and connected.", players)
        yield GaugeMetricFamily("spoons_watchers", "Connections that have no seat.", watchers)
        for name, meaning, label, counts in (
            ("spoons_events", "Well-formed events from clients.", "event", self._counters.events),
            ("spoons_refusals", "Refused events and requests.", "error", self._counters.refusals),
            ("spoons_games", "Games played to their end.", "format", self._counters.games_finished),
        ):
            family = CounterMetricFamily(name, meaning, labels=[label])
            for value, count in dict(counts).items():
                family.add_metric([value], count)
            yield family
        meaning = "Attempts to store a room that failed."
        yield CounterMetricFamily("spoons_failed_writes", meaning, self._counters.failed_writes)
        meaning = "1 while the database can be read and written, and 0 during an outage."
        yield GaugeMetricFamily("spoons_database_up", meaning, self._health.problem is None)
        yield from self._lag.collect()
