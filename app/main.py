"""The wiring."""

import logging
from datetime import timedelta
from math import inf

from starlette.types import Receive, Scope, Send

from app.config import Config
from app.live.ports import Ports
from app.live.rooms import RoomConfig, Rooms
from app.live.tasks import Tasks
from app.realtime.gateway import Gateway
from app.realtime.outlet import Outlet
from app.storage.database import Database
from app.storage.health import CHECK_EVERY_S
from app.storage.store import SqlStore
from app.transport.budget import Budget
from app.transport.quotas import Quotas
from app.transport.sessions import Sessions, is_for_sockets
from app.transport.sockets import create_server
from app.transport.stalls import watch
from app.web.assets import Assets
from app.web.directory import Directory
from app.web.edge import Edge
from app.web.links import Links
from app.web.locales import Locales
from app.web.pages import Pages
from app.web.site import create_site

log = logging.getLogger(__name__)


class Spoons:
    """One process's game. `asgi` serves it between `start()` and `stop()`."""

    def __init__(self, config: Config, database: Database, listening_on: str) -> None:
        locales, outlet = Locales(), Outlet(create_server())
        assets = Assets(locales)
        quotas = Quotas(config.rooms_per_minute, config.wrong_codes_per_minute)
        most_rooms, empty_ms = config.max_live_rooms, config.empty_room_s * 1000
        rooms = RoomConfig(config.timing, assets.build, most_rooms, empty_ms, locales.player_names)
        self.config = config
        database.latest_stall = watch.latest
        self.store = SqlStore(database)
        self.links = Links(config.public_url, listening_on)
        self.ports = Ports(self.store, outlet, lambda: watch.running_time() * 1000, watch.latest)
        self.rooms = Rooms(self.ports, rooms)
        Gateway(config, self.ports, self.rooms, quotas, outlet)
        refusals, phones = self.ports.counters.refusals, config.connections_per_address
        self.sessions = Sessions(outlet.sio, config, refusals)
        pages = Pages(config, self.links, locales, assets.build)
        self.site = create_site(Directory(config, self.store, quotas), pages, assets, refusals)
        self.asgi = Edge(Budget(self._route, phones, self.sessions.knows, refusals), config)
        self._chores = Tasks()

    def start(self) -> None:
        self._chores.start("watching for stalls", watch.run())
        self.rooms.start()
        self._chores.every(CHECK_EVERY_S, "checking the database", self.store.check)
        shortest_s = min(self.config.keep_rooms_days, self.config.keep_unjoined_rooms_days) * 86400
        note_every_s = min(60, shortest_s / 10, (self.config.sleep_after_s or inf) / 10)
        self._chores.every(max(0.05, note_every_s), "noting which rooms are in use", self._note_use)
        self._chores.every(min(3600, max(0.5, shortest_s / 4)), "forgetting rooms", self._forget)

    async def stop(self) -> None:
        await self._chores.stop()
        await self.rooms.stop()
        await self.sessions.stop()

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        if is_for_sockets(scope):
            await self.sessions(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await self.site(scope, receive, send)

    async def _note_use(self) -> None:
        await self.store.note_use(self.rooms.in_use())

    async def _forget(self) -> None:
        await self._note_use()
        used = timedelta(days=self.config.keep_rooms_days)
        unjoined = timedelta(days=self.config.keep_unjoined_rooms_days)
        if count := await self.store.forget(used, unjoined):
            log.info("Forgot %d unused rooms.", count)
