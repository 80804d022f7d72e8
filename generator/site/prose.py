"""The body of a Markdown file as HTML."""

from pathlib import Path

from generator.embeds.snippet import Snippet
from generator.errors import Report, SetpressError
from generator.markup.prose.body import Prose


def converted(prose: Prose, content: Path, snippet: Snippet, report: Report = lambda _: None) -> str:
    """The body as HTML, with its links as they were typed."""
    # Slow to import, and most days have no note.
    from generator.embeds.block import Source, add_cards
    from generator.embeds.hosts import Origin
    from generator.markup.prose.github import add_github, new_markdown

    markdown = new_markdown(
        BACKLINK_TITLE=snippet.wording.say("site.back_to_text"),
        # Two notes can share a page, so the ids of a note's footnotes include its folder.
        SEPARATOR=":" if prose.source.startswith("pages/") else f":{prose.folder.replace('/', ':')}",
    )
    file = content / prose.source
    origin = Origin(str(file), prose.line)
    add_cards(markdown, Source(lambda: snippet.with_shapes(prose.shapes), lambda: origin, report))
    add_github(markdown)
    try:
        return markdown.convert(prose.body)
    except RecursionError:
        raise SetpressError(f"{file}: lists or quotes are nested too deeply. Flatten them.") from None
