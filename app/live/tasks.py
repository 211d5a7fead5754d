"""Background tasks have names and owners, and their failures are logged."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from app.live.ports import StoreUnavailable

log = logging.getLogger(__name__)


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
            try:
                await work()
            except StoreUnavailable as error:
                log.debug("%s will try again: %s", name, error)
            except Exception:
                log.exception("%s failed", name)
            await asyncio.sleep(seconds)
