"""What each connection is told. It follows by comparing, so it may skip changes and miss none."""

from msgspec.structs import replace

from exploding_kittens.replay.record import Entry
from exploding_kittens.rules.events import Events
from exploding_kittens.table.messages import HostMessage, Reacted, Roster, TableState
from exploding_kittens.table.model import Link, Match, Table
from exploding_kittens.table.play import opening_event
from exploding_kittens.table.scene import clock_of, public_view, roster_of, with_secrets

Mail = list[tuple[Link, HostMessage]]
States = list[tuple[Link, TableState]]


class Viewer:
    """How far one connection has been told."""

    __slots__ = ("entries", "game", "member", "revision", "roster", "seat", "version")

    def __init__(self, table: Table, member: int | None, entries_told: int) -> None:
        self.member = member  # None for a watcher
        self.seat: int | None = None
        self.game = table.games
        self.entries = entries_told
        self.revision = table.revision
        self.version = -1
        self.roster: Roster | None = None


def catch_up(table: Table, viewers: dict[Link, Viewer], now: float) -> Mail:
    """After any change."""
    mail: Mail = [
        (link, Reacted(seat, member.reacted.reaction))
        for seat, member in enumerate(table.members)
        if member.reacted
        for link, viewer in viewers.items()
        if member.reacted.revision > viewer.revision
    ]
    roster = roster_of(table)
    states = (
        _in_game(table, table.match, viewers, now) if table.match else _in_lobby(table, viewers)
    )
    for link, state in states:
        viewer = viewers[link]
        if roster != viewer.roster:
            viewer.roster, state = roster, replace(state, table=replace(roster, seat=viewer.seat))
        mail.append((link, state))
    for viewer in viewers.values():
        viewer.revision = table.revision
    return mail


def follow_game(table: Table, match: Match, viewers: dict[Link, Viewer], now: float) -> States:
    """Enough after a mere move."""
    view, clock = public_view(table, match), clock_of(table, match, now)
    entries = match.record.entries
    states: States = []
    for link, viewer in viewers.items():
        seat = viewer.seat
        # Only the seat that passed hears of it: even an empty state would tell the others.
        version = table.version + 1 if seat in match.passed else table.version
        if version > viewer.version:
            events = _visible(entries[viewer.entries :], seat)
            viewer.version, viewer.entries = version, len(entries)
            own = view if seat is None else with_secrets(view, match, seat)
            states.append((link, TableState(version, table.decision, own, events, clock=clock)))
    return states


def _in_lobby(table: Table, viewers: dict[Link, Viewer]) -> States:
    states: States = []
    for link, viewer in viewers.items():
        if table.version > viewer.version:
            viewer.version = table.version
            states.append((link, TableState(table.version, table.decision, None, [])))
    return states


def _in_game(table: Table, match: Match, viewers: dict[Link, Viewer], now: float) -> States:
    opening = opening_event(match)
    beginners, histories = set(), {}
    for link, viewer in viewers.items():
        if viewer.game != table.games:
            viewer.game, viewer.entries = table.games, 0
            beginners.add(link)
        elif not viewer.roster:
            earlier = match.record.entries[: viewer.entries]
            histories[link] = [opening, *_visible(earlier, viewer.seat)]
    states: States = []
    for link, state in follow_game(table, match, viewers, now):
        events = [opening, *state.events] if link in beginners else state.events
        states.append((link, replace(state, events=events, history=histories.get(link))))
    return states


def _visible(entries: list[Entry], seat: int | None) -> Events:
    events = []
    for entry in entries:
        for event in entry.events:
            if event.visible_to(seat):
                events.append(event)
    return events
