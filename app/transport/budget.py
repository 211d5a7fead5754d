"""Shares out the server's time, so that no address can slow the tables, whatever it asks for.

An address that has had its share is made to wait. Refusing it would save little, because a refusal
costs nearly as much as a file does, and the next request would follow at once.
"""

import asyncio
import types
from collections import Counter
from collections.abc import Awaitable, Callable, Generator
from functools import lru_cache
from time import monotonic, process_time, thread_time
from typing import Any

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.transport.quotas import MOST_KNOWN, address_of
from app.transport.rate_limit import RateLimit

# A hall that arrives gets the larger share, until each of its phones has had PER_PHONE_S.
HALL_SHARE, LASTING_SHARE = 0.5, 0.1
AT_FULL_SPEED_S = 0.25
PER_PHONE_S = 0.01
LEAST_PHONES = 500
# A browser asks over six connections, and may have given up on as many requests.
WAITING_PER_PHONE = 12
# These are estimates of what uvicorn spends on a request before and after the application has it.
REQUEST_S, HEADER_S = 0.0002, 0.000005
# Play is not timed, so these are estimates too: of opening a WebSocket, and of a faulty poll.
WEBSOCKET_S, POLL_S = 0.001, 0.0002
AT_ONCE = 4
# A request that waits for its client, or for a database that hangs, must not hold up the rest.
LONGEST_TURN_S = 0.25
REFUSE_AFTER_S = 1


class Account:
    """One address's seconds of CPU, which grow back at a share of the clock, and its requests."""

    def __init__(self, phones: int) -> None:
        self._waiting, self._most_waiting = 0, phones * WAITING_PER_PHONE
        self._allowances = (
            RateLimit(HALL_SHARE, AT_FULL_SPEED_S),
            RateLimit(LASTING_SHARE, AT_FULL_SPEED_S + phones * PER_PHONE_S),
        )
        self._places = asyncio.Semaphore(AT_ONCE)
        self._turns: dict[object, asyncio.TimerHandle] = {}
        self._other_threads_s = 0.0

    @property
    def is_full(self) -> bool:
        return self._waiting >= self._most_waiting

    def spend(self, seconds: float) -> None:
        for allowance in self._allowances:
            allowance.spend(seconds)

    async def begin_turn(self, request: object) -> None:
        self._waiting += 1
        try:
            await self._places.acquire()
        finally:
            self._waiting -= 1
        try:
            await asyncio.sleep(0)  # The tables go first, even while the address has time left.
            while (wait_s := max(each.overdrawn_for_s() for each in self._allowances)) > 0:
                await asyncio.sleep(wait_s + 0.001)  # The loop's timers count in milliseconds.
        except asyncio.CancelledError:
            self._places.release()
            raise
        self._pay_for_other_threads()
        loop = asyncio.get_running_loop()
        self._turns[request] = loop.call_later(LONGEST_TURN_S, self.end_turn, request)

    def end_turn(self, request: object) -> None:
        if request in self._turns:
            self._pay_for_other_threads()
            self._turns.pop(request).cancel()
            self._places.release()

    @types.coroutine
    def pay_for(self, work: Awaitable[None]) -> Generator[Any, None, None]:
        """Awaits `work`, and pays for each of its steps, but not for what runs between them."""
        steps, error = work.__await__(), None
        while True:
            began = thread_time()
            try:
                awaited = steps.throw(error) if error else next(steps)
            except StopIteration:
                return
            finally:
                error = None
                self.spend(thread_time() - began)
            try:
                yield awaited
            except BaseException as thrown:
                error = thrown

    def _pay_for_other_threads(self) -> None:
        """SQLite works on threads, which take the interpreter from the tables just the same."""
        before, self._other_threads_s = self._other_threads_s, process_time() - thread_time()
        if self._turns:
            self.spend(max(0, self._other_threads_s - before))


class Budget:
    """Stands in front of every route. An address may have `phones`, and 0 means no limit."""

    def __init__(
        self, app: ASGIApp, phones: int, is_play: Callable[[Scope], bool], refusals: Counter[str]
    ) -> None:
        self._app = app
        self._phones = phones and max(phones, LEAST_PHONES)
        self._is_play = is_play
        self._refusals = refusals
        self._account = lru_cache(MOST_KNOWN)(lambda _address: Account(self._phones))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._phones or scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        account = self._account(address_of(scope))
        cost_s = REQUEST_S + HEADER_S * len(scope["headers"])
        if _is_ordinary(scope) and self._is_play(scope):
            await self._serve_play(account, cost_s + POLL_S, scope, receive, send)
        elif account.is_full:
            await self._refuse(scope, receive, send)
        elif scope["type"] == "websocket":
            await _queue(account, cost_s + WEBSOCKET_S)
            await self._app(scope, receive, send)  # From here on, its session's limits apply.
        else:
            await self._serve(account, cost_s, scope, receive, send)

    async def _serve(
        self, account: Account, cost_s: float, scope: Scope, receive: Receive, send: Send
    ) -> None:
        request = object()

        async def receive_in_turn() -> Message:
            """Otherwise many bodies could be held back, and then all be worked on at once."""
            asked_at, message = monotonic(), await receive()
            if message["type"] == "http.request" and monotonic() > asked_at + LONGEST_TURN_S:
                account.end_turn(request)
                await account.begin_turn(request)
            return message

        await account.begin_turn(request)
        try:
            account.spend(cost_s)
            await account.pay_for(self._app(scope, receive_in_turn, send))
        finally:
            account.end_turn(request)

    async def _serve_play(
        self, account: Account, cost_s: float, scope: Scope, receive: Receive, send: Send
    ) -> None:
        """A polling phone's cards never wait, but a request that it gets wrong does."""

        async def send_errors_in_turn(message: Message) -> None:
            if message.get("status", 200) != 200:
                wait = asyncio.sleep(REFUSE_AFTER_S) if account.is_full else _queue(account, cost_s)
                await wait
            await send(message)

        await self._app(scope, receive, send_errors_in_turn)

    async def _refuse(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._refusals["rate_limited"] += 1
        await asyncio.sleep(REFUSE_AFTER_S)  # This keeps a loop of refusals slow.
        answer = {"error": "rate_limited", "detail": "Too many requests from this address at once."}
        await JSONResponse(answer, 429, {"retry-after": "60"})(scope, receive, send)


def _is_ordinary(scope: Scope) -> bool:
    """Whether it is cheap to read, as all of a browser's polls and posts are."""
    is_short = len(scope["headers"]) <= 64 and len(scope["query_string"]) <= 256
    return is_short and scope.get("method") in ("GET", "POST")


async def _queue(account: Account, cost_s: float) -> None:
    await account.begin_turn(request := object())
    account.spend(cost_s)
    account.end_turn(request)
