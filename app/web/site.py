"""Builds the FastAPI application, and turns its errors into pages or JSON."""

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from app.config import Config
from app.game.refusal import Refused
from app.live.ports import Counters, StoreUnavailable
from app.storage.store import SqlStore
from app.transport.quotas import Quotas
from app.web import api, results
from app.web.assets import Assets
from app.web.directory import Directory
from app.web.links import Links
from app.web.locales import Locales
from app.web.pages import Pages

_STATUS = {
    "wrong_password": 401,
    "room_locked": 403,
    "room_not_found": 404,
    "game_not_found": 404,
    "too_large": 413,
    "bad_request": 422,
    "rate_limited": 429,
    "server_full": 503,
    "unavailable": 503,
}


def create_site(
    config: Config,
    store: SqlStore,
    quotas: Quotas,
    assets: Assets,
    locales: Locales,
    links: Links,
    counters: Counters,
) -> FastAPI:
    # A redirect for a trailing slash would lose the proxy's prefix.
    site = FastAPI(openapi_url=None, redirect_slashes=False)
    directory = Directory(config, store, quotas)
    pages = Pages(config, links, locales, assets.build)
    site.include_router(api.routes(directory, links, locales, store))
    site.include_router(results.routes(directory, store.database, locales))
    site.include_router(pages.routes(directory))
    site.add_middleware(GZipMiddleware, compresslevel=6)
    site.add_middleware(assets.in_front_of)

    def refuse(request: Request, status: int, error: str, detail: str) -> Response:
        path = request.scope["path"]
        if path.startswith(("/api/", "/static/", "/healthz")) or path.endswith(".svg"):
            response: Response = JSONResponse({"error": error, "detail": detail}, status)
        else:
            typed = request.path_params.get("code", "")[:40]
            response = pages.render(request, "missing.html", status, code=typed, error=error)
        if status == 429:
            response.headers["retry-after"] = "60"
        return response

    @site.exception_handler(Refused)
    async def refused(request: Request, error: Refused) -> Response:
        counters.refusals[error.code] += 1
        return refuse(request, _STATUS[error.code], error.code, error.detail)

    @site.exception_handler(StoreUnavailable)
    async def unavailable(request: Request, _error: StoreUnavailable) -> Response:
        return await refused(request, Refused("unavailable", "The database is not answering."))

    @site.exception_handler(HTTPException)
    async def no_such_route(request: Request, error: HTTPException) -> Response:
        code = "not_found" if error.status_code == 404 else "bad_request"
        response = refuse(request, error.status_code, code, error.detail)
        response.headers.update(error.headers or {})
        return response

    return site
