"""Group commit: the saves that arrive during one write share the next."""

import asyncio
import logging
import time
from typing import Final

from exploding_kittens.server import metrics
from exploding_kittens.server.errors import StoreError
from exploding_kittens.server.stores.base import LARGEST_BATCH, Row, Store

log = logging.getLogger(__name__)

# A commit costs as much as several moves. So the more tables are moving, the longer their saves
# gather for the next one. A table that moves alone never waits.
_GATHER_SECONDS_EACH: Final = 0.0005
_LONGEST_GATHER_SECONDS: Final = 0.010


class Writer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._loop = asyncio.get_running_loop()
        self._waiting: list[tuple[Row, asyncio.Future[bool]]] = []
        self._task: asyncio.Task[None] | None = None
        self._is_failing = False

    def save(self, row: Row) -> asyncio.Future[bool]:
        """True once it is durable, false if another node came first, or else `StoreError`."""
        done: asyncio.Future[bool] = self._loop.create_future()
        self._waiting.append((row, done))
        self._task = self._task or asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        while batch := self._waiting[:LARGEST_BATCH]:
            del self._waiting[:LARGEST_BATCH]
            try:
                refused = await self._write([row for row, _ in batch])
            except Exception as error:
                self._fail([*batch, *self._waiting], error)
                self._waiting = []
                continue
            for row, done in batch:
                if not done.done():
                    done.set_result(row.code not in refused)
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

    def _fail(self, saves: list[tuple[Row, asyncio.Future[bool]]], error: Exception) -> None:
        metrics.FAILED_SAVES.inc(len(saves))
        if not self._is_failing:
            log.error("cannot save, so moves are refused: %s", error)
        self._is_failing = True
        for _, done in saves:
            if not done.done():
                done.set_exception(StoreError(str(error)))
