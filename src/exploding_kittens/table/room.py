"""A table together with the connections that one process has to it."""

from typing import Final, Self

import msgspec

from exploding_kittens.table import clocks, saves
from exploding_kittens.table import requests as rq
from exploding_kittens.table.messages import PROTOCOL, Seated, Unseated, Watching
from exploding_kittens.table.model import Link, Table
from exploding_kittens.table.names import tidy_name
from exploding_kittens.table.refusal import Refusal
from exploding_kittens.table.step import Asked, Input, Outcome, step
from exploding_kittens.table.viewer import Mail, Viewer, catch_up, follow_game
from exploding_kittens.table.wire import WireLimits

RETRY_SECONDS: Final = 1.0  # after a failed save, until a host tries `Recovered`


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
        self._saver: saves.Saver | None = None

    @classmethod
    def load(cls, data: bytes, limits: WireLimits) -> Self:
        return cls(saves.load(data), limits)

    @property
    def deadline(self) -> float | None:
        """When to step with a `Tick`."""
        alarm = clocks.next_alarm(self.table)
        return alarm.at if alarm else None

    def dump(self) -> bytes:
        return self._saver.dump() if self._saver else saves.dump(self.table)

    def restore(self, data: bytes) -> None:
        """Take the store's word, after a failed save or a save by another process."""
        self.table, self._saver = saves.load(data), None

    def step(self, input: Input, now: float) -> Outcome:
        if isinstance(input, Asked) and isinstance(input.request, rq.Introduction):
            name = tidy_name(input.request.name, self._limits.name_length)
            input = Asked(input.link, msgspec.structs.replace(input.request, name=name))
        outcome = step(self.table, input, now)
        if not outcome.is_mere_move:
            self._saver = None
        elif not self._saver and self.table.match:
            self._saver = saves.Saver(self.table, self.table.match)
        return outcome

    def watch(self, link: Link, now: float) -> Mail:
        watchers = sum(viewer.member is None for viewer in self.viewers.values())
        if watchers >= self._limits.watchers:
            raise Refusal("too_many", f"A table may have {self._limits.watchers} watchers at most.")
        self.viewers[link] = Viewer(self.table, None, self.table.entries_made)
        return [(link, Watching(self.table.code, PROTOCOL)), *self.broadcast(now)]

    def tell(self, input: Input, outcome: Outcome, now: float) -> Mail:
        """The messages for a step that is safely stored."""
        if outcome.is_mere_move and self.table.match:
            return [*follow_game(self.table, self.table.match, self.viewers, now)]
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
        return self._check_seats() + catch_up(self.table, self.viewers, now)

    def _check_seats(self) -> Mail:
        mail: Mail = []
        for link, viewer in list(self.viewers.items()):
            viewer.seat = self.table.seat_of(link)
            if viewer.seat is None and viewer.member is not None:
                del self.viewers[link]
                stays = any(person.id == viewer.member for person in self.table.people)
                mail.append((link, Unseated("replaced" if stays else "removed")))
        return mail
