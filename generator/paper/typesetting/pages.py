"""What each page of a book holds, as the data that its layout prints."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict

import segno

from generator.art.layout import explanation_rows
from generator.games import DEFAULT_GAME, Board, Game
from generator.games.board import letter
from generator.language.tasks import task
from generator.paper.book.model import PER_PAGE, Book, Data
from generator.paper.fitting.boards import least_answer_card, top_line
from generator.paper.fitting.plan import Leaf, Plan
from generator.paper.typesetting.typesetter import Typesetter
from generator.puzzles import Puzzle

_LONGEST_ORIGIN = 36  # characters, so that it fits the narrowest foot


class Pages:
    def __init__(self, book: Book, plan: Plan, typesetter: Typesetter) -> None:
        self._book, self._plan, self._typesetter = book, plan, typesetter
        self._style, self._theme, self._wording = book.style, typesetter.theme, typesetter.theme.wording

    def setting(self, section: int | None, *, is_loose: bool) -> Data:
        """What a run of pages from one section shares. Loose sheets have no cover to say whose they are."""
        book, style, frame, say = self._book, self._style, self._plan.frame, self._wording.say
        fits = self._plan.fits
        fit = fits.get(section or 0) or next(iter(fits.values()), None)
        colours = self._theme.data["colours"]
        ink = colours["cards"]["ink"]
        shades = {
            "muted": colours["light"]["muted"],
            "rule": colours["cards"]["edge"],
            "tint": colours["cards"]["table"],
        }
        origin = book.origin if len(book.origin) <= _LONGEST_ORIGIN else f"{book.origin[:_LONGEST_ORIGIN]}…"
        return {
            "title": book.title,
            "author": book.author,
            "frame": asdict(frame) | {"top_line": top_line(frame)},
            "imprint": list(filter(None, (origin, book.title, book.author))) if is_loose else [],
            "large_print": style.large_print,
            "is_bound": style.is_bound,
            "name_line": say("booklet.name") if style.worksheet else None,
            "sheet_head": fit and fit.sheet_head,
            "colours": {"ink": ink} | ({"muted": ink, "rule": ink, "tint": None} if style.mono else shades),
            "grid": PER_PAGE[fit.per_page if fit else 1],
            "answer_fit": fit and asdict(fit.answers),
            "words": {"answers": say("answers.title")}
            | {
                key: say(f"booklet.{key}")
                for key in ("divider", "notes", "date", "example", "hints", "contents")
            },
        }

    def page(self, leaf: Leaf) -> Data:
        title = "" if leaf.section is None else self._book.sections[leaf.section].title
        return {"kind": leaf.layout, "section": title, **self._content(leaf)}

    def fan(self, width: float, game: Game | None = None) -> Data:
        """A set to stand for a game, or for the book."""
        game = game or (self._book.items[0].puzzle.game if self._book.items else DEFAULT_GAME)
        return {"cards": self._cards(game, game.examples[1], width), "card": width}

    def _content(self, leaf: Leaf) -> Data:
        book, frame = self._book, self._plan.frame
        match leaf.layout, leaf.section:
            case "cover", _:
                fan = self.fan(min(0.38 * frame.body_width, 0.215 * frame.body_height))
                return {"subtitle": book.subtitle, "span": book.span, **fan}
            case "colophon", _:
                return {"lines": [*book.colophon, self._wording.say("site.trademark")]}
            case "contents", _:
                entries = self._plan.contents[leaf.items[0] : leaf.items[-1] + 1]
                return {"entries": [self._entry(*entry) for entry in entries]}
            case "opener", int(section):
                return self._opener(section)
            case "rules", _:
                return self._rules(book.items[leaf.items[0]].puzzle)
            case "puzzles", int(section):
                game = book.items[leaf.items[0]].puzzle.game
                sentences = self._theme.sentences(game, self._style.mono)
                page = {
                    "puzzles": [self._puzzle(section, at) for at in leaf.items],
                    "reminder": sentences.reminder(),
                }
                if not self._style.worksheet:
                    return page
                example = self._example(game, game.examples[1], width := self._example_card(game))
                return page | {"rule": sentences.rule_line(), "example": example, "card": width}
            case "answers", int(section):
                return {"blocks": [self._answers(section, block) for block in leaf.items]}
        return {}

    def _example_card(self, game: Game) -> float:
        """The width that lets a worksheet's example fit its head."""
        rows = explanation_rows(game.examples[1], game.rule.reasons(game.examples[1]))
        return self._plan.frame.text * (4.4 if len(rows) == 1 else 3)

    def _entry(self, what: int | str, page: int) -> Data:
        if isinstance(what, str):
            title = self._wording.say("answers.title" if what == "answers" else "booklet.hints")
            return {"title": title, "about": "", "page": page}
        return {"title": self._book.sections[what].title, "about": self._about(what), "page": page}

    def _about(self, section: int) -> str:
        """Its size and games, and its levels or dates."""
        if not (items := self._book.sections[section].items):
            return ""
        say, levels = self._wording.say, sorted({item.puzzle.difficulty or 1 for item in items})
        games = dict.fromkeys(self._theme.sentences(item.puzzle.game).title for item in items)
        names = [] if self._style.hide_level else list(map(self._wording.level, levels))
        first, *rest = [item.date for item in items if item.date] or names or [""]
        span = say("booklet.span", first=first, last=rest[-1]) if rest else first
        return " · ".join(
            filter(None, [say("booklet.count", len(items)), self._wording.listing(games), span])
        )

    def _opener(self, section: int) -> Data:
        puzzles = [item.puzzle for item in self._book.sections[section].items]
        goals = map(self._goal, {puzzle.kind: puzzle for puzzle in puzzles}.values())
        game = puzzles[0].game
        fan = self.fan(0.68 * self._plan.frame.body_width / len(game.examples[1]), game)
        return {"about": self._about(section), "goals": list(goals), **fan}

    def _goal(self, puzzle: Puzzle) -> str:
        return " ".join(self._wording.say(puzzle.kind.key(phrase)) for phrase in ("goal", "how"))

    def _rules(self, puzzle: Puzzle) -> Data:
        say, frame, game = self._wording.say, self._plan.frame, puzzle.game
        sentences = self._theme.sentences(game, self._style.mono)
        width = max(frame.body_width / 8.6, least_answer_card(self._style))
        return {
            "title": say("rules.title_for", game=sentences.title)
            if self._style.is_bound
            else say("rules.title"),
            "rules": sentences.rules(),
            "goal": "" if self._style.is_bound else self._goal(puzzle),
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

    def _puzzle(self, section: int, place: int) -> Data:
        item, say = self._book.items[place], self._wording.say
        puzzle, fit = item.puzzle, self._plan.fits[section].boards[item.puzzle.request]
        page = self._plan.answer_page.get(place)
        return {
            "number": place + 1,
            "date": item.date,
            "title": item.title,
            "task": task(self._wording, puzzle),
            "difficulty": puzzle.difficulty,
            "level": "" if self._style.hide_level else self._wording.level(puzzle.difficulty or 1),
            "reference": say("booklet.answers_page", page) if page else "",
            "cards": self._lettered(puzzle, range(len(puzzle.cards)), fit.card),
            "given": len(puzzle.given),
            "blanks": len(puzzle.sets),
            "qr": item.url and self._typesetter.picture(f"qr-{place}.svg", _qr_svg(item.url).encode()),
            "fit": vars(fit),
        }

    def _answers(self, section: int, block: int) -> Data:
        fit = self._plan.fits[section]
        place, part = self._book.places(section)[fit.blocks[block][0]], fit.blocks[block][1]
        puzzle = self._book.items[place].puzzle
        return {
            "number": place + 1,
            "date": self._book.items[place].date,
            "reference": self._wording.say("booklet.puzzle_page", self._plan.puzzle_page[place]),
            "sets": [self._lettered(puzzle, group, fit.answers.card) for group in puzzle.sets[part]],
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
