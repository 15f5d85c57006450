"""A table together with the connections that one process has to it."""

from typing import Self

import msgspec

from exploding_kittens.table import clocks, saves
from exploding_kittens.table import requests as rq
from exploding_kittens.table.messages import PROTOCOL, HostMessage, Seated, Unseated, Watching
from exploding_kittens.table.model import Link, Match, Table
from exploding_kittens.table.names import tidy_name
from exploding_kittens.table.refusal import Refusal
from exploding_kittens.table.scene import Scene, roster_of
from exploding_kittens.table.step import Asked, Input, Outcome, step
from exploding_kittens.table.viewer import Viewer
from exploding_kittens.table.wire import WireLimits

Mail = list[tuple[Link, HostMessage]]


class Room:
    """Save, then tell:

    1. `step`. If the outcome has changed the table, store what `dump` gives.
    2. If that failed, `restore` the last stored data and refuse. Otherwise send what `tell` gives.
    """

    __slots__ = ("_limits", "_saver", "table", "viewers")

    def __init__(self, table: Table, limits: WireLimits) -> None:
        self.table = table
        self.viewers: dict[Link, Viewer] = {}
        self._limits = limits
        self._saver = saves.Saver()

    @classmethod
    def load(cls, data: bytes, limits: WireLimits) -> Self:
        return cls(saves.load(data), limits)

    @property
    def deadline(self) -> float | None:
        """When to step with a `Tick`."""
        alarm = clocks.next_alarm(self.table)
        return alarm.at if alarm else None

    def dump(self) -> bytes:
        return self._saver.dump(self.table)

    def restore(self, data: bytes) -> None:
        """Take the store's word, after a failed save or a save by another process."""
        self.table = saves.load(data)

    def step(self, input: Input, now: float) -> Outcome:
        if isinstance(input, Asked) and isinstance(input.request, rq.Introduction):
            name = tidy_name(input.request.name, self._limits.name_length)
            input = Asked(input.link, msgspec.structs.replace(input.request, name=name))
        return step(self.table, input, now)

    def watch(self, link: Link, now: float) -> Mail:
        watchers = sum(viewer.member is None for viewer in self.viewers.values())
        if watchers >= self._limits.watchers:
            raise Refusal("too_many", f"A table may have {self._limits.watchers} watchers at most.")
        self.viewers[link] = Viewer(self.table, None, self.table.entries_made)
        return [(link, Watching(self.table.code, PROTOCOL)), *self.broadcast(now)]

    def tell(self, input: Input, outcome: Outcome, now: float) -> Mail:
        """The messages for a step that is safely stored."""
        if outcome.is_mere_move and self.table.match:
            return self._tell_move(self.table.match, now)
        mail: Mail = []
        if isinstance(input, Asked):
            if admission := outcome.admission:
                viewer = Viewer(self.table, admission.member, admission.entries_told)
                self.viewers[input.link] = viewer
                mail.append((input.link, Seated(self.table.code, admission.token, PROTOCOL)))
            if outcome.reply:
                mail.append((input.link, outcome.reply))
            if isinstance(outcome.reply, Unseated):
                self.viewers.pop(input.link, None)
        return mail + self.broadcast(now)

    def broadcast(self, now: float) -> Mail:
        """Bring each connection up to date. One that is told `Unseated` has left the room."""
        table, roster = self.table, roster_of(self.table)
        scene = Scene(table, table.match, now) if table.match else None
        mail: Mail = []
        for link, viewer in list(self.viewers.items()):
            seat = table.seat_of(link)
            if seat is None and viewer.member is not None:
                del self.viewers[link]
                stays = any(person.id == viewer.member for person in table.people)
                mail.append((link, Unseated("replaced" if stays else "removed")))
            else:
                mail += [(link, news) for news in viewer.catch_up(table, roster, scene, seat)]
        return mail

    def _tell_move(self, match: Match, now: float) -> Mail:
        table = self.table
        scene = Scene(table, match, now)
        mail: Mail = []
        for link, viewer in self.viewers.items():
            if state := viewer.follow_game(table, scene):
                mail.append((link, state))
        return mail
