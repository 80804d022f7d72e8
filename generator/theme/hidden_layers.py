"""The parts of an SVG file that its author has hidden, and that nothing brings into view."""

import re
from xml.etree.ElementTree import Element, tostring

_UNDISPLAYED = re.compile(r"display\s*:\s*none")
_INVISIBLE = re.compile(r"visibility\s*:\s*hidden")
_VISIBLE = re.compile(r"visibility\s*:\s*visible")
_RULE = re.compile(r"(?P<selectors>[^{}]*)(?:\{(?P<styles>[^{}]*)\})?")
_CONDITIONAL = re.compile(r"@(?:media|keyframes|supports)")
_REFERENCE = re.compile(r"#([\w.:-]+)")


def remove_hidden_layers(drawing: Element) -> None:
    """A hidden part stays if the drawing uses something in it."""
    used = set(_REFERENCE.findall(tostring(drawing, "unicode")))
    rules = _rules_in(drawing)
    for parent in list(drawing.iter()):
        for layer in list(parent):
            is_sheet = layer.tag.endswith("style")
            if is_sheet or not _is_hidden(layer, rules):
                continue
            if used.isdisjoint(element.get("id") for element in layer.iter()):
                parent.remove(layer)


def _rules_in(drawing: Element) -> dict[str, str]:
    """The styles of each selector. None count, where what is shown depends on the reader or the moment."""
    sheets = "".join(element.text or "" for element in drawing.iter() if element.tag.endswith("style"))
    if _CONDITIONAL.search(sheets):
        return {}
    rules: dict[str, str] = {}
    for rule in _RULE.finditer(sheets):
        for selector in map(str.strip, rule["selectors"].split(",")):
            rules[selector] = f"{rules.get(selector, '')};{rule['styles'] or ''}"
    return rules


def _is_hidden(layer: Element, rules: dict[str, str]) -> bool:
    styles = _styles_of(layer, rules)
    if _UNDISPLAYED.search(styles):
        return True
    if not _INVISIBLE.search(styles):
        return False
    return not any(_VISIBLE.search(_styles_of(element, rules)) for element in layer.iter())


def _styles_of(element: Element, rules: dict[str, str]) -> str:
    by_class = [rules.get(f".{name}", "") for name in element.get("class", "").split()]
    by_attribute = [f"{name}: {element.get(name)}" for name in ("display", "visibility")]
    return ";".join([*by_attribute, *by_class, element.get("style", "")])
