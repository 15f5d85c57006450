"""One connection's requests, served one at a time and in order."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Final

from websockets.frames import CloseCode

from exploding_kittens.server.connection import Connection
from exploding_kittens.server.node import Node
from exploding_kittens.server.session import Session
from exploding_kittens.table.refusal import Refusal
from exploding_kittens.table.requests import ClientMessage, MakeMove
from exploding_kittens.table.step import Asked
from exploding_kittens.table.wire import Gate

log = logging.getLogger(__name__)

_FLOOD_BRAKE_SECONDS: Final = 0.002


class Inbox:
    """A request gets a task, unless it is a move that can `hurry`. Each ends in `_listen`."""

    __slots__ = ("_connection", "_gate", "_node", "_on_end", "_session")

    def __init__(
        self, node: Node, connection: Connection, session: Session, on_end: Callable[[], None]
    ) -> None:
        self._node = node
        self._connection = connection
        self._session = session
        self._on_end = on_end
        self._gate = Gate(node.limits)
        self._listen()

    def _listen(self) -> None:
        self._connection.listen_once(self._take)

    def _take(self, frame: str | bytes | None) -> None:
        if frame is None:
            self._node.spawn(self._end())
            return
        try:
            request, keeper = self._gate.read(frame, time.monotonic()), self._session.keeper
            if not (
                type(request) is MakeMove
                and keeper
                and keeper.hurry(Asked(self._connection.link, request), self._after_hurry)
            ):
                self._node.spawn(self._serve(request))
        except Exception as error:
            self._fail(error)

    def _after_hurry(self, request: ClientMessage, ending: bool | Exception) -> None:
        if ending is True:
            self._listen()
        elif ending is False:
            self._node.spawn(self._serve(request))
        else:
            self._fail(ending)

    async def _serve(self, request: ClientMessage) -> None:
        try:
            await self._session.serve(request)
        except Exception as error:
            self._fail(error)
        else:
            self._listen()

    def _fail(self, error: Exception) -> None:
        if isinstance(error, Refusal):
            self._connection.refuse(error)
            pause = _FLOOD_BRAKE_SECONDS if error.reason == "too_fast" else 0
            asyncio.get_running_loop().call_later(pause, self._listen)
        else:
            log.error("a request failed", exc_info=error)
            self._connection.hang_up(CloseCode.INTERNAL_ERROR)
            self._listen()

    async def _end(self) -> None:
        try:
            await self._session.leave()
        finally:
            self._on_end()
