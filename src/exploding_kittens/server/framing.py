"""Bytes to WebSocket messages and back (RFC 6455), without I/O.

`websockets` speaks the protocol. Only plain text frames, which carry every move, go around it:
it would take as long over them as the rules take over the move.
"""

from functools import lru_cache
from typing import Final

from websockets.frames import CloseCode, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import OPEN, SERVER, Protocol

_WHOLE_TEXT: Final = 0x81
_MASKED: Final = 0x80
_SHORT_HEAD_BYTES: Final = 6  # kind, length, and four of mask
# A length of 126 or 127 says that the real one follows, in this many bytes.
_LONG_LENGTHS: Final = {126: 2, 127: 8}
_MESSAGE_PARTS: Final = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


class Framing:
    """Add to `unread`, call `read`, and send what `protocol.data_to_send` gives."""

    __slots__ = ("_is_text", "_owed", "_parts", "protocol", "unread")

    def __init__(self, largest_message: int) -> None:
        self.protocol = Protocol(SERVER, state=OPEN, max_size=largest_message)
        self.unread = bytearray()
        self._owed = 0  # bytes that `protocol` still needs to end its frame
        self._parts: bytearray | None = None  # of a message that is not whole yet
        self._is_text = False

    def __del__(self) -> None:
        # Its parser holds it in a cycle, and with it a frame's megabytes, until a full collection.
        self.protocol.parser.close()
        self.protocol.parser_exc = None

    def can_read(self) -> bool:
        return bool(self.unread and (self._owed or _frame_size(self.unread)))

    def read(self) -> str | bytes | None:
        """Take in one frame at most, and return the message that it completes."""
        if self.protocol.eof_sent:
            self.unread.clear()
            return None
        try:
            text = None if self._owed or self._parts is not None else self._read_short_text()
            return self._read_any_frame() if text is None else text
        except UnicodeDecodeError:
            self.protocol.fail(CloseCode.INVALID_DATA)
            return None

    def _read_short_text(self) -> str | None:
        unread = self.unread
        if len(unread) < _SHORT_HEAD_BYTES or unread[0] != _WHOLE_TEXT:
            return None
        length = unread[1] - _MASKED
        end = _SHORT_HEAD_BYTES + length
        if not 0 <= length < 126 or len(unread) < end:
            return None
        text = apply_mask(unread[_SHORT_HEAD_BYTES:end], unread[2:_SHORT_HEAD_BYTES])
        del unread[:end]
        return text.decode()

    def _read_any_frame(self) -> str | bytes | None:
        owed = self._owed or _frame_size(self.unread)
        part = self.unread[:owed]
        del self.unread[: len(part)]
        self._owed = owed - len(part)
        self.protocol.receive_data(part)
        for frame in self.protocol.events_received():
            if isinstance(frame, Frame) and frame.opcode in _MESSAGE_PARTS:
                return self._assemble(frame)
        return None

    def _assemble(self, frame: Frame) -> str | bytes | None:
        if self._parts is None:
            self._parts, self._is_text = bytearray(), frame.opcode is Opcode.TEXT
        self._parts += frame.data
        if not frame.fin:
            return None
        whole, self._parts = self._parts, None
        return whole.decode() if self._is_text else bytes(whole)


@lru_cache(maxsize=1024)
def text_head(length: int) -> bytes:
    """What goes before a text of this many bytes, to make it a frame."""
    if length < 126:
        return bytes((_WHOLE_TEXT, length))
    mark = 126 if length < 65_536 else 127
    return bytes((_WHOLE_TEXT, mark)) + length.to_bytes(_LONG_LENGTHS[mark])


def _frame_size(data: bytearray) -> int:
    """Of the client's frame that begins here, or 0 while its head does not tell."""
    if len(data) < 2:
        return 0
    length = data[1] & ~_MASKED
    extra = _LONG_LENGTHS.get(length, 0)
    if len(data) < 2 + extra:
        return 0
    return _SHORT_HEAD_BYTES + extra + (int.from_bytes(data[2 : 2 + extra]) if extra else length)
