"""Gathers requests that come at about the same time, so that one transaction answers them all."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Generic, TypeVar

Found = TypeVar("Found")

GATHER_S = 0.01
LARGEST = 100


class Batches(Generic[Found]):
    """The busier the event loop is, the later a batch leaves, and so the more it holds."""

    def __init__(self, fetch: Callable[[list[str]], Awaitable[Mapping[str, Found]]]) -> None:
        self._fetch = fetch
        self._codes: list[str] = []  # These belong to the batch that is being gathered.
        self._answer: asyncio.Task[Mapping[str, Found]] | None = None

    async def get(self, code: str) -> Found | None:
        """A code that is asked for twice is fetched twice."""
        if not self._answer or code in self._codes or len(self._codes) == LARGEST:
            self._codes = []
            self._answer = asyncio.create_task(self._gather_and_fetch(self._codes))
        self._codes.append(code)
        return (await asyncio.shield(self._answer)).get(code)

    async def _gather_and_fetch(self, codes: list[str]) -> Mapping[str, Found]:
        await asyncio.sleep(GATHER_S)
        if codes is self._codes:
            self._answer = None
        return await self._fetch(codes)
