"""static/, held in memory and served under a hash of the tree, so that no module is ever stale."""

import gzip
import hashlib
import mimetypes
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response

from app.folders import STATIC, TEMPLATES

# Some systems' own tables get these wrong, and browsers refuse a module of the wrong type.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}


class Asset(NamedTuple):
    media_type: str
    plain: bytes
    gzipped: bytes


class Assets:
    def __init__(self) -> None:
        static = _read(STATIC)
        digest = hashlib.sha256(repr([static, _read(TEMPLATES)]).encode())
        self.build = digest.hexdigest()[:10]
        self.files = {
            name: Asset(_media_type(name), content, gzip.compress(content, mtime=0))
            for name, content in static.items()
        }

    def routes(self) -> APIRouter:
        router = APIRouter()

        @router.api_route("/static/{build}/{name:path}", methods=["GET", "HEAD"])
        async def static(request: Request, build: str, name: str) -> Response:
            asset = self.files.get(name)
            if not asset:
                raise HTTPException(404)
            # A page from another build is about to reload; until then it gets what there is.
            cache = "max-age=31536000, immutable" if build == self.build else "no-store"
            headers = {"cache-control": cache, "vary": "accept-encoding"}
            body = asset.plain
            smaller = len(asset.gzipped) < len(body) * 0.95
            if smaller and "gzip" in request.headers.get("accept-encoding", ""):
                body, headers["content-encoding"] = asset.gzipped, "gzip"
            return Response(body, media_type=asset.media_type, headers=headers)

        return router


def _read(folder: Path) -> dict[str, bytes]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def _media_type(name: str) -> str:
    return _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0] or "text/plain"
