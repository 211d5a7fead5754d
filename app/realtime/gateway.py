"""Socket.IO's handlers: what happens when a client connects, sends an event, and goes."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

import socketio
from pydantic import ValidationError

from app.config import Config
from app.game.refusal import Code, Refused
from app.live.ports import Ports
from app.live.rooms import Rooms
from app.realtime.outlet import Connection, Outlet
from app.realtime.pacing import Pacing
from app.room import codes, tokens
from app.room.people.audience import Viewer
from app.room.protocol.commands import Command, Move
from app.room.protocol.permissions import BY_EVENT
from app.transport.quotas import Quotas
from app.transport.session import Session

log = logging.getLogger(__name__)

MOST_LINKS = 8


class Gateway:
    def __init__(
        self, config: Config, ports: Ports, rooms: Rooms, quotas: Quotas, outlet: Outlet
    ) -> None:
        self._most_per_address = config.connections_per_address
        self._counters = ports.counters
        self._rooms = rooms
        self._quotas = quotas
        self._outlet = outlet
        self._connections: dict[str, Connection] = {}
        # For each address, this counts the connections of each person there.
        self._people: defaultdict[str, Counter[Hashable]] = defaultdict(Counter)
        self._pacing: defaultdict[str, Pacing] = defaultdict(Pacing)
        outlet.sio.on("connect", self._connect)
        outlet.sio.on("disconnect", self._disconnect)
        outlet.sio.on("*", self._event)

    async def _connect(self, sid: str, environ: dict[str, Any], auth: object) -> None:
        # Socket.IO gives each client a room of its own, and searches them all when any one leaves.
        await self._outlet.sio.leave_room(sid, sid)
        try:
            await self._enter(sid, environ["asgi.scope"]["state"]["session"], auth)
        except Refused as refused:
            self._counters.refusals[refused.code] += 1
            raise socketio.exceptions.ConnectionRefusedError(refused.code) from None
        except Exception:
            log.exception("A connection failed")
            raise socketio.exceptions.ConnectionRefusedError("unavailable") from None

    def _disconnect(self, sid: str, _reason: str) -> None:
        if not (connection := self._connections.pop(sid, None)):
            return
        session = connection.session
        session.set_in_room(False)
        people, person = self._people[session.address], _person(connection)
        people[person] -= 1
        if not people[person]:
            del people[person]
        if not people:
            del self._people[session.address]
            self._pacing.pop(session.address, None)
        connection.runner.disconnect(connection)

    async def _event(self, event: str, sid: str, *arguments: object) -> dict[str, object]:
        """Returns the acknowledgement, once all that the event brought about has been emitted."""
        refusal: Code | None = "unavailable"
        try:
            if connection := self._connections.get(sid):
                refusal = await self._apply(connection, event, arguments)
        except Exception:
            log.exception("A command failed")
        await self._outlet.flush()
        if not refusal:
            return {"ok": True}
        self._counters.refusals[refusal] += 1
        return {"ok": False, "error": refusal}

    async def _apply(
        self, connection: Connection, event: str, arguments: Sequence[object]
    ) -> Code | None:
        """Its answer may have to wait for a write, after it has taken effect."""
        session = connection.session
        answer: asyncio.Future[Code | None] = asyncio.Future()

        def take_effect() -> None:
            if connection.sid not in self._connections:  # It closed while this was waiting.
                raise Refused("unavailable")
            self._counters.events[event] += 1
            connection.runner.command(connection, command, answer.set_result)

        try:
            if not (session.grabs if event == "grab" else session.events).take():
                raise Refused("rate_limited")
            command = parse(event, arguments)
            pacing = self._pacing[session.address]
            await pacing.run(take_effect, session, is_move=isinstance(command, Move))
        except Refused as refused:
            if event == "pass":  # The page has moved the card, and must put it back.
                connection.runner.resend_hand(connection)
            return refused.code
        return await answer

    async def _enter(self, sid: str, session: Session, auth: object) -> None:
        if not session.events.take():
            session.close()
            raise Refused("rate_limited")
        caller = _caller(auth)
        live = self._rooms.runners.get(session.room)
        if live and live.room.expects(caller):
            # A seat's token proves that the code is no guess, whatever others at the address do.
            self._quotas.learn(session.address, session.room)
        with self._quotas.looking_up(session.address, session.room):
            if not codes.is_code(session.room):
                raise Refused("room_not_found")
            runner = await self._rooms.get(session.room)
        if session.closed:  # The client left while the room was loading.
            raise Refused("unavailable")
        connection = Connection(sid, session, runner, caller)
        people, person = self._people.get(session.address, ()), _person(connection)
        is_crowded = 0 < self._most_per_address <= len(people) and person not in people
        if is_crowded and not runner.room.expects(caller):
            raise Refused("rate_limited")
        runner.connect(connection)
        session.set_in_room(True)
        self._connections[sid] = connection
        self._people[session.address][person] += 1


def parse(event: str, arguments: Sequence[object]) -> Command:
    """An event carries one object, which may be left out where it has no fields."""
    fields = arguments[0] if arguments and arguments[0] is not None else {}
    if event not in BY_EVENT or len(arguments) > 1:
        raise Refused("bad_request")
    try:
        return BY_EVENT[event].model_validate(fields)
    except ValidationError:
        raise Refused("bad_request") from None


def _person(connection: Connection) -> Hashable:
    """Someone who reloads is still one person, though their old connection may linger a while."""
    return (connection.session.room, connection.own_token) if connection.own_token else connection


def _caller(auth: object) -> Viewer:
    """A link that was cut short in a message is as good as a cancelled one."""
    fields = {} if auth is None else auth
    if not isinstance(fields, dict) or not isinstance(token := fields.get("token"), str | None):
        raise Refused("bad_request")
    links = fields["links"][:MOST_LINKS] if isinstance(fields.get("links"), list) else []
    whole = [link for link in links if isinstance(link, str) and tokens.is_well_formed(link)]
    return Viewer(None if token is None else tokens.hashed(token), [*map(tokens.hashed, whole)])
