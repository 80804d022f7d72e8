"""Shapes for a theme, as a publisher might draw them."""

NAMES = """names = [
  { one = "ring", other = "rings" },
  { one = "kite", other = "kites" },
  { one = "house", other = "houses" },
]
"""
RING = '<path fill-rule="evenodd" d="M0 0H100V160H0ZM35 60H65V100H35Z"/>'
KITE = '<polygon points="50,0 100,60 50,160 0,60"/>'
HOUSE = '<polygon points="50,0 100,50 100,100 0,100 0,50"/>'


def svg(body, attributes='viewBox="0 0 200 200"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {attributes}>{body}</svg>"


def add_shapes(site, first=None, second=None, names=NAMES):
    """As the set `mine` of the theme `own`. Returns the theme's folder."""
    for number, drawing in enumerate([first or svg(RING), second or svg(KITE), svg(HOUSE)], 1):
        site.write(f"themes/own/shapes/mine/{number}.svg", drawing)
    site.write("themes/own/shapes/mine/names.toml", names)
    return site.root / "themes/own"
