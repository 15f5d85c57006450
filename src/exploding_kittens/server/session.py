"""One connection's requests: first it finds a table, then it acts there."""

import logging
from typing import Final

from exploding_kittens.server import metrics
from exploding_kittens.server.connection import Connection
from exploding_kittens.server.directory import Directory
from exploding_kittens.server.keeper import CodeTaken, Keeper
from exploding_kittens.server.quotas import Quota
from exploding_kittens.table import requests as rq
from exploding_kittens.table.codes import tidy_code
from exploding_kittens.table.jobs import Hinting, Job, Opening
from exploding_kittens.table.messages import PROTOCOL, Pong
from exploding_kittens.table.refusal import Refusal, already_seated, not_seated
from exploding_kittens.table.seating import is_open
from exploding_kittens.table.step import Asked

log = logging.getLogger(__name__)

_WRONG_GUESSES: Final = ("no_table", "bad_token", "bad_ticket")
_SEAT_IS_GONE: Final = ("no_table", "damaged", "full", "started")


class Session:
    __slots__ = ("_connection", "_directory", "_quota", "keeper")

    def __init__(self, directory: Directory, quota: Quota, connection: Connection) -> None:
        self._directory = directory
        self._quota = quota
        self._connection = connection
        self.keeper: Keeper | None = None

    async def serve(self, request: rq.ClientMessage) -> None:
        """Raises `Refusal`."""
        link = self._connection.link
        if self.keeper and link not in self.keeper.room.viewers:
            await self.leave()
        if isinstance(request, rq.Ping):
            self._connection.post(Pong(PROTOCOL))
        elif isinstance(request, rq.OpenReplay):
            await self._answer_with(Opening(request.text))
        elif isinstance(request, rq.Arrival):
            await self._arrive(request)
        elif not self.keeper:
            raise not_seated()
        elif job := await self.keeper.ask(Asked(link, request)):
            await self._answer_with(job)

    async def leave(self) -> None:
        keeper, self.keeper = self.keeper, None
        if keeper:
            await keeper.drop(self._connection.link)
            self._directory.release(keeper)

    async def _arrive(self, request: rq.Arrival) -> None:
        if self.keeper:
            raise already_seated()
        if isinstance(request, rq.Create):
            await self._create(request)
        elif isinstance(request, rq.QuickJoin):
            await self._join_strangers(request)
        else:
            await self._find(request)

    async def _create(self, request: rq.Create | rq.QuickJoin) -> None:
        self._quota.charge_table()
        while True:
            keeper = self._directory.create()
            try:
                await self._enter(keeper, request)
            except CodeTaken:
                continue
            metrics.TABLES_CREATED.inc()
            log.info("table %s opened", keeper.room.table.code)
            return

    async def _join_strangers(self, request: rq.QuickJoin) -> None:
        async with self._directory.matchmaking:
            for code in await self._directory.open_codes():
                try:
                    keeper = await self._directory.find(code)
                    if is_open(keeper.room.table):
                        return await self._enter(keeper, request)
                    self._directory.release(keeper)
                except Refusal as refusal:
                    if refusal.reason not in _SEAT_IS_GONE:
                        raise
            return await self._create(request)

    async def _find(self, request: rq.Join | rq.Resume | rq.Claim | rq.Watch) -> None:
        # A right token always gets in, so one pupil's guessing unseats none of the others.
        if isinstance(request, rq.Join | rq.Watch):
            self._quota.check_guesses()
        try:
            await self._enter(await self._directory.find(tidy_code(request.code)), request)
        except Refusal as refusal:
            if refusal.reason in _WRONG_GUESSES:
                self._quota.charge_guess()
            raise

    async def _enter(self, keeper: Keeper, request: rq.Arrival) -> None:
        link = self._connection.link
        self.keeper = keeper
        keeper.connections[link] = self._connection
        try:
            if isinstance(request, rq.Watch):
                await keeper.watch(link)
            else:
                await keeper.ask(Asked(link, request))
        except (Refusal, CodeTaken):
            self.keeper = None
            del keeper.connections[link]
            self._directory.release(keeper)
            raise

    async def _answer_with(self, job: Job) -> None:
        node = self._directory.node
        worker = node.thinker if isinstance(job, Hinting) else node.reviewer
        self._connection.post(await worker.run(job))
