"""A booklet's content, page by page, as the data that its layout prints."""

import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import segno

from generator.art.layout import explanation_rows
from generator.art.theme import Theme
from generator.errors import SetpressError
from generator.games import Board, Game
from generator.games.board import letter
from generator.language.sentences import task
from generator.paper.measure import PER_PAGE, Style, top_line
from generator.paper.plan import Leaf, plan_booklet, sides
from generator.paper.typeset import Typesetter
from generator.puzzles import Puzzle
from generator.version import VERSION

MAX_PUZZLES = 2000  # Typst holds a whole document in memory
_MAX_LINE = 200  # characters of a title or an author

Data = dict[str, Any]


@dataclass(frozen=True)
class Item:
    puzzle: Puzzle
    date: str = ""
    url: str | None = None


@dataclass(frozen=True)
class Cover:
    title: str
    author: str
    span: str  # the dates of an archive
    source: dict[str, object]  # the options that give these puzzles


def check_count(count: int) -> None:
    if not 1 <= count <= MAX_PUZZLES:
        raise SetpressError(f"A booklet holds 1 to {MAX_PUZZLES:,} puzzles, not {count:,}. Make it in parts.")


class Booklet:
    def __init__(self, items: list[Item], cover: Cover, style: Style, theme: Theme) -> None:
        if max(len(cover.title), len(cover.author), len(str(cover.source.get("seed")))) > _MAX_LINE:
            raise SetpressError(f"A title, author or seed is limited to {_MAX_LINE} characters. Shorten it.")
        self._items, self._cover, self._style, self._theme = items, cover, style, theme
        self._wording = theme.wording
        self._typesetter = Typesetter(theme, style.mono)
        self.plan = plan_booklet([item.puzzle for item in items], style, qr=bool(items[0].url))
        pages = list(enumerate(self.plan.volumes[0], 1))
        self._puzzle_page = {
            i: number for number, leaf in pages if leaf.layout == "puzzles" for i in leaf.items
        }
        self._answer_page = {
            self.plan.blocks[block][0]: number
            for number, leaf in reversed(pages)
            if leaf.layout == "answers"
            for block in leaf.items
        }

    def pdfs(self) -> list[bytes]:
        """The booklet, then its answers if they are separate."""
        return [self._typesetter.pdf("booklet.typ", self._volume(leaves)) for leaves in self.plan.volumes]

    def _volume(self, leaves: list[Leaf]) -> Data:
        style, frame, say = self._style, self.plan.frame, self._wording.say
        colours = self._theme.data["colours"]
        ink = colours["cards"]["ink"]
        shades = {
            "muted": colours["light"]["muted"],
            "rule": colours["cards"]["edge"],
            "tint": colours["cards"]["table"],
        }
        return {
            "title": " ".join(self._cover.title.split()),
            "author": " ".join(self._cover.author.split()),
            "frame": asdict(frame) | {"top_line": top_line(frame)},
            "imprint": [] if leaves[0].layout == "cover" else self._imprint(),
            "large_print": style.large_print,
            "name_line": say("booklet.name") if style.worksheet else None,
            "colours": {"ink": ink} | ({"muted": ink, "rule": ink, "tint": None} if style.mono else shades),
            "grid": PER_PAGE[self.plan.per_page],
            "answer_fit": asdict(self.plan.answer_fit),
            "words": {
                "answers": say("answers.title"),
                "divider": say("booklet.divider"),
                "notes": say("booklet.notes"),
            },
            "pages": [{"kind": leaf.layout, **self._page(leaf)} for leaf in leaves],
            "sides": sides(len(leaves), fold=style.fold),
        }

    def _page(self, leaf: Leaf) -> Data:
        say = self._wording.say
        match leaf.layout:
            case "cover":
                game, frame = self._items[0].puzzle.game, self.plan.frame
                width = min(0.38 * frame.body_width, 0.215 * frame.body_height)
                return {
                    "subtitle": say(
                        "booklet.subtitle", len(self._items), game=self._theme.sentences(game).title
                    ),
                    "span": self._cover.span,
                    "cards": self._cards(game, game.examples[1], width),
                    "card": width,
                }
            case "colophon":
                reprint = say("booklet.reprint", version=VERSION, command=self._command())
                return {"lines": [reprint, say("site.trademark")]}
            case "rules":
                return self._rules(self._items[leaf.items[0]].puzzle)
            case "puzzles":
                game = self._items[leaf.items[0]].puzzle.game
                reminder = self._theme.sentences(game, self._style.mono).reminder()
                return {"puzzles": [self._puzzle(index) for index in leaf.items], "reminder": reminder}
            case "answers":
                return {"blocks": [self._answers(*self.plan.blocks[block]) for block in leaf.items]}
        return {}

    def _command(self) -> str:
        changed = {name: value for name, value in vars(self._style).items() if value != getattr(Style, name)}
        words = ["setpress", "booklet"]
        for name, value in (self._cover.source | changed).items():
            if value is not None:
                words += [f"--{name.replace('_', '-')}", *([] if value is True else [str(value)])]
        return shlex.join(words)

    def _imprint(self) -> list[str]:
        """What tells one set of loose sheets from another, as they have no cover."""
        cover = self._cover
        origin = cover.span or self._wording.say("booklet.seed", seed=cover.source["seed"])
        return [" ".join(part.split()) for part in (cover.title, cover.author, origin) if part]

    def _rules(self, puzzle: Puzzle) -> Data:
        say, frame, game = self._wording.say, self.plan.frame, puzzle.game
        width = max(frame.body_width / 8.6, self.plan.answer_fit.card)
        return {
            "title": say("rules.title"),
            "rules": self._theme.sentences(game, self._style.mono).rules(),
            "goal": " ".join(say(puzzle.kind.key(phrase)) for phrase in ("goal", "how")),
            "sets": say("rules.sets"),
            "not_sets": say("rules.not_sets"),
            "examples": [self._example(game, cards, width) for cards in game.examples],
            "card": width,
        }

    def _example(self, game: Game, cards: Board, width: float) -> Data:
        """Its `rows` have letters only if the reasons name the cards. An absent card has none."""
        reasons, picture = game.rule.reasons(cards), self._typesetter.card
        is_named = any(reason.parts for reason in reasons)
        return {
            "is_set": game.rule.accepts(cards),
            "cards": self._cards(game, cards, width),
            "rows": [
                [
                    (letter(at) if is_named and at is not None else "", picture(game, card, width))
                    for card, at in row
                ]
                for row in explanation_rows(cards, reasons)
            ],
            "why": self._theme.sentences(game, self._style.mono).explain(reasons, range(len(cards))),
        }

    def _puzzle(self, index: int) -> Data:
        item, say = self._items[index], self._wording.say
        puzzle, fit = item.puzzle, self.plan.boards[item.puzzle.request]
        page = self._answer_page.get(index)
        return {
            "number": index + 1,
            "date": item.date,
            "task": task(self._wording, puzzle),
            "difficulty": puzzle.difficulty,
            "level": self._wording.level(puzzle.difficulty or 0),
            "reference": say("booklet.answers_page", page) if page else "",
            "cards": self._lettered(puzzle, range(len(puzzle.cards)), fit.card),
            "given": len(puzzle.given),
            "blanks": len(puzzle.sets),
            "qr": item.url and self._typesetter.picture(f"qr-{index}", _qr_svg(item.url)),
            "fit": vars(fit),
        }

    def _answers(self, index: int, part: slice) -> Data:
        puzzle = self._items[index].puzzle
        return {
            "number": index + 1,
            "reference": self._wording.say("booklet.puzzle_page", self._puzzle_page[index]),
            "sets": [self._lettered(puzzle, group, self.plan.answer_fit.card) for group in puzzle.sets[part]],
            "none": "" if puzzle.sets else self._wording.say("booklet.no_set"),
        }

    def _cards(self, game: Game, cards: Iterable[str], width: float) -> list[str]:
        return [self._typesetter.card(game, card, width) for card in cards]

    def _lettered(self, puzzle: Puzzle, positions: Sequence[int], width: float) -> list[tuple[str, str]]:
        pictures = self._cards(puzzle.game, (puzzle.cards[at] for at in positions), width)
        return list(zip(map(letter, positions), pictures, strict=True))


def _qr_svg(url: str) -> str:
    """Filled squares, where segno's own SVG has thin lines that KDP would refuse."""
    rows = segno.make_qr(url, error="l").matrix
    runs = ((y, run) for y, row in enumerate(rows) for run in re.finditer(b"\x01+", row))
    path = "".join(f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z" for y, run in runs)
    box = f"0 0 {len(rows)} {len(rows)}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"><path d="{path}"/></svg>'
