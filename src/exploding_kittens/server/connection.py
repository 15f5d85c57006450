"""The way out to one client: straight into its socket's buffer, so a table never waits.

ASGI's `send` would need a task for each socket, with its memory and a wake-up for each frame. So
this extends uvicorn's WebSocket class, and pyproject.toml pins uvicorn's minor version.
"""

import struct
import time
from typing import Final

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from exploding_kittens.server import metrics
from exploding_kittens.table.messages import HostMessage
from exploding_kittens.table.model import Link
from exploding_kittens.table.wire import encode

_EXTENSION: Final = "kittens.socket"
_WHOLE_TEXT_FRAME: Final = 0x81


class DirectSocket(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["extensions"] = {_EXTENSION: {"socket": self}}
        await super().run_asgi()

    def forget_handshake(self) -> None:
        """Its headers take kilobytes, for as long as the socket is open."""
        del self.request, self.response
        self.scope["headers"] = ()

    def send_receive_event_to_app(self) -> None:
        """Stop reading only when a message has to queue, and not for each: two system calls."""
        if self.queue.empty() and not self.read_paused:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False
        else:
            super().send_receive_event_to_app()


class Outbox:
    __slots__ = ("_limit", "_socket", "link", "opened_at")

    def __init__(self, link: Link, scope: Scope, limit: int) -> None:
        self.link = link
        self.opened_at = time.monotonic()
        self._socket: DirectSocket = scope["extensions"].pop(_EXTENSION)["socket"]
        self._socket.forget_handshake()
        self._limit = limit

    def post(self, message: HostMessage) -> None:
        transport = self._socket.transport
        if self._socket.close_sent or transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._limit:
            metrics.SLOW_READERS.inc()
            transport.abort()
        else:
            transport.write(_frame(encode(message)))

    def hang_up(self) -> None:
        """Close with 1012, which asks the client to come back."""
        if not self._socket.transport.is_closing():
            self._socket.shutdown()


def _frame(text: bytes) -> bytes:
    """RFC 6455, section 5.2."""
    size = len(text)
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT_FRAME, size) + text
    if size < 65_536:
        return struct.pack("!BBH", _WHOLE_TEXT_FRAME, 126, size) + text
    return struct.pack("!BBQ", _WHOLE_TEXT_FRAME, 127, size) + text
