"""Serves static/ from memory, under a hash of its contents, so that no file is ever stale."""

import gzip
import hashlib
import mimetypes
import re
from pathlib import Path
from typing import NamedTuple

import orjson
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from app import STATIC, TEMPLATES
from app.web.locales import Locales

# Some systems' own tables get these wrong, and browsers refuse a module of the wrong type.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
_PATH = re.compile(r"/static/(?P<build>[^/]+)/(?P<name>.+)")
# These two are written into every page, so that its form needs no other file.
INLINE = {
    "style": (STATIC / "dist/inline.css").read_text("utf-8"),
    "script": (STATIC / "dist/inline.js").read_text("utf-8"),
}


class Asset(NamedTuple):
    media_type: str
    plain: bytes
    gzipped: bytes


class Assets:
    def __init__(self, locales: Locales) -> None:
        # The sources in js/ reach a phone only as the bundles in dist/.
        static = {name: it for name, it in _read(STATIC).items() if not name.startswith("js/")}
        digest = hashlib.sha256(repr([static, _read(TEMPLATES)]).encode())
        self.build = digest.hexdigest()[:10]
        # A phone gets a language's text, without the names that only the server gives out.
        for lang, texts in locales.texts.items():
            static[f"locales/{lang}.json"] = orjson.dumps(texts)
        self.files: dict[str, Asset] = {}
        for name, content in static.items():
            kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0] or "text/plain"
            self.files[name] = Asset(kind, content, gzip.compress(content, mtime=0))

    def in_front_of(self, site: ASGIApp) -> ASGIApp:
        """Answers for the files that exist, and leaves every other request to `site`.

        A hall asks for thousands of files at once, and routing one costs more than sending it.
        """

        async def serve(scope: Scope, receive: Receive, send: Send) -> None:
            await (self._response(scope) or site)(scope, receive, send)

        return serve

    def _response(self, scope: Scope) -> Response | None:
        path = _PATH.fullmatch(scope["path"]) if scope.get("method") in ("GET", "HEAD") else None
        if not path or not (asset := self.files.get(path["name"])):
            return None
        # A page from another build is about to reload; until then it gets what there is.
        cache = "max-age=31536000, immutable" if path["build"] == self.build else "no-store"
        headers = {"cache-control": cache, "vary": "accept-encoding"}
        body = asset.plain
        smaller = len(asset.gzipped) < len(body) * 0.95
        if smaller and "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            body, headers["content-encoding"] = asset.gzipped, "gzip"
        return Response(body, media_type=asset.media_type, headers=headers)


def _read(folder: Path) -> dict[str, bytes]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
