"""What lets a reader put the site on a home screen."""

import json

from generator.art.layout import Layout, Placed, card_height
from generator.art.png import Painter
from generator.site.model import Site
from generator.site.renderer import Renderer
from generator.site.targets.target import File, Target

_ICON = "icon.png"
# In pixels.
_SIDE = 512
_CARD = 330  # the card's width, which keeps it inside the circle that a mask may cut the icon to


class Manifest(File, frozen=True):
    def content(self, renderer: Renderer) -> bytes:
        theme = renderer.theme.data
        manifest = {
            "name": renderer.site.title,
            "lang": theme["language"],
            "dir": theme["direction"],
            "start_url": "../",
            "scope": "../",
            "display": "standalone",
            "background_color": theme["colours"]["light"]["page"],
            "icons": [
                {"src": _ICON, "sizes": f"{_SIDE}x{_SIDE}", "type": "image/png", "purpose": "any maskable"}
            ],
        }
        return json.dumps(manifest, separators=(",", ":")).encode()


class Icon(File, frozen=True):
    def content(self, renderer: Renderer) -> bytes:
        game = renderer.site.sections[0].game
        left = (_SIDE - _CARD) // 2
        top = (_SIDE - card_height(_CARD)) // 2
        card = Placed(game.subtle_set[1], "", left, top)
        face = renderer.views.cards(renderer.site.look_of(game)).face
        return Painter(face).picture(Layout((_SIDE, _SIDE), _CARD, [card]))


def targets(site: Site) -> list[Target]:
    """A theme may bring an icon of its own."""
    manifest = Manifest("assets/site.webmanifest")
    return [manifest] if _ICON in site.assets else [manifest, Icon(f"assets/{_ICON}")]
