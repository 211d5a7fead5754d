"""Starts the server, and says where it is."""

import logging
import os
import signal
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from app.cli.copies import upgrade
from app.cli.database_errors import explain_database_errors
from app.cli.errors import explain_port_errors
from app.cli.greeting import greet
from app.cli.repeats import ENDED_AFTER_S, Repeats
from app.config import Config
from app.live.rooms import Rooms
from app.live.tasks import Tasks
from app.main import Spoons
from app.storage.database import Database
from app.storage.expiry import renew_after_long_stop
from app.storage.processes import LISTEN_EVERY_S, Responder
from app.transport.server import Server, listen
from app.web.metrics import Metrics

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


async def serve(config: Config, database: Database, host: str, port: int) -> None:
    for number in STOP_SIGNALS:  # There is nothing to save yet, and a migration rolls back.
        signal.signal(number, lambda *_: os._exit(0))
    # The ports come first, so that one that is taken leaves no database behind.
    with explain_port_errors(host, port, "--port"):
        listener = listen(host, port)
    with listener:
        with explain_port_errors(host, config.metrics_port, "SPOONS_METRICS_PORT"):
            metrics = Metrics(host, config.metrics_port) if config.metrics_port else None
        with explain_database_errors(database):
            await upgrade(database)
            if count := await renew_after_long_stop(database, timedelta(config.keep_rooms_days)):
                log.info("The server was off for long, so %d rooms get their days afresh.", count)
        spoons = Spoons(config, database, host)
        if metrics:
            metrics.watch(spoons.rooms, spoons.ports.counters, database.health)
        port = listener.getsockname()[1]  # The system has chosen one, if 0 was asked for.
        server = Server(spoons, on_ready=lambda: greet(spoons.links, port, config))
        # uvicorn raises the signal again once it has stopped, with the database yet to be closed.
        for number in STOP_SIGNALS:
            signal.signal(number, server.handle_exit)
        async with _logging_repeats_once(), _answering_roll_calls(database, spoons.rooms, port):
            await server.serve([listener])


@asynccontextmanager
async def _logging_repeats_once() -> AsyncIterator[None]:
    repeats, tasks = Repeats(), Tasks()
    for handler in logging.getLogger().handlers:
        handler.addFilter(repeats)
    tasks.every(ENDED_AFTER_S / 10, "reporting failures that have ended", repeats.report_ended)
    try:
        yield
    finally:
        await tasks.stop()


@asynccontextmanager
async def _answering_roll_calls(database: Database, rooms: Rooms, port: int) -> AsyncIterator[None]:
    """This is how `spoons status` and `spoons rooms` learn who is connected to this server."""
    responder, tasks = Responder(database, f"{socket.gethostname()}:{port}", rooms), Tasks()
    tasks.every(LISTEN_EVERY_S, "answering the roll call", responder.answer_if_asked)
    try:
        yield
    finally:
        await tasks.stop()
        await responder.sign_off()
