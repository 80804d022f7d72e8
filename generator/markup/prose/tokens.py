"""Making and walking the tokens of markdown-it, whose renderer writes out any element that they describe."""

from collections.abc import Iterable, Iterator

from markdown_it.token import Token


def element(tag: str, attributes: dict[str, str], inside: Iterable[Token] = ()) -> list[Token]:
    return [opening(tag, attributes), *inside, closing(tag)]


def opening(tag: str, attributes: dict[str, str]) -> Token:
    return Token(f"{tag}_open", tag, 1, attrs=dict(attributes))


def closing(tag: str) -> Token:
    return Token(f"{tag}_close", tag, -1)


def text(content: str) -> Token:
    return Token("text", "", 0, content=content)


def inlines(tokens: Iterable[Token]) -> Iterator[tuple[Token, list[Token]]]:
    """Each run of text, such as a paragraph's or a cell's, with its words and marks."""
    for token in tokens:
        if token.type == "inline" and token.children is not None:
            yield token, token.children


def first_line(token: Token) -> int:
    """Counted from 0."""
    return token.map[0] if token.map else 0
