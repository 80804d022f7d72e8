"""The desk's answers while a board is being built. Nothing here writes."""

import secrets

from generator.chance import Chance
from generator.content.config import Series
from generator.dealing import solver
from generator.dealing.dealer import request_for
from generator.dealing.filling import fill
from generator.desk.orders import Fill, Places
from generator.games import Board
from generator.games.board import letter
from generator.language.wording import Wording
from generator.puzzles.verifier import check_cards


def cards_among(places: Places, series: Series) -> Board:
    """They come from a page, so they are checked."""
    cards = tuple(card for card in places if card is not None)
    check_cards(series.game, cards)
    return cards


def rating(places: Places, series: Series, wording: Wording) -> dict[str, object]:
    """The sets among the cards so far, and once the board is whole, its level."""
    positions = [position for position, card in enumerate(places) if card]
    puzzle, unions = solver.answered(series.request.kind, series.game, cards_among(places, series))
    summary = [wording.say("solve.count", len(puzzle.sets), cards=wording.say("solve.cards", len(positions)))]
    level = solver.with_any_level(puzzle, unions).difficulty if all(places) else None
    if level:
        summary.append(wording.say("editor.level_is", level=wording.level(level)))
    if unions:
        summary.append(wording.say("editor.has_union"))
    sets = [" ".join(letter(positions[index]) for index in group) for group in puzzle.sets]
    return {"summary": " ".join(summary), "sets": sets, "isPuzzle": level is not None}


def filled(order: Fill, series: Series) -> Board:
    """Another one each time."""
    cards_among(order.cards, series)
    request = request_for(series.request.kind, series.game, len(order.cards), order.sets)
    return fill(request, order.cards, order.level, Chance(secrets.token_hex())).cards
