"""A whole host without sockets, for a phone: frames in, frames out, saves through a function."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final

from exploding_kittens.table import requests as rq
from exploding_kittens.table.codes import new_code, tidy_code
from exploding_kittens.table.jobs import Opening
from exploding_kittens.table.messages import PROTOCOL, Pong
from exploding_kittens.table.model import Link, Table
from exploding_kittens.table.refusal import (
    Refusal,
    already_seated,
    no_table,
    not_seated,
    unavailable,
)
from exploding_kittens.table.room import RETRY_SECONDS, Room
from exploding_kittens.table.seating import is_open
from exploding_kittens.table.step import Asked, Dropped, Input, Recovered, Tick
from exploding_kittens.table.viewer import Mail
from exploding_kittens.table.wire import Gate, WireLimits, as_error

# Stores a table's data under its code before it returns, or raises OSError. None deletes it.
Save = Callable[[str, bytes | None], None]

MOST_TABLES: Final = 50


class Hall:
    def __init__(self, save: Save, limits: WireLimits, *, on_phone: bool = False) -> None:
        self.rooms: dict[str, Room] = {}
        self._save = save
        self._limits = limits
        self._on_phone = on_phone
        self._saved: dict[str, bytes] = {}
        self._retry_at: dict[str, float] = {}  # for tables whose save has failed
        self._gates: dict[Link, Gate] = {}

    @property
    def deadline(self) -> float | None:
        """When to call `tick`."""
        return min(filter(None, map(self._due_at, self.rooms.values())), default=None)

    def load(self, data: bytes, now: float) -> None:
        """Take up a saved table, or raise `UnreadableSave`. Its old connections are gone."""
        room = Room.load(data, self._limits)
        room.step(Dropped(tuple(room.table.links)), now)
        self.rooms[room.table.code] = room
        self._saved[room.table.code] = room.dump()

    def receive(self, link: Link, frame: str | bytes, now: float) -> Mail:
        if not (gate := self._gates.get(link)):
            gate = self._gates[link] = Gate(self._limits)
        try:
            return self._serve(link, gate.read(frame, now), now)
        except Refusal as refusal:
            return [(link, as_error(refusal))]

    def drop(self, link: Link, now: float) -> Mail:
        self._gates.pop(link, None)
        room = self._room_of(link)
        if not room:
            return []
        del room.viewers[link]
        return self._run_unasked(room, Dropped((link,)), now)

    def tick(self, now: float) -> Mail:
        due = [room for room in self.rooms.values() if (at := self._due_at(room)) and at <= now]
        return [letter for room in due for letter in self._ring(room, now)]

    def _due_at(self, room: Room) -> float | None:
        return self._retry_at.get(room.table.code) or room.deadline

    def _ring(self, room: Room, now: float) -> Mail:
        if not self._retry_at.pop(room.table.code, None):
            return self._run_unasked(room, Tick(), now)
        gone = tuple(link for link in room.table.links if link not in room.viewers)
        inputs = (Dropped(gone), Recovered())
        return [letter for input in inputs for letter in self._run_unasked(room, input, now)]

    def _serve(self, link: Link, request: rq.ClientMessage, now: float) -> Mail:
        if isinstance(request, rq.Ping):
            return [(link, Pong(PROTOCOL))]
        if isinstance(request, rq.OpenReplay):
            return [(link, Opening(request.text)())]
        room = self._room_of(link)
        if isinstance(request, rq.Arrival):
            if room:
                raise already_seated()
            room = self._find(request)
        elif not room:
            raise not_seated()
        if isinstance(request, rq.Watch):
            return room.watch(link, now)
        return self._run(room, Asked(link, request), now)

    def _find(self, request: rq.Arrival) -> Room:
        if isinstance(request, rq.QuickJoin):
            for room in self.rooms.values():
                if is_open(room.table):
                    return room
        if isinstance(request, rq.Create | rq.QuickJoin):
            self._make_room()
            code = new_code(taken=self.rooms)
            return Room(Table(code, on_phone=self._on_phone), self._limits)
        if found := self.rooms.get(tidy_code(request.code)):
            return found
        raise no_table()

    def _make_room(self) -> None:
        """Forget the table that has been idle longest, sparing games that are still on."""
        if len(self.rooms) < MOST_TABLES:
            return
        idle = [room.table for room in self.rooms.values() if not room.viewers]
        if not idle:
            raise Refusal("too_many", f"This phone holds {MOST_TABLES} tables at most.")
        code = min(idle, key=lambda table: bool(table.running and table.people)).code
        del self.rooms[code], self._saved[code]
        self._retry_at.pop(code, None)
        with suppress(OSError):
            self._save(code, None)

    def _run(self, room: Room, input: Input, now: float) -> Mail:
        outcome = room.step(input, now)
        if outcome.changed:
            self._store(room, now)
        mail = room.tell(input, outcome, now)
        if outcome.job and isinstance(input, Asked):
            mail.append((input.link, outcome.job()))
        return mail

    def _run_unasked(self, room: Room, input: Input, now: float) -> Mail:
        try:
            return self._run(room, input, now)
        except Refusal:
            return []

    def _store(self, room: Room, now: float) -> None:
        code, data = room.table.code, room.dump()
        try:
            self._save(code, data)
        except OSError:
            if code in self._saved:
                room.restore(self._saved[code])
                self._retry_at[code] = now + RETRY_SECONDS
            raise unavailable() from None
        self.rooms.pop(code, None)  # so that they stay in the order of their last use
        self.rooms[code] = room
        self._saved[code] = data

    def _room_of(self, link: Link) -> Room | None:
        return next((room for room in self.rooms.values() if link in room.viewers), None)
