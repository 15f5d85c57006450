"""One table in this process. It takes one input at a time, saves, and only then tells."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from exploding_kittens.server.connection import Connection
from exploding_kittens.server.errors import StoreError
from exploding_kittens.server.lock import Lock
from exploding_kittens.server.node import Node
from exploding_kittens.server.stores.base import Row
from exploding_kittens.server.stores.writer import Result
from exploding_kittens.table import clocks, saves
from exploding_kittens.table.jobs import Job
from exploding_kittens.table.messages import Unseated
from exploding_kittens.table.model import Link
from exploding_kittens.table.refusal import Refusal, unavailable
from exploding_kittens.table.requests import ClientMessage
from exploding_kittens.table.room import RETRY_SECONDS, Room
from exploding_kittens.table.seating import is_open
from exploding_kittens.table.step import Asked, Dropped, Input, Outcome, Recovered, Tick
from exploding_kittens.table.viewer import Mail

log = logging.getLogger(__name__)

# Gets the request, and whether it was carried out, or else what `Keeper.ask` would have raised.
AfterHurry = Callable[[ClientMessage, bool | Exception], None]


class CodeTaken(Exception):
    """A new table drew the code of a stored one."""


class Keeper:
    def __init__(self, node: Node, room: Room, saved: bytes | None) -> None:
        self.room = room
        self.connections: dict[Link, Connection] = {}
        self.users = 0
        # After a failed save, the store may name connections that this node no longer has.
        self.is_in_doubt = False
        self._node = node
        self._saved = saved
        # While a save is on its way the room is ahead of the store, and nobody may look.
        self._lock = Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._stalled = False

    def hurry(self, asked: Asked, then: AfterHurry) -> bool:
        """`ask` without a task, for a move that needs no waiting and no refusal: nearly every one.

        If this returns False, or `then` hears False, nothing has changed: `ask` instead.
        """
        if not self._lock.is_free:
            return False
        try:
            outcome = self._step(asked)
        except Refusal:
            return False
        row = self._row()
        self._lock.take()
        self._node.writer.submit(row, partial(self._end_hurry, asked, outcome, row, then))
        return True

    async def ask(self, asked: Asked) -> Job | None:
        async with self._lock:
            return (await self._commit(asked)).job

    async def watch(self, link: Link) -> None:
        async with self._lock:
            self._deliver(self.room.watch(link, time.time()))

    async def drop(self, link: Link) -> None:
        self.connections.pop(link, None)
        async with self._lock:
            self.room.viewers.pop(link, None)
            with suppress(Refusal):
                await self._commit(Dropped((link,)))

    async def sweep(self, suspects: tuple[Link, ...]) -> None:
        """Unseat those of these links that no living connection stands behind."""
        async with self._lock:
            with suppress(Refusal):
                if self.is_in_doubt:
                    await self._reload()
                if dead := tuple(link for link in self.dead_links() if link in suspects):
                    await self._commit(Dropped(dead))
                self.is_in_doubt = self.is_in_doubt and bool(self.dead_links())

    def dead_links(self) -> tuple[Link, ...]:
        here, elsewhere = self.room.viewers, self._node.is_served_elsewhere
        return tuple(
            link for link in self.room.table.links if not (link in here or elsewhere(link))
        )

    async def follow(self, revision: int) -> None:
        """Catch up with a save by another node."""
        async with self._lock:
            if revision > self.room.table.revision:
                with suppress(Refusal):
                    await self._reload()

    def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def _end_hurry(
        self, asked: Asked, outcome: Outcome, row: Row, then: AfterHurry, result: Result
    ) -> None:
        ending: bool | Exception
        try:
            if ending := self._note_save(row, result):
                self._tell(asked, outcome)
        except Exception as error:
            ending = error
        self._lock.release()
        then(asked.request, ending)

    async def _commit(self, input: Input) -> Outcome:
        while True:
            try:
                outcome = self._step(input)
            except Refusal:
                # The refusal may rest on a table that another node has moved on.
                if self._node.store.is_shared and await self._reload():
                    continue
                raise
            if not outcome.changed or await self._save():
                self._tell(input, outcome)
                return outcome
            if not self._saved:
                raise CodeTaken
            if not await self._reload():
                raise unavailable()

    def _step(self, input: Input) -> Outcome:
        try:
            return self.room.step(input, time.time())
        except Refusal:
            raise
        except Exception:
            log.exception("table %s cannot go on", self.room.table.code)
            self._take_back()
            raise Refusal("damaged", "This table cannot go on. Please start a new one.") from None

    async def _save(self) -> bool:
        row = self._row()
        return self._note_save(row, await self._node.writer.save(row))

    def _row(self) -> Row:
        table = self.room.table
        return Row(table.code, table.revision, is_open(table), self.room.dump())

    def _note_save(self, row: Row, result: Result) -> bool:
        if result is True:
            self._saved, self._stalled = row.data, False
            return True
        self._take_back()
        if isinstance(result, StoreError):
            self._stalled = True
            self.is_in_doubt = self._saved is not None
            self._set_alarm()
            raise unavailable()
        return False

    def _take_back(self) -> None:
        if self._saved:
            self.room.restore(self._saved)

    async def _reload(self) -> bool:
        """Take up what the store holds, and tell whether that is news."""
        try:
            data = await self._node.store.read(self.room.table.code)
            if data is None or data == self._saved:
                return False
            self.room.restore(data)
        except (StoreError, saves.UnreadableSave):
            raise unavailable() from None
        self._saved, self._stalled = data, False
        self._deliver(self.room.broadcast(time.time()))
        self._set_alarm()
        return True

    def _tell(self, input: Input, outcome: Outcome) -> None:
        self._deliver(self.room.tell(input, outcome, time.time()))
        self._set_alarm()

    def _deliver(self, mail: Mail) -> None:
        for link, message in mail:
            if not (connection := self.connections.get(link)):
                continue
            if type(message) is Unseated and self._was_mistaken_for_dead(connection, message):
                connection.hang_up()
            else:
                connection.post(message)

    def _was_mistaken_for_dead(self, connection: Connection, message: Unseated) -> bool:
        return message.why == "replaced" and self._node.was_missed_since(connection.opened_at)

    def _set_alarm(self) -> None:
        self.close()
        if self.users and (deadline := self.room.deadline):
            delay = RETRY_SECONDS if self._stalled else deadline - time.time()
            self._alarm = asyncio.get_running_loop().call_later(max(0, delay), self._wake)

    def _wake(self) -> None:
        self._node.spawn(self._ring())

    async def _ring(self) -> None:
        # Every node with a player at this table rings; the store lets one of them count.
        async with self._lock:
            thinking = None if self._stalled else clocks.thinking_ahead(self.room.table)
        thought = await self._node.thinker.run(thinking) if thinking else None
        async with self._lock:
            if self.users:
                with suppress(Refusal):
                    await self._commit(Recovered() if self._stalled else Tick(thought))
