"""Typed boards from a spreadsheet: a row of headings, then one card a row."""

from generator.errors import SetpressError
from generator.games import Game
from generator.reading.cards import COUNT, read_card, usual_word, vocabulary

Cells = list[list[str]]  # a line's words, cell by cell
Columns = list[int | None]  # what each column holds: an attribute's index, _WHOLE_CARD, or neither

_WHOLE_CARD = -1
_ENOUGH_HEADINGS = 3  # a line that names so many attributes is surely a row of headings
_CARD_HEADINGS = ("code", "dot", "card")  # the likeliest first
_LONGEST_ROW_NUMBER = 2  # digits


def read_headings(cells: Cells, game: Game) -> Columns:
    """The columns that a line names, or none if it isn't a row of headings."""
    stems = [[word.removesuffix("s") for word in cell] for cell in cells]
    columns = _attribute_columns(stems, game)
    named = set(columns) - {None}
    if named and len(named) >= min(_ENOUGH_HEADINGS, len(game.deck.attributes)):
        return columns
    if len(cells) < 2:
        return []
    # `Card 1, Card 2, …` head a board that is laid out as on the table.
    if cells == [["card", str(number)] for number in range(1, len(cells) + 1)]:
        return [_WHOLE_CARD] * len(cells)
    if any(word.isdigit() or word in vocabulary(game.deck) for cell in cells for word in cell):
        return []
    for heading in _CARD_HEADINGS:
        if [heading] in stems:
            return [_WHOLE_CARD if stem == [heading] else None for stem in stems]
    return []


def read_row(cells: Cells, columns: Columns, game: Game) -> list[str]:
    """The cards in a row. Under an attribute's heading, a digit stands for that attribute's value."""
    if any(cells[len(columns) :]):
        raise SetpressError(
            "this row has more columns than there are headings. Add a heading, or remove the extra columns."
        )
    cards = []
    description = []
    codes_elsewhere = set()
    for cell, column in zip(cells, columns, strict=False):
        if column is None:
            codes_elsewhere |= {
                word for word in cell if len(word) > _LONGEST_ROW_NUMBER and word in game.deck
            }
        elif column != _WHOLE_CARD:
            description += [_as_word(word, column, game) for word in cell]
        elif cell:
            cards.append(read_card(game, cell))
    if description:
        cards.append(read_card(game, description))
    if not cards:
        raise SetpressError("this row has no card under the headings. Fill it in, or remove it.")
    strays = codes_elsewhere.difference(cards)
    if strays:
        raise SetpressError(
            f"'{min(strays)}' looks like a card, but its column isn't headed 'card'. Correct the heading."
        )
    return cards


def is_row_number(cell: list[str]) -> bool:
    return len(cell) == 1 and cell[0].isdigit() and len(cell[0]) <= _LONGEST_ROW_NUMBER


def _attribute_columns(stems: Cells, game: Game) -> Columns:
    """For each cell, the attribute that one of its words names."""
    index_of: dict[str, int] = {}
    for index, attribute in enumerate(game.deck.attributes):
        if attribute.typed:
            index_of |= dict.fromkeys([attribute.name, *attribute.headings.split()], index)
    columns: Columns = [next((index_of[word] for word in cell if word in index_of), None) for cell in stems]
    if columns.count(COUNT) > 1:  # `Number` can also head the rows' own numbers
        columns[columns.index(COUNT)] = None
    return columns


def _as_word(word: str, attribute: int, game: Game) -> str:
    is_digit = len(word) == 1 and word in game.deck.attributes[attribute].digits
    return usual_word(game.deck, attribute, word) if is_digit else word
