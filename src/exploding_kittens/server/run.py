"""Starts a server, and stops it calmly."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final, cast

import uvicorn
from starlette.types import ASGIApp

from exploding_kittens.server import memory, network
from exploding_kittens.server.announce import announce
from exploding_kittens.server.app import Site, create_app
from exploding_kittens.server.directory import Directory
from exploding_kittens.server.handshake import Doorkeeper
from exploding_kittens.server.limits import Limits
from exploding_kittens.server.node import Node
from exploding_kittens.server.sockets import Sockets
from exploding_kittens.server.stores import choose_store

_PATIENCE_SECONDS: Final = 5


@dataclass(frozen=True)
class Options:
    host: str
    port: int
    data: Path
    database: str | None
    limits: Limits
    proxies: tuple[str, ...]
    origins: tuple[str, ...]
    apk: Path | None
    metrics: bool
    announce: bool


# Gets the links that phones can open, the likeliest first, and the link for this machine.
OnReady = Callable[[list[str], str], None]


def run(options: Options, on_ready: OnReady) -> None:
    """Serve until a signal ends it. Raises `SetupError` if it cannot start."""
    _allow_many_sockets()
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_serve(options, on_ready))


async def _serve(options: Options, on_ready: OnReady) -> None:
    listener = network.listen(options.host, options.port)
    bound, port = listener.getsockname()[:2]

    def links() -> list[str]:
        return [network.link_to(address, port) for address in network.reachable_addresses(bound)]

    node = Node(choose_store(options.data, options.database), options.limits)
    directory = Directory(node)
    site = Site(lambda: next(iter(links()), None), options.apk, options.metrics)
    server = _Server(create_app(site), Sockets(directory), options)
    await directory.open()
    try:
        if options.announce and (addresses := network.reachable_addresses(bound)):
            node.spawn(announce(addresses, port))
        # Uvicorn raises a signal again when it is done, which would skip closing the store.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        node.spawn(memory.look_after_memory(directory))
        here = "localhost" if bound in ("0.0.0.0", "::") else bound
        on_ready(links(), network.link_to(here, port))
        await server.serve([listener])
    finally:
        await node.close()


class _Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, players: Sockets, options: Options) -> None:
        doorkeeper = Doorkeeper(options.origins, options.proxies, players.add)
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws=cast("type[asyncio.Protocol]", doorkeeper.new_protocol),
            timeout_graceful_shutdown=_PATIENCE_SECONDS,
        )
        super().__init__(config)
        self._players = players

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await asyncio.gather(super().shutdown(sockets), self._players.close(_PATIENCE_SECONDS))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
