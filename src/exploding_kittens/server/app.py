"""The routes of plain HTTP."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Final

import prometheus_client
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp

from exploding_kittens.server.pages import Pages
from exploding_kittens.table.messages import PROTOCOL

APK_NAME: Final = "exploding-kittens.apk"
_APK_TYPE: Final = "application/vnd.android.package-archive"


@dataclass(frozen=True)
class Site:
    address: Callable[[], str | None]  # where guests reach this server, for invitations
    apk: Path | None = None
    metrics: bool = False


def create_app(site: Site) -> ASGIApp:
    async def health(_: Request) -> Response:
        return PlainTextResponse("ok")

    async def about(request: Request) -> Response:
        # Only a page on this very machine needs to learn how others reach it.
        is_local = request.url.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
        facts = {
            "protocol": PROTOCOL,
            "address": site.address() if is_local else None,
            "apk": APK_NAME if site.apk else None,
        }
        return JSONResponse(facts, headers={"cache-control": "no-store"})

    async def measures(_: Request) -> Response:
        text = prometheus_client.generate_latest()
        return Response(text, media_type=prometheus_client.CONTENT_TYPE_LATEST)

    async def download(_: Request) -> Response:
        assert site.apk
        return FileResponse(site.apk, media_type=_APK_TYPE, filename=APK_NAME)

    routes: list[BaseRoute] = [Route("/healthz", health), Route("/about.json", about)]
    if site.metrics:
        routes.append(Route("/metrics", measures))
    if site.apk:
        routes.append(Route(f"/{APK_NAME}", download))
    return Starlette(routes=[*routes, Route("/{name:path}", Pages().answer)])
