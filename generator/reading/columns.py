"""Typed boards from a spreadsheet: a row of headings, then one card a row."""

from generator.errors import SetpressError
from generator.games import Game
from generator.reading.cards import read_card, usual_word, vocabulary

Cells = list[list[str]]  # a line's words, cell by cell
Columns = list[int | None]  # what each column holds: an attribute's index, a whole card, or neither

_WHOLE_CARD = -1
_CARD_HEADINGS = ("code", "dot", "card")  # the likeliest first


def read_headings(cells: Cells, game: Game) -> Columns:
    """The columns that a line names, or none if it isn't a row of headings."""
    stems = [[word.removesuffix("s") for word in cell] for cell in cells]
    index_of = {
        name: index
        for index, attribute in enumerate(game.deck.attributes)
        for name in (attribute.name, *attribute.headings.split())
        if attribute.typed
    }
    columns: Columns = [next((index_of[word] for word in cell if word in index_of), None) for cell in stems]
    if columns.count(0) > 1:  # `Number` can also head the rows' own numbers
        columns[columns.index(0)] = None
    if len(set(columns) - {None}) >= 3:
        return columns
    # `Card 1, Card 2, …` head a board that is laid out as on the table.
    if len(cells) > 1 and cells == [["card", str(number)] for number in range(1, len(cells) + 1)]:
        return [_WHOLE_CARD] * len(cells)
    heading = next(([name] for name in _CARD_HEADINGS if [name] in stems), None)
    words = [word for cell in cells for word in cell]
    if (
        heading
        and len(cells) > 1
        and not any(word.isdigit() or word in vocabulary(game.deck) for word in words)
    ):
        return [_WHOLE_CARD if stem == heading else None for stem in stems]
    return []


def read_row(cells: Cells, columns: Columns, game: Game) -> list[str]:
    """The cards in a row. Under an attribute's heading, a digit stands for that attribute's value."""
    if any(cells[len(columns) :]):
        raise SetpressError(
            "this row has more columns than there are headings. Add a heading, or remove them."
        )
    cards, words, others = [], [], []
    for cell, index in zip(cells, columns, strict=False):
        if index is None:
            others += [word for word in cell if len(word) > 2 and word in game.deck]
        elif index != _WHOLE_CARD:
            digits = "123456789"[: len(game.deck.attributes[index].typed)]
            names = {digit: usual_word(game.deck, index, digit) for digit in digits}
            words += [names.get(word, word) for word in cell]
        elif cell:
            cards.append(read_card(game, cell))
    if words:
        cards.append(read_card(game, words))
    if not cards:
        raise SetpressError("this row has no card under the headings. Fill it in, or remove it.")
    if strays := set(others).difference(cards):
        raise SetpressError(
            f"'{min(strays)}' looks like a card, but its column isn't headed 'card'. Correct the heading."
        )
    return cards
