"""Runs background tasks, each with a name and an owner, and logs their failures."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from app.live.ports import StoreUnavailable

log = logging.getLogger(__name__)

RETRY_WITHIN_S = 30


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, name: str, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work, name=name)
        self._running.add(task)
        task.add_done_callback(self._finished)

    def every(self, seconds: float, name: str, work: Callable[[], Awaitable[object]]) -> None:
        self.start(name, self._repeat(seconds, name, work))

    async def stop(self, grace_s: float = 0) -> None:
        if self._running and grace_s:
            await asyncio.wait(self._running, timeout=grace_s)
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("%s failed", task.get_name(), exc_info=error)

    @staticmethod
    async def _repeat(seconds: float, name: str, work: Callable[[], Awaitable[object]]) -> None:
        while True:
            wait_s = min(seconds, RETRY_WITHIN_S)
            try:
                await work()
            except StoreUnavailable:
                pass  # The store has logged the outage, once for all who meet it.
            except Exception:
                log.exception("%s failed, and will be tried again", name)
            else:
                wait_s = seconds
            await asyncio.sleep(wait_s)
