"""The picture on a series' tile: a few of its cards, fanned out.

Every page has the tiles in its menu, so each picture is a file, which a browser loads when it is shown.
"""

from collections.abc import Sequence

from markupsafe import Markup

from generator.art.svg import card_svg
from generator.content.config import Series
from generator.games.examples import sample_of
from generator.markup.templating import Templates


def tile_pictures(series: Sequence[Series], templates: Templates) -> dict[str, str]:
    """By their names among the assets, which tints.css knows too."""
    pictures = {}
    for place, each in enumerate(series):
        theme = templates.theme.with_shapes(each.shapes)
        for palette in ("colour", "mono"):
            face = theme.face(each.game, mono=palette == "mono")
            cards = [Markup(card_svg(face, card, title="")) for card in sample_of(each.game, place)]
            pictures[f"tiles/{palette}/{each.name}.svg"] = templates.render("tile.svg", cards=cards)
    return pictures
