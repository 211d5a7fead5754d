"""Chooses the event loop."""

import asyncio

from uvicorn.loops.auto import auto_loop_factory


def new_event_loop() -> asyncio.AbstractEventLoop:
    """Returns uvloop's where that is installed, and otherwise asyncio's own."""
    return auto_loop_factory()()
