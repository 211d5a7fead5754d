"""The pages that people open."""

import re
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from app import TEMPLATES
from app.config import Config
from app.game.cards import LARGEST_PARTY
from app.game.refusal import Refused
from app.game.settings import Settings
from app.room import codes
from app.room.protocol.commands import PIGS
from app.storage.door import Door
from app.transport import sockets
from app.web.api import READ
from app.web.assets import INLINE
from app.web.directory import Directory
from app.web.links import Links
from app.web.locales import Locales

GROUND = "#093534"
_LOOK = {"display": "standalone", "background_color": GROUND, "theme_color": GROUND}


class Pages:
    def __init__(self, config: Config, links: Links, locales: Locales, build: str) -> None:
        self._config = config
        self.links = links
        self._build = build
        self.locales = locales
        self._templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
        self._templates.trim_blocks = self._templates.lstrip_blocks = True
        self._templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
        self._templates.globals |= {"inline": INLINE, "pigs": PIGS}
        self._templates.filters["without_gaps"] = lambda html: Markup(re.sub(r">\s+<", "><", html))

    def render(self, request: Request, name: str, status: int = 200, **extra: object) -> Response:
        lang = self.locales.asked_for(request)
        boot = {
            "base": request.state.base,
            "static": self._static(request),
            "build": self._build,
            "lang": lang,
            "languages": self.locales.names,
            "browser_lang": self.locales.choose(None, request.headers.get("accept-language", "")),
            "strings": self.locales.for_page(lang, name.removesuffix(".html")),
            "needs_password": self._config.password is not None,
            "keep_rooms_days": self._config.keep_rooms_days,
            "largest_party": LARGEST_PARTY,
            "ping_every_s": sockets.PING_EVERY_S,
            "codes": {"alphabet": codes.ALPHABET, "length": codes.LENGTH},
            **extra,
        }
        page = self._templates.get_template(name).render(
            boot,
            boot=boot,
            query=dict(request.query_params),
            site=self.links.site(request).url,
            t=partial(self.locales.text, lang),
        )
        return HTMLResponse(page, status, {"vary": "accept-language"})

    def routes(self, directory: Directory) -> APIRouter:
        router = APIRouter()

        def add_room_page(name: str, *paths: str) -> None:
            async def show(request: Request, code: str) -> Response:
                door, site = await directory.find(request, code), self.links.site(request)
                room = {"code": door.code, "url": site.room(door.code), "reach": site.reach}
                room["room_title"] = door.public_title
                return self.render(request, name, 200, **room, form=_form(door))

            for path in paths:
                router.add_api_route(path, show, methods=READ)

        add_room_page("tv.html", "/r/{code}/tv", "/r/{code}/tv/")
        add_room_page("organiser.html", "/r/{code}/run", "/r/{code}/run/")
        add_room_page("results.html", "/r/{code}/results", "/r/{code}/results/")
        # Chat apps add slashes and punctuation to a link, and people type it in capitals.
        add_room_page("room.html", "/r/{code:path}", "/R/{code:path}")

        @router.api_route("/", methods=READ)
        async def home(request: Request) -> Response:
            return self.render(request, "home.html")

        @router.api_route("/how-to-play", methods=READ)
        async def how_to_play(request: Request) -> Response:
            # Someone who came from an invitation is sent back to that room.
            code = codes.read(request.query_params.get("room", "")) or ""
            return self.render(request, "how.html", code=code, spelling=self._spelling(request))

        @router.api_route("/manifest.webmanifest", methods=READ)
        async def manifest(request: Request) -> Response:
            images = f"{self._static(request)}/img"
            icons = [
                {"src": f"{images}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
                for size in (192, 512)
            ]
            name = self.locales.text(self.locales.asked_for(request), "title")
            fields = {"name": name, "start_url": f"{request.state.base}/", "icons": icons, **_LOOK}
            return JSONResponse(fields, media_type="application/manifest+json")

        return router

    def _spelling(self, request: Request) -> tuple[str, ...]:
        """A room's link to the rules names its word. Otherwise each language has its own."""
        with suppress(KeyError, Refused):
            return Settings().changed({"word": request.query_params["word"]}).spelling
        lang = self.locales.asked_for(request)
        return Settings(word=self.locales.text(lang, "word.offered")).spelling

    def _static(self, request: Request) -> str:
        return f"{request.state.base}/static/{self._build}"


def _form(door: Door) -> dict[str, bool] | None:
    """Says which form a stranger is shown. A room that is shut gives nothing away."""
    if door.is_shut:
        return None
    return {
        "takes_a_name": door.settings.names == "typed",
        "is_full": door.seated >= door.settings.most_players,
        "is_party": door.settings.format == "party",
    }
