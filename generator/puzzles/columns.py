"""Typed boards from a spreadsheet: a row of headings, then one card a row."""

from generator.errors import SetpressError
from generator.games import Game

Cells = list[list[str]]  # a line's words, cell by cell
Columns = list[int | None]  # what each column holds: an attribute's index, a whole card, or neither

_WHOLE_CARD = -1
_CARD_HEADINGS = ("code", "dot", "card")  # the likeliest first


def read_headings(cells: Cells, game: Game) -> Columns:
    """The columns that a line names, or none if it isn't a row of headings."""
    stems = [[word.removesuffix("s") for word in cell] for cell in cells]
    index_of = {name: index for index, attribute in enumerate(game.attributes) for name in attribute.names}
    columns: Columns = [next((index_of[word] for word in cell if word in index_of), None) for cell in stems]
    if columns.count(0) > 1:  # `Number` can also head the rows' own numbers
        columns[columns.index(0)] = None
    if len(set(columns) - {None}) >= 3:
        return columns
    heading = next(([name] for name in _CARD_HEADINGS if [name] in stems), None)
    words = [word for cell in cells for word in cell]
    if heading and len(cells) > 1 and not any(word.isdigit() or word in game.vocabulary for word in words):
        return [_WHOLE_CARD if index == stems.index(heading) else None for index in range(len(cells))]
    return []


def read_row(cells: Cells, columns: Columns, game: Game) -> str:
    """The card in a row, where a digit stands for its own column's value."""
    if any(cells[len(columns) :]):
        raise SetpressError("this row has more columns than there are headings. Put one card in each row.")
    words = []
    for cell, index in zip(cells, columns, strict=False):
        if index == _WHOLE_CARD:
            words += cell
        elif index is not None:
            names = {str(digit): value[0] for digit, value in enumerate(game.attributes[index].values, 1)}
            words += [names.get(word, word) for word in cell]
    if not words:
        raise SetpressError("this row has no card under the headings. Fill it in, or remove it.")
    return game.read_card(words)
