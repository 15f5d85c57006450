"""The open WebSockets of this process, each with a task that serves its requests in turn."""

import asyncio
from typing import Final

from websockets.frames import CloseCode

from exploding_kittens.server import metrics
from exploding_kittens.server.connection import Connection
from exploding_kittens.server.directory import Directory
from exploding_kittens.server.outbox import Outbox
from exploding_kittens.server.quotas import Quota, Quotas
from exploding_kittens.server.session import Session
from exploding_kittens.table.refusal import Refusal
from exploding_kittens.table.wire import as_error

_FLOOD_BRAKE_SECONDS: Final = 0.002


class Sockets:
    def __init__(self, directory: Directory) -> None:
        self._directory = directory
        self._quotas = Quotas(directory.node.limits)
        self._outbox = Outbox(directory.node.limits.queue_bytes)
        self._open: dict[Connection, asyncio.Task[None]] = {}
        metrics.CONNECTIONS.set_function(self.__len__)

    def __len__(self) -> int:
        return len(self._open)

    def add(self, transport: asyncio.Transport, address: str) -> None:
        node = self._directory.node
        connection = Connection(node.new_link(), transport, node.limits, self._outbox)
        self._open[connection] = node.spawn(self._attend(connection, self._quotas.of(address)))

    async def close(self, patience: float) -> None:
        """Ask every client to come back, and wait until their tables know that they are gone."""
        for connection in self._open:
            connection.hang_up()
        if self._open:
            await asyncio.wait(self._open.values(), timeout=patience)

    async def _attend(self, connection: Connection, quota: Quota) -> None:
        try:
            quota.connect()
        except Refusal as refusal:
            await _refuse(connection, refusal)
            await connection.turn_away()
        else:
            await self._converse(connection, quota)
        finally:
            del self._open[connection]
            connection.hang_up(CloseCode.INTERNAL_ERROR)  # if it is still open, this task failed

    async def _converse(self, connection: Connection, quota: Quota) -> None:
        session = Session(self._directory, quota, connection)
        try:
            while (frame := await connection.receive()) is not None:
                try:
                    await session.serve(frame)
                except Refusal as refusal:
                    await _refuse(connection, refusal)
        finally:
            quota.disconnect()
            await session.leave()


async def _refuse(connection: Connection, refusal: Refusal) -> None:
    metrics.REFUSALS.labels(refusal.reason).inc()
    connection.post(as_error(refusal))
    await asyncio.sleep(_FLOOD_BRAKE_SECONDS if refusal.reason == "too_fast" else 0)
