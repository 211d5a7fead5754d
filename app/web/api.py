"""The routes that programs use."""

import io
import re
from functools import lru_cache
from typing import Any

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, ValidationError

from app.game.presets import PRESETS, PresetName
from app.game.refusal import Refused
from app.room import tokens
from app.room.saving.record import new_room
from app.transport.body import read_body
from app.web.directory import Directory
from app.web.links import Links
from app.web.locales import Locales

LARGEST_BODY = 4096
READ = ["GET", "HEAD"]


class NewRoom(BaseModel):
    model_config = ConfigDict(strict=True)

    settings: dict[str, Any] | None = None
    preset: PresetName | None = None
    password: str | None = None
    organiser: str | None = None
    language: str | None = None


def routes(directory: Directory, links: Links, locales: Locales) -> APIRouter:
    router = APIRouter()
    # Every phone at a table asks, and drawing one holds up all the tables.
    draw_once = lru_cache(maxsize=256)(_draw)

    def describe(request: Request, code: str) -> dict[str, str]:
        return {"code": code, "url": links.site(request).room(code)}

    @router.post("/api/rooms", status_code=201)
    async def create_room(request: Request) -> dict[str, str]:
        wish = await _new_room(request)
        settings = PRESETS[wish.preset or "pig"].changed(wish.settings or {})
        organiser = None if wish.organiser is None else tokens.hashed(wish.organiser)
        room = new_room("", settings, organiser, locales.choose(wish.language))
        return describe(request, await directory.create(request, room, wish.password or ""))

    @router.api_route("/api/rooms/{code}", methods=READ)
    async def find_room(request: Request, code: str) -> dict[str, str]:
        return describe(request, (await directory.find(request, code)).code)

    @router.api_route("/r/{code}/qr.svg", methods=READ)
    async def qr_code(request: Request, code: str) -> Response:
        url = links.site(request).room((await directory.find(request, code)).code)
        return Response(draw_once(url), media_type="image/svg+xml")

    @router.post("/r/{code}/link.svg")
    async def private_qr_code(request: Request, code: str) -> Response:
        url = links.site(request).room((await directory.find(request, code)).code)
        rest = (await read_body(request, LARGEST_BODY)).decode(errors="replace")
        if not re.fullmatch(r"(/run)?#link=[\w-]{1,128}", rest, re.ASCII):
            raise Refused("bad_request", "Expected #link=SECRET or /run#link=SECRET.")
        return Response(_draw(url + rest), media_type="image/svg+xml")

    @router.api_route("/healthz", methods=READ)
    async def health() -> dict[str, bool]:
        await directory.store.check_cheaply()
        return {"ok": True}

    return router


def _draw(url: str) -> bytes:
    svg = io.BytesIO()
    # Any of the eight masks scans, and trying them all for the best takes most of the time.
    segno.make_qr(url, error="m", mask=2).save(
        svg, kind="svg", border=2, dark="#22202e", light="#fff8ea", omitsize=True
    )
    return svg.getvalue()


async def _new_room(request: Request) -> NewRoom:
    body = await read_body(request, LARGEST_BODY)
    try:
        return NewRoom.model_validate_json(b"{}" if body.strip() in (b"", b"null") else body)
    except ValidationError:
        expected = 'Expected nothing, or JSON such as {"settings": {"variant": "pig"}}.'
        raise Refused("bad_request", expected) from None
