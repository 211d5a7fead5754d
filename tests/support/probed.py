"""Plants bugs in a test's server, and opens a window on what it holds in memory.

A room's load waits for as long as the server's folder has a file named by its code.
"""

import asyncio
import gc
import socket
import weakref
from collections import Counter
from contextlib import suppress
from pathlib import Path

WATCHED = {"Room", "Runner", "Round", "Connection", "Session", "WebSocketProtocol"}


def wrap(owner, name):
    """Replaces a method by a function that is given the original first."""

    def replace(wrapper):
        original = getattr(owner, name)
        setattr(owner, name, lambda *args, **more: wrapper(original, *args, **more))

    return replace


def plant_bugs():
    from app.game.round import Round
    from app.realtime import gateway
    from app.room.room import Room
    from app.transport import sessions

    def plant(owner, name, when):
        @wrap(owner, name)
        def faulty(original, *args):
            if when(*args):
                raise RuntimeError(f"planted in {name}")
            return original(*args)

    plant(Round, "pass_card", lambda _round, _player, card, _now: card == "bug")
    plant(Room, "wake", lambda room, _now: room.play.game.number and room.roster.named("Timer bug"))
    plant(gateway, "parse", lambda event, _arguments: event == "bug")
    plant(gateway, "_caller", lambda auth: "bug" in str(auth))
    plant(sessions, "room_in", lambda query: "room=bug" in query)


def open_window():
    from starlette.responses import JSONResponse
    from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

    from app.live.runner import Runner
    from app.storage.store import SqlStore
    from app.transport.sessions import Sessions
    from app.web.edge import Edge

    loaded, servers = weakref.WeakSet(), []

    @wrap(Runner, "__init__")
    def remember_room(original, runner, *args, **more):
        original(runner, *args, **more)
        loaded.add(runner)

    @wrap(Sessions, "__init__")
    def remember_server(original, sessions, *args, **more):
        original(sessions, *args, **more)
        servers.append(sessions.sio)

    @wrap(SqlStore, "load")
    async def load_when_let(original, store, code):
        if (hold := Path(code)).exists():
            Path(f"{code}.waiting").touch()
            while hold.exists():
                await asyncio.sleep(0.02)
        return await original(store, code)

    @wrap(WebSocketsSansIOProtocol, "connection_made")
    def small_buffer(original, websocket, transport):
        # Loopback's would take megabytes to fill.
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        original(websocket, transport)

    def census():
        for sid in list(servers[0].eio.sockets):
            with suppress(KeyError):  # Asking makes Engine.IO sweep up a closed session at once.
                servers[0].eio.transport(sid)
        gc.collect()
        ours = (type(each) for each in gc.get_objects())
        kinds = (k for k in ours if k.__name__ in WATCHED and k.__module__.startswith("app."))
        held = Counter(kind.__name__ for kind in kinds)
        held["sessions"] = len(servers[0].eio.sockets)
        held["environ"] = len(servers[0].environ)
        held["namespaces"] = len(servers[0].manager.rooms)
        held["socket.io rooms"] = len(servers[0].manager.rooms.get("/", ()))
        return {"held": +held, "rooms": [runner.room.code for runner in loaded]}

    @wrap(Edge, "__call__")
    async def answer(original, edge, scope, receive, send):
        if scope["path"] == "/census":
            await JSONResponse(census())(scope, receive, send)
        else:
            await original(edge, scope, receive, send)


def probe():
    plant_bugs()
    open_window()
