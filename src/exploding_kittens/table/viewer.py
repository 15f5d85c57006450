"""What one connection is told, and what it has been told already."""

from operator import attrgetter
from typing import Final

from msgspec.structs import replace

from exploding_kittens.replay.record import Entry
from exploding_kittens.rules.events import Events
from exploding_kittens.rules.legal import legal_moves
from exploding_kittens.rules.view import known_top
from exploding_kittens.table import tutorial
from exploding_kittens.table.messages import HostMessage, Reacted, Roster, SeatView, TableState
from exploding_kittens.table.model import Match, Table
from exploding_kittens.table.play import opening_event
from exploding_kittens.table.scene import Scene, shown_chance

_NOTATION: Final = attrgetter("notation")


class Viewer:
    """Follows a table by comparing, so it may skip any number of changes and miss nothing."""

    __slots__ = ("_entries", "_game", "_revision", "_roster", "_seat", "_version", "member")

    def __init__(self, table: Table, member: int | None, entries_told: int) -> None:
        self.member = member  # None for a watcher
        self._seat: int | None = None
        self._game = table.games
        self._entries = entries_told
        self._revision = table.revision
        self._version = -1
        self._roster: Roster | None = None

    def catch_up(
        self, table: Table, roster: Roster, scene: Scene | None, seat: int | None
    ) -> list[HostMessage]:
        """After any change."""
        self._seat = seat
        news: list[HostMessage] = [
            Reacted(other, member.reacted.reaction)
            for other, member in enumerate(table.members)
            if member.reacted and member.reacted.revision > self._revision
        ]
        self._revision = table.revision
        state = self._game_state(table, scene) if scene else self._lobby_state(table)
        if state:
            is_new, self._roster = roster != self._roster, roster
            news.append(replace(state, table=replace(roster, seat=seat)) if is_new else state)
        return news

    def follow_game(self, table: Table, scene: Scene) -> TableState | None:
        """Enough when nothing but the game has moved on since `catch_up`."""
        seat, match = self._seat, scene.match
        # Only the seat that passed hears of it: even an empty state would tell the others.
        version = table.version + 1 if seat in match.passed else table.version
        if version <= self._version:
            return None
        entries = match.record.entries
        events = _visible(entries[self._entries :], seat)
        self._version, self._entries = version, len(entries)
        view = scene.view if seat is None else _with_secrets(scene.view, match, seat)
        return TableState(version, table.decision, view, events, clock=scene.clock)

    def _lobby_state(self, table: Table) -> TableState | None:
        if table.version <= self._version:
            return None
        self._version = table.version
        return TableState(table.version, table.decision, None, [])

    def _game_state(self, table: Table, scene: Scene) -> TableState | None:
        is_new_game, is_first = table.games != self._game, self._roster is None
        if is_new_game:
            self._game, self._entries = table.games, 0
        earlier = scene.match.record.entries[: self._entries]
        state, opening = self.follow_game(table, scene), opening_event(scene.match)
        if state and is_new_game:
            return replace(state, events=[opening, *state.events])
        if state and is_first:
            return replace(state, history=[opening, *_visible(earlier, self._seat)])
        return state


def _visible(entries: list[Entry], seat: int | None) -> Events:
    events = []
    for entry in entries:
        for event in entry.events:
            if event.visible_to(seat):
                events.append(event)
    return events


def _with_secrets(view: SeatView, match: Match, seat: int) -> SeatView:
    """The public view, plus what this seat alone knows."""
    state = match.state
    view = replace(view, seat=seat, hand=tuple(state.hands[seat]))
    if seat in state.waiting_for:
        moves = tuple(map(_NOTATION, legal_moves(state, seat)))
        view = replace(view, legal_moves=tutorial.allowed(match, seat) if view.lesson else moves)
    if seen := state.memory.seen[seat]:
        chance = shown_chance(state, seen)
        view = replace(view, seen=seen, known_top=known_top(seen), bomb_chance=chance)
    return view
