"""The open WebSockets of this process."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Final

from exploding_kittens.server import metrics
from exploding_kittens.server.connection import Connection
from exploding_kittens.server.directory import Directory
from exploding_kittens.server.inbox import Inbox
from exploding_kittens.server.outbox import Outbox
from exploding_kittens.server.quotas import Quota, Quotas
from exploding_kittens.server.session import Session
from exploding_kittens.table.refusal import Refusal

_CLOSING_POLL_SECONDS: Final = 0.02


class Sockets:
    def __init__(self, directory: Directory) -> None:
        self._directory = directory
        self._quotas = Quotas(directory.node.limits)
        self._outbox = Outbox(directory.node.limits.queue_bytes)
        self._open: set[Connection] = set()
        metrics.CONNECTIONS.set_function(self._open.__len__)

    def add(self, transport: asyncio.Transport, address: str) -> None:
        node, quota = self._directory.node, self._quotas.of(address)
        connection = Connection(node.new_link(), transport, node.limits, self._outbox)
        try:
            quota.connect()
        except Refusal as refusal:
            connection.turn_away(refusal)
            return
        self._open.add(connection)
        session = Session(self._directory, quota, connection)
        Inbox(node, connection, session, partial(self._remove, connection, quota))

    async def close(self, patience: float) -> None:
        """Ask every client to come back, and wait until their tables know that they are gone."""
        for connection in self._open:
            connection.hang_up()
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._open:
                    await asyncio.sleep(_CLOSING_POLL_SECONDS)

    def _remove(self, connection: Connection, quota: Quota) -> None:
        quota.disconnect()
        self._open.remove(connection)
