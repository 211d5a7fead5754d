"""An event loop on a fake clock: instead of waiting, it jumps to the next timer."""

import asyncio


class FakeClockLoop(asyncio.BaseEventLoop):
    def __init__(self):
        super().__init__()
        self._now = 0.0
        self._selector = self

    def time(self):
        return self._now

    def select(self, timeout):
        assert timeout is not None, "Everything is waiting for something else."
        self._now += timeout
        return ()

    def _process_events(self, events):
        pass

    def timers(self):
        return [timer for timer in self._scheduled if not timer.cancelled()]
