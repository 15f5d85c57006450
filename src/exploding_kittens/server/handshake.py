"""Who may open a WebSocket, and from which address they come."""

import asyncio
import re
from collections.abc import Callable, Collection
from http import HTTPStatus
from typing import Final, cast

from uvicorn.middleware.proxy_headers import _TrustedHosts
from websockets.datastructures import Headers
from websockets.http11 import Request
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

# The Android app shows its client from its own phone's loopback.
_APP_ORIGIN: Final = re.compile(r"http://127\.0\.0\.1:\d+")

OnOpen = Callable[[asyncio.Transport, str], None]  # a new WebSocket, and its client's address


class Doorkeeper:
    def __init__(self, origins: Collection[str], proxies: Collection[str], on_open: OnOpen) -> None:
        self._origins = {origin.lower().rstrip("/") for origin in origins}
        self._proxies = _TrustedHosts(list(proxies))
        self._on_open = on_open

    def new_protocol(self, **_uvicorn: object) -> asyncio.Protocol:
        """Uvicorn calls this for each request to upgrade."""
        return _Upgrade(self)

    def answer(self, transport: asyncio.Transport, head: bytes) -> None:
        wire = ServerProtocol()  # no deflate: it doubles the CPU and triples the memory
        wire.receive_data(head)
        request = next(iter(wire.events_received()), None)
        if isinstance(request, Request):
            is_welcome = request.path.partition("?")[0] == "/ws" and self._is_known(request.headers)
            response = wire.accept(request) if is_welcome else wire.reject(HTTPStatus.FORBIDDEN, "")
            wire.send_response(response)
        transport.write(b"".join(wire.data_to_send()))
        if isinstance(request, Request) and wire.state is OPEN:
            self._on_open(transport, self._address_of(transport, request.headers))
        else:
            transport.close()

    def _is_known(self, headers: Headers) -> bool:
        origin, host = _value(headers, "origin").lower(), _value(headers, "host").lower()
        is_own_page = bool(host) and origin.partition("://")[2] == host
        is_app = bool(_APP_ORIGIN.fullmatch(origin))
        return not origin or is_own_page or is_app or origin in self._origins

    def _address_of(self, transport: asyncio.Transport, headers: Headers) -> str:
        peer: str = (transport.get_extra_info("peername") or [""])[0]
        if peer not in self._proxies:
            return peer
        forwarded, _ = self._proxies.get_trusted_client_address(_value(headers, "x-forwarded-for"))
        return forwarded or peer


class _Upgrade(asyncio.Protocol):
    """Uvicorn passes it the request's whole head, in one piece."""

    def __init__(self, doorkeeper: Doorkeeper) -> None:
        self._doorkeeper = doorkeeper

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)

    def data_received(self, data: bytes) -> None:
        self._doorkeeper.answer(self._transport, data)


def _value(headers: Headers, name: str) -> str:
    return ", ".join(headers.get_all(name))
