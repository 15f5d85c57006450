"""One WebSocket, from the moment that uvicorn hands it over.

Not through ASGI, whose queues and wake-ups would cost more than the move that they carry.
"""

import asyncio
import time
from collections.abc import Callable
from typing import Final

from websockets.frames import CloseCode
from websockets.protocol import OPEN

from exploding_kittens.server import metrics
from exploding_kittens.server.framing import Framing, text_head
from exploding_kittens.server.limits import Limits
from exploding_kittens.server.outbox import Outbox
from exploding_kittens.table.messages import HostMessage
from exploding_kittens.table.model import Link
from exploding_kittens.table.refusal import Refusal
from exploding_kittens.table.wire import as_error, encode_into

# Up to this many times the limit, a message gets an `error`. Beyond it, the socket closes.
_OVERSIZE_FACTOR: Final = 32
# Beyond this, a flood waits in its own socket.
_MOST_UNREAD_BYTES: Final = 65_536
_BEAT_SECONDS: Final = 10
_BEATS_TO_PING: Final = 2
_LINGER_SECONDS: Final = 1

_TEXT: Final = bytearray()  # used again for each message: a new one would grow in seven steps

Listener = Callable[[str | bytes | None], None]


class Connection(asyncio.Protocol):
    def __init__(
        self, link: Link, transport: asyncio.Transport, limits: Limits, outbox: Outbox
    ) -> None:
        self.link = link
        self.opened_at = time.monotonic()
        self._transport = transport
        self._outbox = outbox
        self._framing = Framing(limits.message_bytes * _OVERSIZE_FACTOR)
        self._loop = asyncio.get_running_loop()
        self._listener: Listener | None = None
        self._has_ended = False
        self._silent_beats = 0
        self._timer = self._loop.call_later(_BEAT_SECONDS, self._beat)
        transport.set_protocol(self)

    def listen_once(self, listener: Listener) -> None:
        """It will get the next message, or None when no more will come. Never from this call."""
        if self._has_ended or (self._framing.unread and self._framing.can_read()):
            # One frame at a time, with other tables in between.
            self._loop.call_soon(self._read_for, listener)
            return
        self._listener = listener
        self._transport.resume_reading()

    def post(self, message: HostMessage) -> None:
        """It never waits, so no client can hold up a table."""
        encode_into(message, _TEXT)
        self._outbox.put(self._transport, text_head(len(_TEXT)) + _TEXT)

    def refuse(self, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.reason).inc()
        self.post(as_error(refusal))

    def hang_up(self, code: CloseCode = CloseCode.SERVICE_RESTART) -> None:
        """Close at once. The default asks the client to come back."""
        self._framing.protocol.fail(code)
        self._flush()

    def turn_away(self, refusal: Refusal) -> None:
        """Linger a moment, or a reset could take the refusal from a client that is sending."""
        self.refuse(refusal)
        self._framing.protocol.send_close(CloseCode.TRY_AGAIN_LATER)
        self._flush()
        self._loop.call_later(_LINGER_SECONDS, self._transport.abort)

    def data_received(self, data: bytes) -> None:
        self._framing.unread += data
        self._silent_beats = 0
        if len(self._framing.unread) > _MOST_UNREAD_BYTES:
            self._transport.pause_reading()
        if listener := self._listener:
            self._listener = None
            self._read_for(listener)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._end()

    def _read_for(self, listener: Listener) -> None:
        if (message := self._framing.read()) is not None:
            listener(message)
            return
        self._flush()
        if self._has_ended and not self._framing.can_read():
            listener(None)
        else:
            self.listen_once(listener)

    def _end(self) -> None:
        self._has_ended = True
        if listener := self._listener:
            self._listener = None
            self.listen_once(listener)

    def _flush(self) -> None:
        """What the protocol has to say for itself: pings, pongs, and the end."""
        for data in self._framing.protocol.data_to_send():
            self._outbox.put(self._transport, data)
            if not data:
                self._end()

    def _beat(self) -> None:
        """A phone that sleeps or loses its network says nothing, so silence gets a ping."""
        self._timer = self._loop.call_later(_BEAT_SECONDS, self._beat)
        self._silent_beats += 1
        protocol = self._framing.protocol
        if self._silent_beats > _BEATS_TO_PING:
            self._transport.abort()
        elif self._silent_beats == _BEATS_TO_PING and protocol.state is OPEN:
            protocol.send_ping(b"")
            self._flush()
