"""The elements of footnotes. Their ids come from their labels, so a link to one outlasts new neighbours."""

from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it.token import Token

from generator.markup.prose.tokens import closing, element, opening, text

MARK = "footnote_mark"  # the key in the `meta` of each token that makes up the number in the text


@dataclass(frozen=True)
class Footnotes:
    scope: str  # goes into each id, since two notes can share a page
    back_title: str

    def drawn(self, tokens: list[Token]) -> list[Token]:
        """The tokens, with plain elements in place of those that the parser has for footnotes."""
        return [part for token in tokens for part in self._parts(token)]

    def _parts(self, token: Token) -> Iterator[Token]:
        match token.type:
            case "inline":
                yield token.copy(children=self.drawn(token.children or []))
            case "footnote_ref":
                yield from self._mark(token)
            case "footnote_block_open":
                yield from [opening("div", {"class": "footnote"}), Token("hr", "hr", 0), opening("ol", {})]
            case "footnote_open":
                yield opening("li", {"id": self._id("fn", token)})
            case "footnote_anchor":
                yield from self._way_back(token)
            case "footnote_close":
                yield closing("li")
            case "footnote_block_close":
                yield from [closing("ol"), closing("div")]
            case _:
                yield token

    def _mark(self, token: Token) -> list[Token]:
        number = text(str(token.meta["id"] + 1))
        link = element("a", {"class": "footnote-ref", "href": f"#{self._id('fn', token)}"}, [number])
        mark = element("sup", {"id": self._id_of_mark(token)}, link)
        return [part.copy(meta={MARK: True}) for part in mark]

    def _way_back(self, token: Token) -> list[Token]:
        link = {"class": "footnote-backref", "href": f"#{self._id_of_mark(token)}", "title": self.back_title}
        return [text("\N{NO-BREAK SPACE}"), *element("a", link, [text("\N{LEFTWARDS ARROW WITH HOOK}")])]

    def _id_of_mark(self, token: Token) -> str:
        earlier_marks = token.meta["subId"]
        return self._id(f"fnref{earlier_marks + 1}" if earlier_marks else "fnref", token)

    def _id(self, prefix: str, token: Token) -> str:
        return f"{prefix}:{self.scope}{token.meta['label']}"
