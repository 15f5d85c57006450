"""One WebSocket, from the moment that uvicorn hands it over. `websockets` speaks the protocol.

Not through ASGI, whose queues and wake-ups would cost more than the move that they carry.
"""

import asyncio
import struct
import time
from contextlib import suppress
from typing import Final

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import OPEN, SERVER, Protocol

from exploding_kittens.server.limits import Limits
from exploding_kittens.server.outbox import Outbox
from exploding_kittens.table.messages import HostMessage
from exploding_kittens.table.model import Link
from exploding_kittens.table.wire import encode

# Up to this many times the limit, a message gets an `error`. Beyond it, the socket closes.
_OVERSIZE_FACTOR: Final = 32
# A flood waits in its own socket, and is parsed a slice at a time, with other tables in between.
_MOST_UNREAD_BYTES: Final = 65_536
_SLICE_BYTES: Final = 2048
_BEAT_SECONDS: Final = 10
_BEATS_TO_PING: Final = 2
_FAREWELL_SECONDS: Final = 5
_MESSAGE_PARTS: Final = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)
_WHOLE_TEXT_FRAME: Final = 0x81


class Connection(asyncio.Protocol):
    def __init__(
        self, link: Link, transport: asyncio.Transport, limits: Limits, outbox: Outbox
    ) -> None:
        self.link = link
        self.opened_at = time.monotonic()
        self._transport = transport
        self._outbox = outbox
        self._loop = asyncio.get_running_loop()
        largest = limits.message_bytes * _OVERSIZE_FACTOR
        self._wire = Protocol(SERVER, state=OPEN, max_size=largest)
        self._unread = b""
        self._messages: list[str | bytes] = []
        self._parts = bytearray()
        self._is_text = False
        self._reader: asyncio.Future[None] | None = None
        self._silent_beats = 0
        self._timer = self._loop.call_later(_BEAT_SECONDS, self._beat)
        transport.set_protocol(self)

    async def receive(self) -> str | bytes | None:
        """The next message, or None when no more will come."""
        while not self._messages:
            if self._unread:
                await asyncio.sleep(0)
            elif self._wire.eof_sent or self._transport.is_closing():
                return None
            else:
                self._reader = self._loop.create_future()
                await self._reader
            self._parse_a_slice()
        return self._messages.pop(0)

    def post(self, message: HostMessage) -> None:
        """It never waits, so no client can hold up a table."""
        if self._wire.state is OPEN:
            self._outbox.put(self._transport, _frame(encode(message)))

    def hang_up(self, code: CloseCode = CloseCode.SERVICE_RESTART) -> None:
        """Close at once. The default asks the client to come back."""
        self._unread, self._messages = b"", []
        self._wire.fail(code)
        self._flush()
        self._wake_reader()

    async def turn_away(self) -> None:
        """Close in step with the client, so that no reset takes our last message from it."""
        self._wire.send_close(CloseCode.TRY_AGAIN_LATER)
        self._flush()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FAREWELL_SECONDS):
                while await self.receive() is not None:
                    pass

    def data_received(self, data: bytes) -> None:
        self._unread += data
        self._silent_beats = 0
        if len(self._unread) > _MOST_UNREAD_BYTES:
            self._transport.pause_reading()
        self._wake_reader()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._wake_reader()

    def _wake_reader(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    def _parse_a_slice(self) -> None:
        unread = self._unread
        self._unread = unread[_SLICE_BYTES:]
        if len(self._unread) <= _MOST_UNREAD_BYTES < len(unread):
            self._transport.resume_reading()
        self._wire.receive_data(unread[:_SLICE_BYTES])
        try:
            for frame in self._wire.events_received():
                if isinstance(frame, Frame) and frame.opcode in _MESSAGE_PARTS:
                    self._assemble(frame)
        except UnicodeDecodeError:
            self.hang_up(CloseCode.INVALID_DATA)
        self._flush()

    def _assemble(self, frame: Frame) -> None:
        if frame.opcode is not Opcode.CONT:
            self._is_text = frame.opcode is Opcode.TEXT
        self._parts += frame.data
        if frame.fin:
            self._messages.append(self._parts.decode() if self._is_text else bytes(self._parts))
            self._parts.clear()

    def _flush(self) -> None:
        """What the protocol has to say for itself: pings, pongs, and the end."""
        for data in self._wire.data_to_send():
            self._outbox.put(self._transport, data)

    def _beat(self) -> None:
        """A phone that sleeps or loses its network says nothing, so silence gets a ping."""
        self._timer = self._loop.call_later(_BEAT_SECONDS, self._beat)
        self._silent_beats += 1
        if self._silent_beats > _BEATS_TO_PING:
            self._transport.abort()
        elif self._silent_beats == _BEATS_TO_PING and self._wire.state is OPEN:
            self._wire.send_ping(b"")
            self._flush()


def _frame(text: bytes) -> bytes:
    """RFC 6455, section 5.2, in a fifth of the library's time."""
    size = len(text)
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT_FRAME, size) + text
    if size < 65_536:
        return struct.pack("!BBH", _WHOLE_TEXT_FRAME, 126, size) + text
    return struct.pack("!BBQ", _WHOLE_TEXT_FRAME, 127, size) + text
