"""A `setpress` block as HTML, once what it claims has been proven."""

from generator.dealing.solver import answered, publishable
from generator.embeds.snippet import Snippet
from generator.errors import Report, SetpressError, blaming
from generator.puzzles import DEFAULT_KIND
from generator.puzzles.verifier import check_count
from generator.reading.markdown import Block


def block_html(block: Block, snippet: Snippet, where: str, report: Report) -> str:
    for notice in block.notices:
        report(f"{where}: {notice}")
    typed = block.typed
    try:
        if not block.figure:
            puzzle = publishable(typed.kind or DEFAULT_KIND, typed.game, typed.cards, block.sets)
        elif block.sets is not None:
            puzzle, _unions = answered(DEFAULT_KIND, typed.game, typed.cards)
            check_count(puzzle, block.sets)
    except SetpressError as error:
        raise SetpressError(f"{where}: {error} Correct the block.") from None
    with blaming(where):
        snippet = snippet.with_shapes(block.shapes)
        if block.figure:
            return snippet.figure(block.figure)
        if block.is_playable:
            return snippet.play(puzzle, block.title)
        return snippet.html(puzzle, block.title)
