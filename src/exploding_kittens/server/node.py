"""This process, as one of those that serve a store, and what its tables share."""

import asyncio
import itertools
import logging
import secrets
import time
from collections.abc import Coroutine
from typing import Any

from exploding_kittens.server.limits import Limits
from exploding_kittens.server.stores.base import NODE_SILENCE_SECONDS, OnChange, Store
from exploding_kittens.server.stores.writer import Writer
from exploding_kittens.server.workers import Worker
from exploding_kittens.table.model import Link

log = logging.getLogger(__name__)


class Node:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.name = secrets.token_urlsafe(6)
        self.store = store
        self.limits = limits
        self.writer = Writer(store)
        # Two, so that no pile of uploaded files keeps a bot from thinking.
        self.thinker = Worker()
        self.reviewer = Worker()
        self._living = {self.name}
        self._roll_call = asyncio.Lock()
        self._answered_at = self._missed_at = 0.0
        self._links = itertools.count()
        self._tasks: set[asyncio.Task[None]] = set()

    def new_link(self) -> Link:
        return f"{self.name}.{next(self._links)}"

    def is_served_elsewhere(self, link: Link) -> bool:
        """Whether the link belongs to another node that is alive."""
        owner = link.partition(".")[0]
        return owner != self.name and owner in self._living

    def was_missed_since(self, moment: float) -> bool:
        """Whether other nodes may have taken this one for dead, and dropped its links."""
        return self._is_overdue() or self._missed_at > moment

    async def answer_roll_call(self, on_change: OnChange) -> None:
        asked_at = time.monotonic()
        async with self._roll_call:
            if self._answered_at > asked_at:
                return
            began_at = time.monotonic()
            self._living = await self.store.roll_call(self.name, on_change)
            if self._is_overdue():
                self._missed_at = time.monotonic()
            self._answered_at = began_at

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.thinker.close()
        self.reviewer.close()
        await self.store.close(self.name)

    def _is_overdue(self) -> bool:
        silence = time.monotonic() - self._answered_at
        return self.store.is_shared and silence > NODE_SILENCE_SECONDS / 2

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("a background task failed", exc_info=error)
