"""Making and finding rooms for the routes, which read a room's row and never load it."""

import hmac
from random import SystemRandom

from fastapi import Request

from app.config import Config
from app.game.refusal import Refused
from app.game.settings import Settings
from app.quotas import Quotas, address_of
from app.room import codes
from app.room.record import Record
from app.storage.store import SqlStore

DRAWS = 20


class Directory:
    def __init__(self, config: Config, store: SqlStore, quotas: Quotas) -> None:
        self._config = config
        self._store = store
        self._quotas = quotas

    async def create(self, request: Request, settings: Settings, password: str) -> str:
        address = address_of(request.scope)
        # A wrong password counts too, so it cannot be guessed any faster.
        self._quotas.new_rooms.check(address)
        self._quotas.new_rooms.count(address)
        if self._config.password:
            given, wanted = password, self._config.password.get_secret_value()
            if not hmac.compare_digest(*(s.encode(errors="replace") for s in (given, wanted))):
                raise Refused("wrong_password", "This server needs its password to start a game.")
        if await self._store.count() < self._config.max_rooms:
            for _ in range(DRAWS):
                code = codes.draw(SystemRandom())
                if await self._store.create(Record(code, settings)):
                    self._quotas.learn(address, code)
                    return code
        raise Refused("server_full", "This server has as many rooms as it may keep.")

    async def find(self, request: Request, typed: str) -> str:
        code = codes.read(typed) or ""

        async def find() -> str:
            if not code or not await self._store.exists(code):
                raise Refused("room_not_found", "No room has this code.")
            return code

        return await self._quotas.look_up(address_of(request.scope), code, find)
