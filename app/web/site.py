"""Builds the FastAPI application, and turns its errors into pages or JSON."""

from collections import Counter

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from app.game.refusal import Refused
from app.live.ports import StoreUnavailable
from app.web import api, results
from app.web.assets import Assets
from app.web.directory import Directory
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
    directory: Directory, pages: Pages, assets: Assets, refusals: Counter[str]
) -> FastAPI:
    # A redirect for a trailing slash would lose the proxy's prefix.
    site = FastAPI(openapi_url=None, redirect_slashes=False)
    site.include_router(api.routes(directory, pages.links, pages.locales))
    site.include_router(results.routes(directory, pages.locales))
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
        refusals[error.code] += 1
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
