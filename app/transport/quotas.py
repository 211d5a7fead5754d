"""Limits what one address may do, over HTTP and sockets alike."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.types import Scope

from app.game.refusal import Refused

MOST_KNOWN = 10_000


def address_of(scope: Scope) -> str:
    """One IPv6 subscriber has a whole /64, so that counts as one address."""
    return _subscriber(scope["client"][0] if scope.get("client") else "")


@lru_cache(maxsize=1024)
def _subscriber(host: str) -> str:
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host


class PerMinute:
    def __init__(self, most: int, limit_reached: str) -> None:
        self._limit = RateLimitItemPerMinute(most) if most else None
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._detail = f"{limit_reached} Try again in a minute."

    def check(self, address: str) -> None:
        if self._limit and not self._limiter.test(self._limit, address):
            raise Refused("rate_limited", self._detail)

    def count(self, address: str) -> None:
        if self._limit:
            self._limiter.hit(self._limit, address)


class Quotas:
    def __init__(self, rooms_per_minute: int, wrong_codes_per_minute: int) -> None:
        self.new_rooms = PerMinute(rooms_per_minute, "Too many new rooms from this address.")
        self._wrong_codes = PerMinute(wrong_codes_per_minute, "Too many wrong codes.")
        self._known: OrderedDict[tuple[str, str], None] = OrderedDict()

    @contextmanager
    def looking_up(self, address: str, code: str) -> Iterator[None]:
        """Past the limit even a right guess is refused, or guessing would still work.

        A room that the address has found before stays open to it: one cousin's guessing must not
        lock the rest of the house out of their game.
        """
        known = (address, code) in self._known
        if not known:
            self._wrong_codes.check(address)
        try:
            yield
        except Refused as refused:
            # A hall that redials a room which has just been closed is not guessing.
            if refused.code == "room_not_found" and not known:
                self._wrong_codes.count(address)
            raise
        if not known:
            self._wrong_codes.check(address)  # Guesses made at the same moment have been counted.
        self.learn(address, code)

    def learn(self, address: str, code: str) -> None:
        self._known[address, code] = None
        self._known.move_to_end((address, code))
        if len(self._known) > MOST_KNOWN:
            self._known.popitem(last=False)
