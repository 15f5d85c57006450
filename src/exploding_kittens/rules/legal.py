"""Which moves a seat may make."""

from functools import lru_cache
from typing import Final

from exploding_kittens.rules.cards import HOLDABLE, KITTENS, Card
from exploding_kittens.rules.moves import DEFUSE, DRAW, NOPE, PASS, Move, parse_move
from exploding_kittens.rules.ruleset import RuleSet
from exploding_kittens.rules.state import State

Moves = tuple[Move, ...]

_NOPE_CARD: Final = Card.NOPE


def legal_moves(state: State, seat: int) -> Moves:
    if seat not in state.waiting_for:
        return ()
    hand = state.hands[seat]
    match state.phase:
        case "nope":
            return (NOPE, PASS) if _NOPE_CARD in hand else (PASS,)
        case "turn":
            return _turn_moves(state, seat)
        case "give":
            return tuple(parse_move(f"give {card}") for card in dict.fromkeys(hand))
        case _ if state.rules.bomb_is_placed:
            return _placings(len(state.draw_pile))
        case _:
            return (DEFUSE,)


def is_legal(state: State, seat: int, move: Move) -> bool:
    """`move in legal_moves(state, seat)`, without listing a whole hand's plays."""
    if state.phase != "turn" or seat != state.current:
        return move in legal_moves(state, seat)
    if not move.card:
        return move == DRAW and bool(state.draw_pile)
    if state.hands[seat].count(move.card) < move.copies:
        return False
    plays = _plays(state.rules, targets_of(state, seat), state.lone_kitten)
    return move in plays[move.card][move.copies - 1]


def targets_of(state: State, seat: int) -> tuple[int, ...]:
    """The other living players who hold a card."""
    hands = state.hands
    return tuple([other for other in state.alive if other != seat and hands[other]])


def _turn_moves(state: State, seat: int) -> Moves:
    plays = _plays(state.rules, targets_of(state, seat), state.lone_kitten)
    # Only an arranged position can run out of cards.
    moves = [DRAW] if state.draw_pile else []
    previous, copy = None, 0
    for card in state.hands[seat]:
        copy = copy + 1 if card is previous else 0
        previous = card
        if copy < 3:
            moves += plays[card][copy]
    return tuple(moves)


@lru_cache(maxsize=1024)
def _plays(
    rules: RuleSet, targets: tuple[int, ...], lone_kitten: Card | None
) -> dict[Card, tuple[Moves, ...]]:
    """For each card, the plays that its first, second and third copy in a hand allow."""
    return {
        card: tuple(
            tuple(map(parse_move, notations))
            for notations in (
                _singles(card, rules, targets, lone_kitten),
                _pairs(card, rules, targets),
                _triples(card, rules, targets),
            )
        )
        for card in HOLDABLE
    }


def _singles(
    card: Card, rules: RuleSet, targets: tuple[int, ...], lone_kitten: Card | None
) -> list[str]:
    if card in (Card.NOPE, Card.DEFUSE):
        return []
    if card is Card.FAVOR:
        return _aimed(card, targets)
    if card is lone_kitten and rules.pair_steals:
        return [card, *_aimed(card, targets)]
    return [card]


def _pairs(card: Card, rules: RuleSet, targets: tuple[int, ...]) -> list[str]:
    if not makes_sets(card, rules):
        return []
    pair = f"{card} {card}"
    return _aimed(pair, targets) if rules.pair_steals else [pair]


def _triples(card: Card, rules: RuleSet, targets: tuple[int, ...]) -> list[str]:
    if not makes_sets(card, rules):
        return []
    triples = _aimed(f"{card} {card} {card}", targets)
    if rules.triple_names:
        return [f"{triple} {named}" for triple in triples for named in HOLDABLE]
    return triples


def makes_sets(card: Card, rules: RuleSet) -> bool:
    return rules.sets_of_any_card or card in KITTENS


def _aimed(cards: str, targets: tuple[int, ...]) -> list[str]:
    return [f"{cards} {target}" for target in targets]


@lru_cache(maxsize=64)
def _placings(pile_size: int) -> Moves:
    return tuple(parse_move(f"defuse {depth}") for depth in range(pile_size + 1))
