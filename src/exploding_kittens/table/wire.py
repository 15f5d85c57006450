"""The gate that every frame passes, on a server and on a phone alike."""

import re
from typing import Final

import msgspec

from exploding_kittens.table.messages import Error, HostMessage
from exploding_kittens.table.refusal import Refusal
from exploding_kittens.table.requests import ClientMessage

_DECODER: Final = msgspec.json.Decoder(ClientMessage)
_ENCODER: Final = msgspec.json.Encoder()
# An unclosed string ends at the frame's end, which keeps the search linear.
_STRING_OR_BRACKET: Final = re.compile(r'"(?:[^"\\]|\\.?)*+"?|[\[\]{}]', re.DOTALL)

encode_into: Final = _ENCODER.encode_into


class WireLimits(msgspec.Struct, frozen=True):
    message_bytes: int = 65_536
    nesting: int = 8
    name_length: int = 32
    messages_per_second: float = 50.0  # infinite under --no-limits
    watchers: int = 50


class Bucket:
    """Allows `rate` a second on average, and `burst` at once."""

    __slots__ = ("_burst", "_filled_at", "_level", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._level = burst
        self._filled_at = 0.0

    def level(self, now: float) -> float:
        if now > self._filled_at:
            self._level = min(self._burst, self._level + (now - self._filled_at) * self._rate)
        self._filled_at = now
        return self._level

    def take(self, now: float) -> bool:
        if self.level(now) < 1:
            return False
        self._level -= 1
        return True


class Gate:
    """Reads one connection's frames, within the limits."""

    __slots__ = ("_bucket", "_limits")

    def __init__(self, limits: WireLimits) -> None:
        self._limits = limits
        self._bucket = Bucket(limits.messages_per_second, 2 * limits.messages_per_second)

    def read(self, frame: str | bytes, now: float) -> ClientMessage:
        if not self._bucket.take(now):
            rate = self._limits.messages_per_second
            raise Refusal("too_fast", f"Send at most {rate:g} messages a second.")
        return decode(frame, self._limits)


def decode(frame: str | bytes, limits: WireLimits) -> ClientMessage:
    if not isinstance(frame, str):
        raise Refusal("malformed", "Send JSON in a text frame, not a binary one.")
    data = frame.encode(errors="replace")
    if len(data) > limits.message_bytes:
        raise Refusal("too_large", f"A message may have {limits.message_bytes} bytes at most.")
    if _nests_deeper(frame, limits.nesting):
        raise Refusal("too_large", f"A message may nest {limits.nesting} deep at most.")
    try:
        message: ClientMessage = _DECODER.decode(data)
    except msgspec.DecodeError as error:
        raise Refusal("malformed", f"This message cannot be read: {str(error)[:200]}") from None
    return message


def encode(message: HostMessage) -> bytes:
    return _ENCODER.encode(message)


def as_error(refusal: Refusal) -> Error:
    return Error(refusal.reason, refusal.message)


def _nests_deeper(frame: str, limit: int) -> bool:
    if frame.count("{") + frame.count("[") <= limit:
        return False
    depth = 0
    for token in _STRING_OR_BRACKET.findall(frame):
        depth += (token in "[{") - (token in "]}")
        if depth > limit:
            return True
    return False
