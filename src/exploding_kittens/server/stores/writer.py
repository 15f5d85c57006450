"""Group commit: the saves that arrive during one write share the next."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Final

from exploding_kittens.server import metrics
from exploding_kittens.server.errors import StoreError
from exploding_kittens.server.stores.base import LARGEST_BATCH, Row, Store

log = logging.getLogger(__name__)

# A commit costs as much as several moves. So the more tables are moving, the longer their saves
# gather for the next one. A table that moves alone never waits.
_GATHER_SECONDS_EACH: Final = 0.0005
_LONGEST_GATHER_SECONDS: Final = 0.010


# True once a row is durable, and False if another node came first.
Result = bool | StoreError
OnResult = Callable[[Result], None]


class Writer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[Row, OnResult]] = []
        self._task: asyncio.Task[None] | None = None
        self._is_failing = False

    def submit(self, row: Row, on_result: OnResult) -> None:
        """`on_result` must not raise: other tables wait behind it."""
        self._waiting.append((row, on_result))
        self._task = self._task or asyncio.create_task(self._drain())

    async def save(self, row: Row) -> Result:
        done: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self.submit(row, done.set_result)
        return await asyncio.shield(done)

    async def _drain(self) -> None:
        while batch := self._waiting[:LARGEST_BATCH]:
            del self._waiting[:LARGEST_BATCH]
            try:
                refused = await self._write([row for row, _ in batch])
            except Exception as error:
                self._fail(batch, error)
                continue
            for row, on_result in batch:
                on_result(row.code not in refused)
            others = len(batch) + len(self._waiting) - 1
            if others and len(self._waiting) < LARGEST_BATCH:
                await asyncio.sleep(min(others * _GATHER_SECONDS_EACH, _LONGEST_GATHER_SECONDS))
        self._task = None

    async def _write(self, rows: list[Row]) -> set[str]:
        began = time.perf_counter()
        refused = await self._store.write(rows)
        metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
        metrics.SAVES.inc(len(rows) - len(refused))
        metrics.CONFLICTS.inc(len(refused))
        if self._is_failing:
            log.warning("saving works again")
        self._is_failing = False
        return refused

    def _fail(self, batch: list[tuple[Row, OnResult]], error: Exception) -> None:
        """Those who wait behind the batch fail with it, or each would wait out its own timeout."""
        failed, self._waiting = [*batch, *self._waiting], []
        metrics.FAILED_SAVES.inc(len(failed))
        if not self._is_failing:
            log.error("cannot save, so moves are refused: %s", error)
        self._is_failing = True
        for _, on_result in failed:
            on_result(StoreError(str(error)))
