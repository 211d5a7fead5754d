"""What happens when a client connects, sends an event, and goes."""

import logging
from collections import Counter, defaultdict
from collections.abc import Hashable
from functools import partial

from app.config import Config
from app.game.refusal import Code, Refused
from app.live.ports import Ports
from app.live.rooms import Rooms
from app.live.runner import Runner
from app.realtime import wire
from app.realtime.connection import Connection
from app.room import codes, tokens
from app.transport.packets import encode_ack
from app.transport.quotas import Quotas
from app.transport.session import EventHandler, Session

log = logging.getLogger(__name__)


class Gateway:
    def __init__(self, config: Config, ports: Ports, rooms: Rooms, quotas: Quotas) -> None:
        self._most_per_address = config.connections_per_address
        self._ports = ports
        self._rooms = rooms
        self._quotas = quotas
        self._connections: dict[Session, Connection] = {}
        # For each address, this counts the connections of each person there.
        self._people: defaultdict[str, Counter[Hashable]] = defaultdict(Counter)

    async def connect(self, session: Session, auth: object) -> EventHandler:
        if not session.events.take():
            session.drop()
            raise Refused("rate_limited")
        token = _hashed_token(auth)
        live = self._rooms.runners.get(session.room)
        if live and live.room.expects(token):
            # A seat's token proves that the code is no guess, whatever others at the address do.
            self._quotas.learn(session.address, session.room)
        find = partial(self._find, session.room)
        runner = await self._quotas.look_up(session.address, session.room, find)
        if session.closed:  # The client left while the room was loading.
            raise Refused("unavailable")
        connection = Connection(session, runner, token)
        if self._crowds_its_address(connection) and not runner.room.expects(token):
            raise Refused("rate_limited")
        runner.connect(connection)
        self._connections[session] = connection
        self._people[session.address][_person(connection)] += 1
        return partial(self._event, connection)

    def disconnect(self, session: Session) -> None:
        connection = self._connections.pop(session)
        people, person = self._people[session.address], _person(connection)
        people[person] -= 1
        if not people[person]:
            del people[person]
        if not people:
            del self._people[session.address]
        connection.runner.disconnect(connection)

    async def _find(self, code: str) -> Runner:
        if not codes.is_code(code):
            raise Refused("room_not_found")
        return await self._rooms.get(code)

    def _crowds_its_address(self, connection: Connection) -> bool:
        people = self._people.get(connection.session.address, ())
        return 0 < self._most_per_address <= len(people) and _person(connection) not in people

    def _event(self, connection: Connection, text: str, ack: str | None) -> None:
        session = connection.session
        reply = partial(self._reply, session, ack)
        limit = session.grabs if text.startswith('["grab"') else session.events
        try:
            if not limit.take():
                raise Refused("rate_limited")
            event, command = wire.parse(text)
            self._ports.counters.events[event] += 1
            connection.runner.command(connection, command, reply)
        except Refused as refused:
            if text.startswith('["pass"'):  # The page has moved the card, and must put it back.
                connection.runner.resend_hand(connection)
            reply(refused.code)
        except Exception:
            log.exception("A command failed")
            reply("unavailable")

    def _reply(self, session: Session, ack: str | None, refusal: Code | None) -> None:
        if refusal:
            self._ports.counters.refusals[refusal] += 1
        if ack:
            answer = {"ok": False, "error": refusal} if refusal else {"ok": True}
            session.send(encode_ack(ack, answer))


def _person(connection: Connection) -> Hashable:
    """Someone who reloads is still one person, though their old connection may linger a while."""
    return (connection.session.room, connection.token) if connection.token else connection


def _hashed_token(auth: object) -> str | None:
    match auth:
        case {"token": str(token)}:
            return tokens.hashed(token)
        case None | {"token": None}:
            return None
        case dict() if "token" not in auth:
            return None
    raise Refused("bad_request")
