"""One WebSocket, from the moment that uvicorn hands it over.

Not through ASGI, whose queues and wake-ups would cost more than the move that they carry.
"""

import asyncio
import time
from contextlib import suppress
from typing import Final

import msgspec
from websockets.frames import CloseCode
from websockets.protocol import OPEN

from exploding_kittens.server.framing import Framing, text_head
from exploding_kittens.server.limits import Limits
from exploding_kittens.server.outbox import Outbox
from exploding_kittens.table.messages import HostMessage
from exploding_kittens.table.model import Link

# Up to this many times the limit, a message gets an `error`. Beyond it, the socket closes.
_OVERSIZE_FACTOR: Final = 32
# Beyond this, a flood waits in its own socket.
_MOST_UNREAD_BYTES: Final = 65_536
_BEAT_SECONDS: Final = 10
_BEATS_TO_PING: Final = 2
_FAREWELL_SECONDS: Final = 5

_ENCODER: Final = msgspec.json.Encoder()
_TEXT: Final = bytearray()  # used again for each message: a new one would grow in seven steps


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
        self._reader: asyncio.Future[None] | None = None
        self._is_paused = self._has_ended = False
        self._silent_beats = 0
        self._timer = self._loop.call_later(_BEAT_SECONDS, self._beat)
        transport.set_protocol(self)

    async def receive(self) -> str | bytes | None:
        """The next message, or None when no more will come."""
        framing = self._framing
        while True:
            if framing.unread and framing.can_read():
                await asyncio.sleep(0)  # one frame at a time, with other tables in between
            elif self._has_ended:
                return None
            else:
                if self._is_paused:
                    self._is_paused = False
                    self._transport.resume_reading()
                self._reader = self._loop.create_future()
                await self._reader
            if (message := framing.read()) is not None:
                return message
            self._flush()

    def post(self, message: HostMessage) -> None:
        """It never waits, so no client can hold up a table."""
        _ENCODER.encode_into(message, _TEXT)
        self._outbox.put(self._transport, text_head(len(_TEXT)) + _TEXT)

    def hang_up(self, code: CloseCode = CloseCode.SERVICE_RESTART) -> None:
        """Close at once. The default asks the client to come back."""
        self._framing.protocol.fail(code)
        self._flush()

    async def turn_away(self) -> None:
        """Close in step with the client, so that no reset takes our last message from it."""
        self._framing.protocol.send_close(CloseCode.TRY_AGAIN_LATER)
        self._flush()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FAREWELL_SECONDS):
                while await self.receive() is not None:
                    pass

    def data_received(self, data: bytes) -> None:
        self._framing.unread += data
        self._silent_beats = 0
        if len(self._framing.unread) > _MOST_UNREAD_BYTES:
            self._is_paused = True
            self._transport.pause_reading()
        self._wake_reader()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._end()

    def _end(self) -> None:
        self._has_ended = True
        self._wake_reader()

    def _wake_reader(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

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
