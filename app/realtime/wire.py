"""Parses an event's JSON into one of the room's commands."""

import json
from typing import Any

import orjson
from pydantic import ValidationError

from app.game.refusal import Refused
from app.room.protocol.commands import Command
from app.room.protocol.permissions import BY_EVENT
from app.transport.packets import shallow


def parse(text: str) -> tuple[str, Command]:
    match _loads(shallow(text)):
        case [str(event), dict(fields)] if event in BY_EVENT:
            pass
        case [str(event)] | [str(event), None] if event in BY_EVENT:
            fields = {}
        case _:
            raise Refused("bad_request")
    try:
        return event, BY_EVENT[event].model_validate(fields)
    except ValidationError:
        raise Refused("bad_request") from None


def _loads(text: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        # orjson rejects broken Unicode, NaN and 1e999 outright, yet each has its own answer.
        try:
            return json.loads(text)
        except ValueError:
            raise Refused("bad_request") from None
