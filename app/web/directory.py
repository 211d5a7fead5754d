"""Makes and finds rooms for the routes. It reads a room's rows, and never loads the room."""

import hmac
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from random import SystemRandom

from fastapi import Request

from app.config import Config, without_padding
from app.game.refusal import Refused
from app.room import codes, tokens
from app.room.saving.record import Record
from app.storage.door import Door, read_door, read_insider
from app.storage.store import SqlStore
from app.transport.quotas import Quotas, address_of

CODES_TO_TRY = 20


class Directory:
    def __init__(self, config: Config, store: SqlStore, quotas: Quotas) -> None:
        self._config = config
        self.store = store
        self._quotas = quotas

    async def create(self, request: Request, room: Record, password: str) -> str:
        """Stores the room under a code that is free, and returns the code."""
        address = address_of(request.scope)
        # A wrong password counts too, so it cannot be guessed any faster.
        self._quotas.new_rooms.check(address)
        self._quotas.new_rooms.count(address)
        if self._config.password:
            # The setting has lost any quotes and spaces around it, so what is typed does too.
            wanted = self._config.password.get_secret_value()
            given = without_padding(password)
            if not hmac.compare_digest(*(s.encode(errors="replace") for s in (given, wanted))):
                raise Refused("wrong_password", "This server needs its password to start a game.")
        if await self.store.count() < self._config.max_rooms:
            for _ in range(CODES_TO_TRY):
                code = codes.draw(SystemRandom())
                if await self.store.create(replace(room, code=code)):
                    self._quotas.learn(address, code)
                    return code
        raise Refused("server_full", "This server has as many rooms as it may keep.")

    async def find(self, request: Request, typed: str) -> Door:
        code = codes.read(typed) or ""
        with self._quotas.looking_up(address_of(request.scope), code):
            read = partial(read_door, code, self._config.sleep_after_s)
            if not code or not (door := await self.store.database.read(read)):
                raise Refused("room_not_found", "No room has this code.")
        return door

    def kept_until(self, door: Door) -> datetime:
        days = self._config.keep_rooms_days if door.owner else self._config.keep_unjoined_rooms_days
        return door.used_at + timedelta(days)

    async def enter(self, request: Request, typed: str) -> tuple[Door, str | None]:
        """Finds a room for somebody who may read its results, and their id if it knows them."""
        door = await self.find(request, typed)
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        token = request.headers.get("x-spoons-token", token if scheme.lower() == "bearer" else "")
        insider = None
        if tokens.is_well_formed(token := token.strip()):
            read = partial(read_insider, door.code, tokens.hashed(token))
            insider = await self.store.database.read(read)
        if door.is_shut and not insider:
            raise Refused("room_locked", "This room is locked or asleep. Send a guest's token.")
        return door, insider
