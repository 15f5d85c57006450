"""A first-come lock that, unlike asyncio's, can also be taken outside a task."""

import asyncio


class Lock:
    __slots__ = ("_waiting", "is_free")

    def __init__(self) -> None:
        self.is_free = True
        self._waiting: list[asyncio.Future[None]] = []

    def take(self) -> None:
        assert self.is_free
        self.is_free = False

    def release(self) -> None:
        while self._waiting:
            heir = self._waiting.pop(0)
            if not heir.cancelled():
                heir.set_result(None)
                return
        self.is_free = True

    async def __aenter__(self) -> None:
        if self.is_free:
            self.take()
            return
        inherited = asyncio.get_running_loop().create_future()
        self._waiting.append(inherited)
        try:
            await inherited
        except asyncio.CancelledError:
            if not inherited.cancelled():
                self.release()
            raise

    async def __aexit__(self, *_: object) -> None:
        self.release()
