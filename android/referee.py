"""The phone's tables. This runs under Pyodide, and speaks to the relay in lines.

From the relay: `text LINK FRAME`, `binary LINK` or `gone LINK`.
To the relay: `send LINK FRAME`, and `next LINK` once that link may be read again.
"""

from collections.abc import Callable
from contextlib import suppress

from exploding_kittens.table.hall import Hall
from exploding_kittens.table.saves import UnreadableSave
from exploding_kittens.table.viewer import Mail
from exploding_kittens.table.wire import WireLimits, encode


class Referee:
    def __init__(self, store: Callable[[str, str | None], bool]) -> None:
        """`store` writes or deletes a table's file, and tells whether it could."""

        def save(code: str, data: bytes | None) -> None:
            if not store(code, None if data is None else data.decode()):
                raise OSError(f"cannot save table {code}")

        self._hall = Hall(save, WireLimits(), on_phone=True)

    @property
    def deadline(self) -> float | None:
        return self._hall.deadline

    def load(self, data: str, now: float) -> None:
        # An unreadable save stays in its file, and harms no other.
        with suppress(UnreadableSave):
            self._hall.load(data.encode(errors="replace"), now)

    def hear(self, line: str, now: float) -> list[str]:
        kind, link, *frame = line.split(" ", 2)
        if kind == "gone":
            return _lines(self._hall.drop(link, now))
        mail = self._hall.receive(link, frame[0] if kind == "text" else b"", now)
        return [*_lines(mail), f"next {link}"]

    def tick(self, now: float) -> list[str]:
        return _lines(self._hall.tick(now))


def _lines(mail: Mail) -> list[str]:
    return [f"send {link} {encode(message).decode()}" for link, message in mail]
