"""Reading code back out of what a highlighter has made of it: boxes, labels, lines and their numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from generator.embeds.elements import Element

_CODE_TAGS = ("pre", "code")
_BOX_TAGS = ("div", "figure", "table", "tbody", "tr", "td")
_DEEPEST_BOX = 8  # elements around a `pre`
_BOX_CLASS = re.compile(r"highlight|^language-|expressive-code|code-?block|^sourcecode$")
_LABEL_ATTRIBUTES = ("lang", "data-lang", "data-language")
_LABEL_PREFIX = re.compile(r"^(?:language|lang|highlight)-")
_LINE_TAGS = ("div", "tr")
_NUMBER_CLASS = re.compile(r"lineno|line-?num|gutter|\blnt?$")
_UNSELECTABLE = re.compile(r"user-select:\s*none")
_LINE_NUMBER = re.compile(r"[0-9]{1,6}")
_ASSET_TAGS = ("link", "script", "style")
_PICTURE_TAGS = ("img", "svg", "video", "audio", "iframe", "object", "embed", "canvas")


@dataclass(frozen=True)
class Code:
    """A `pre` element, or a `code` element outside one."""

    is_block: bool
    text: str
    labels: frozenset[str]  # the words that may name its language
    start: int
    end: int
    kept: tuple[slice, ...] = ()  # the places of what its box holds, and the page still needs
    id: str = ""  # which a link may lead to


def code_in(root: Element) -> Iterator[Code]:
    for node in root.contents(without=_is_in_code_or_numbers):
        if isinstance(node, str) or node.tag not in _CODE_TAGS or node.end is None:
            continue
        if node.tag == "pre":
            yield _block(node)
        else:
            yield Code(is_block=False, text=node.text, labels=frozenset(), start=node.start, end=node.end)


def _block(pre: Element) -> Code:
    """A box that holds nothing but the code goes with it."""
    boxes = _boxes_around(pre)
    whole = pre
    for box in boxes:
        if box.end is not None and _holds_only(box, pre):
            whole = box
    assert whole.end is not None
    codes = [child for child in pre.children if isinstance(child, Element) and child.tag == "code"]
    labels = frozenset(label for element in [*codes, pre, *boxes] for label in _labels_of(element))
    inside = [node for node in whole.contents() if isinstance(node, Element)]
    kept = tuple(slice(element.start, element.end) for element in inside if _is_kept(element))
    id = whole.attributes.get("id", "")
    return Code(True, _lines_of(pre), labels, start=whole.start, end=whole.end, kept=kept, id=id)


def _boxes_around(pre: Element) -> list[Element]:
    """Those of a highlighter, from the inside out."""
    around: list[Element] = []
    parent = pre.parent
    while parent and parent.tag in _BOX_TAGS and len(around) < _DEEPEST_BOX:
        around.append(parent)
        parent = parent.parent
    return [element for element in around if _is_box(element)]


def _is_box(element: Element) -> bool:
    return "data-language" in element.attributes or any(_BOX_CLASS.search(name) for name in element.classes)


def _holds_only(box: Element, pre: Element) -> bool:
    for node in box.contents(without=lambda element: element is pre or _is_furniture(element)):
        if isinstance(node, str):
            if node.strip():
                return False
        elif node.tag in _PICTURE_TAGS or node.tag == "pre":
            return False
    return True


def _is_furniture(element: Element) -> bool:
    """What a highlighter puts beside the code: a button that copies it, its language, its lines' numbers."""
    return element.tag == "button" or "lang" in element.classes or _is_no_code(element)


def _is_no_code(element: Element) -> bool:
    return _is_kept(element) or _is_numbers(element)


def _is_kept(element: Element) -> bool:
    """A caption; or the highlighter's script or styles, which the page's other blocks may need."""
    is_caption = element.tag == "figcaption" or "caption" in element.classes
    return element.end is not None and (is_caption or element.tag in _ASSET_TAGS)


def _labels_of(element: Element) -> list[str]:
    named = [element.attributes.get(name, "").lower() for name in _LABEL_ATTRIBUTES]
    return [_LABEL_PREFIX.sub("", word) for word in [*element.classes, *named]]


def _lines_of(pre: Element) -> str:
    pieces = []
    for node in pre.contents(without=_is_no_code):
        if isinstance(node, str):
            pieces.append(node)
        elif node.tag == "br":
            pieces.append("\n")
        elif node.tag in _LINE_TAGS or "line" in node.classes:
            is_in_a_line = bool(pieces) and not pieces[-1].endswith("\n")
            if is_in_a_line:
                pieces.append("\n")
    return "".join(pieces)


def _is_in_code_or_numbers(element: Element) -> bool:
    return (element.parent is not None and element.parent.tag in _CODE_TAGS) or _is_numbers(element)


def _is_numbers(element: Element) -> bool:
    """Whether it holds the number of a line, or of every line."""
    if element.tag in _CODE_TAGS or _is_box(element):  # whose class only says that it has numbers
        return False
    is_set_apart = (
        _is_first_cell_of_several(element)
        or any(_NUMBER_CLASS.search(name) for name in element.classes)
        or bool(_UNSELECTABLE.search(element.attributes.get("style", "")))
    )
    return is_set_apart and _counts_up(element)


def _counts_up(element: Element) -> bool:
    words = [word for node in element.contents() if isinstance(node, str) for word in node.split()]
    if not words or not all(_LINE_NUMBER.fullmatch(word) for word in words):
        return False
    return all(int(word) == number for number, word in enumerate(words, int(words[0])))


def _is_first_cell_of_several(element: Element) -> bool:
    if element.tag != "td" or element.parent is None:
        return False
    cells = (child for child in element.parent.children if isinstance(child, Element))
    return next(cells) is element and any(cells)
