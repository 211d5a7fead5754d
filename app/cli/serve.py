"""Starts the server, and says where it is."""

import errno
import logging
import os
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from app.cli.copies import upgrade
from app.cli.errors import CommandError, explain_database_errors
from app.cli.greeting import greet
from app.cli.logs import ENDED_AFTER_S, Repeats
from app.config import Config
from app.live.tasks import Tasks
from app.main import Spoons
from app.storage.database import Database
from app.storage.expiry import renew_after_long_stop
from app.storage.processes import LISTEN_EVERY_S, Responder
from app.transport.server import Server, listen
from app.web.metrics import GameMetrics, serve_metrics

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


async def serve(config: Config, database: Database, host: str, port: int) -> None:
    for number in STOP_SIGNALS:  # There is nothing to save yet, and a migration rolls back.
        signal.signal(number, lambda *_: os._exit(0))
    # The ports come first, so that one that is taken leaves no database behind.
    with _explain_port_errors(host, port, "--port"):
        listener = listen(host, port)
    with listener:
        address, port, *_ = listener.getsockname()  # The system chooses a port, if 0 is asked for.
        with _explain_port_errors(host, config.metrics_port, "SPOONS_METRICS_PORT"):
            metrics = serve_metrics(address, config.metrics_port) if config.metrics_port else None
        with explain_database_errors(database):
            await upgrade(database)
            if count := await renew_after_long_stop(database, timedelta(config.keep_rooms_days)):
                log.info("The server was off for long, so %d rooms get their days afresh.", count)
        spoons = Spoons(config, database, host)
        if metrics:
            metrics.register(GameMetrics(spoons.rooms, spoons.ports.counters, database.health))
        server = Server(spoons.asgi, spoons.stop, lambda: greet(spoons.links, port, config))
        # uvicorn raises the signal again once it has stopped, with the database yet to be closed.
        for number in STOP_SIGNALS:
            signal.signal(number, server.handle_exit)
        repeats, chores = Repeats(), Tasks()
        for handler in logging.getLogger().handlers:
            handler.addFilter(repeats)
        chores.every(ENDED_AFTER_S / 10, "reporting failures that have ended", repeats.report_ended)
        responder = Responder(database, f"{socket.gethostname()}:{port}", spoons.rooms)
        chores.every(LISTEN_EVERY_S, "answering the roll call", responder.answer_if_asked)
        spoons.start()
        try:
            await server.serve([listener])
        finally:
            await chores.stop()
            await responder.sign_off()


@contextmanager
def _explain_port_errors(host: str, port: int, option: str) -> Iterator[None]:
    try:
        yield
    except (OSError, OverflowError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CommandError(f"port {port} is in use. Choose another with {option}.") from None
        raise CommandError(
            f"cannot listen on {host} port {port}: {error}. Check --host and {option}."
        ) from None
