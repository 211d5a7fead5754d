"""The roll call, by which a command asks every running server who is connected.

The database is the one thing that all the servers and the command share, and guests cannot reach
it. Each server has a row there. The command raises `asked` in every row, and a server that sees
this writes down its rooms as they are at that moment. So an answer is never stale, no two clocks
are compared, and a server that nobody asks writes nothing.
"""

import asyncio
import secrets
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from app.live.ports import StoreUnavailable
from app.live.rooms import Rooms
from app.storage.database import Database
from app.storage.tables import PROCESSES

LISTEN_EVERY_S = 1
ANSWER_WITHIN_S = 5
SIGN_OFF_WITHIN_S = 0.5


class LiveRoom(NamedTuple):
    code: str
    epoch: int
    players: int
    watchers: int
    playing: bool


class RollCall(NamedTuple):
    answered: list[str]
    silent: list[str]
    rooms: dict[str, LiveRoom]


class Responder:
    """Answers the roll call for one server."""

    def __init__(self, database: Database, name: str, rooms: Rooms) -> None:
        self._database = database
        self._name = name
        self._rooms = rooms
        self._id = secrets.token_hex(8)  # Two machines may have the same name.
        self._replaces = {"name": name}  # It takes the place of any that crashed at its address.

    async def answer_if_asked(self) -> None:
        query = select(PROCESSES.c.asked, PROCESSES.c.answered).filter_by(id=self._id)
        row = await self._database.read(lambda db: db.execute(query).first())
        if not row:
            await self._database.write(self._sign_on)
            self._replaces = {"id": self._id}
        elif row.asked != row.answered:
            held = [it for it in self._rooms.runners.values() if not it.closed]
            rooms = [LiveRoom(it.room.code, it.epoch, *it.room.census) for it in held]
            answer = update(PROCESSES).filter_by(id=self._id)
            answer = answer.values(answered=row.asked, rooms=rooms)
            await self._database.write(lambda db: db.execute(answer))

    async def sign_off(self) -> None:
        """A row that is left behind does no harm, so this does not hold up a stop."""
        own_row = delete(PROCESSES).filter_by(id=self._id)
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(SIGN_OFF_WITHIN_S):
                await self._database.write(lambda db: db.execute(own_row))

    def _sign_on(self, db: Connection) -> None:
        db.execute(delete(PROCESSES).filter_by(**self._replaces))
        row = {"id": self._id, "name": self._name, "asked": 0, "answered": 0, "rooms": []}
        db.execute(insert(PROCESSES), row)


async def call_roll(database: Database) -> RollCall:
    """A server that stays silent is struck off. If it was only frozen, it signs on again."""
    ask = update(PROCESSES).values(asked=PROCESSES.c.asked + 1)
    ask_all = ask.returning(PROCESSES.c.id, PROCESSES.c.name, PROCESSES.c.asked)
    waiting = {row.id: row for row in await database.write(lambda db: db.execute(ask_all).all())}
    answers = select(PROCESSES.c.id, PROCESSES.c.answered, PROCESSES.c.rooms)
    answered: list[str] = []
    rooms: list[LiveRoom] = []
    clock = asyncio.get_running_loop().time
    deadline = clock() + ANSWER_WITHIN_S
    while waiting and clock() < deadline:
        await asyncio.sleep(0.1)
        for row in await database.read(lambda db: db.execute(answers).all()):
            if row.id in waiting and row.answered >= waiting[row.id].asked:
                answered.append(waiting.pop(row.id).name)
                rooms += map(LiveRoom._make, row.rooms)
    if waiting:
        strike_off = delete(PROCESSES).where(PROCESSES.c.id.in_(waiting))
        await database.write(lambda db: db.execute(strike_off))
    # For a moment after a room moves, two servers have it. The one with the later epoch owns it.
    owned = {room.code: room for room in sorted(rooms, key=lambda room: room.epoch)}
    # A server keeps a room in memory for a while after everyone has gone.
    in_use = {code: room for code, room in owned.items() if room.players or room.watchers}
    return RollCall(sorted(answered), sorted(row.name for row in waiting.values()), in_use)
