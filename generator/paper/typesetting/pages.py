"""What each page of a book holds, as the data that its layout prints."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from generator.games import DEFAULT_GAME, Board, Card
from generator.games.board import letter
from generator.games.examples import example_like
from generator.language.sentences import Sentences
from generator.language.tasks import printed_task
from generator.paper.book.model import PER_PAGE, Book, Data, Item
from generator.paper.fitting.answers import smallest_answer_card
from generator.paper.fitting.plan import TIME_LOG_ROW, ContentsEntry, Page, Plan, time_log_columns
from generator.paper.fitting.sections import references
from generator.paper.typesetting.examples import Examples
from generator.paper.typesetting.qr_code import qr_svg
from generator.paper.typesetting.typesetter import Typesetter
from generator.puzzles import Puzzle

_LONGEST_ORIGIN = 36  # characters, so that it fits the narrowest foot
_SHARED_WORDS = ("divider", "notes", "date", "example", "hints", "contents")

# The width of a card on the title page, as shares of the body's width and height. The smaller counts.
_TITLE_CARD_BY_WIDTH = 0.38
_TITLE_CARD_BY_HEIGHT = 0.215
_OPENER_CARDS = 0.68  # all of them together, as a share of the body's width
_EXAMPLES_ACROSS = 8.6  # the body's width on the page of rules, in cards


class PageData:
    def __init__(self, book: Book, plan: Plan, typesetter: Typesetter) -> None:
        self._book = book
        self._style = book.style
        self._plan = plan
        self._typesetter = typesetter
        self._theme = typesetter.theme
        self._wording = typesetter.theme.wording

    def shared(self, section: int | None, *, is_loose: bool) -> Data:
        """What a run of pages from one section shares. Loose sheets have no cover to say whose they are."""
        style = self._style
        frame = self._plan.frame
        say = self._wording.say
        # Pages with no puzzles get any section's fit, as a layout may read it whatever the page.
        fits = self._plan.fits
        fit = fits.get(section or 0) or next(iter(fits.values()), None)
        words = {"answers": say("answers.title")} | {key: say(f"booklet.{key}") for key in _SHARED_WORDS}
        return {
            "title": self._book.title,
            "author": self._book.author,
            "frame": asdict(frame) | {"top_line": frame.top_line},
            "imprint": self._imprint() if is_loose else [],
            "large_print": style.large_print,
            "is_bound": style.is_bound,
            "name_line": say("booklet.name") if style.worksheet else None,
            "sheet_head": fit.sheet_head if fit else None,
            "colours": self._colours(),
            "grid": PER_PAGE[fit.per_page if fit else 1],
            "answer_fit": asdict(fit.answers) if fit else None,
            "words": words,
        }

    def of(self, page: Page) -> Data:
        return {
            "layout": page.layout,
            "section": "" if page.section is None else self._book.sections[page.section].title,
            **self._content(page),
        }

    def fan(self, width: float, like: Item | None = None) -> Data:
        """A set to stand for a puzzle's game and shapes. By default they are those of the book's first."""
        like = like or next(iter(self._book.items), None)
        if like:
            game = like.puzzle.game
            cards = self._pictures(like, example_like(game, game.subtle_set, self._boards_from(like)), width)
        else:
            cards = [self._typesetter.card(DEFAULT_GAME, card, width) for card in DEFAULT_GAME.subtle_set]
        return {"cards": cards, "card": width}

    def _boards_from(self, item: Item) -> list[Board]:
        """This puzzle's board, and those that follow it."""
        items = self._book.items
        return [each.puzzle.cards for each in items[items.index(item) :]]

    def _imprint(self) -> list[str]:
        book = self._book
        origin = book.origin
        if len(origin) > _LONGEST_ORIGIN:
            origin = f"{origin[:_LONGEST_ORIGIN]}…"
        return [part for part in (origin, book.title, book.author) if part]

    def _colours(self) -> Data:
        colours = self._theme.data["colours"]
        ink = colours["cards"]["ink"]
        if self._style.mono:
            return {"ink": ink, "muted": ink, "rule": ink, "tint": None}
        return {
            "ink": ink,
            "muted": colours["light"]["muted"],
            "rule": colours["cards"]["edge"],
            "tint": colours["cards"]["table"],
        }

    def _content(self, page: Page) -> Data:
        match page.layout, page.section:
            case "cover", _:
                return self._title_page()
            case "colophon", _:
                return {"lines": self._colophon}
            case "times", _:
                return self._time_log(page.items)
            case "contents", _:
                entries = self._plan.contents[page.items[0] : page.items[-1] + 1]
                return {"entries": [self._contents_entry(entry) for entry in entries]}
            case "opener", int(section):
                return self._opener(section)
            case "rules", _:
                return self._rules(self._book.items[page.items[0]])
            case "puzzles", int(section):
                return self._puzzles(section, page.items)
            case "answers", int(section):
                return {"blocks": [self._answers(section, block) for block in page.items]}
        return {}

    @property
    def _colophon(self) -> list[str]:
        return [*self._book.colophon, self._wording.say("site.trademark")]

    def _time_log(self, places: Sequence[int]) -> Data:
        frame = self._plan.frame
        return {
            "title": self._wording.say("booklet.times"),
            "time": self._wording.say("play.time"),
            "numbers": [place + 1 for place in places],
            "columns": time_log_columns(frame),
            "row": TIME_LOG_ROW * frame.text,
        }

    def _title_page(self) -> Data:
        frame = self._plan.frame
        width = min(_TITLE_CARD_BY_WIDTH * frame.body_width, _TITLE_CARD_BY_HEIGHT * frame.body_height)
        book = self._book
        span = self._wording.say("booklet.volume", book.volume) if book.volume else book.span
        lines = self._colophon if self._plan.is_short else []
        return {"subtitle": book.subtitle, "span": span, "lines": lines, **self.fan(width)}

    def _contents_entry(self, entry: ContentsEntry) -> Data:
        part, page = entry
        if isinstance(part, str):
            title = self._wording.say("answers.title" if part == "answers" else "booklet.hints")
            return {"title": title, "about": "", "page": page}
        return {"title": self._book.sections[part].title, "about": self._about(part), "page": page}

    def _about(self, section: int) -> str:
        """A line about a section: how many puzzles it has, their games, and their dates or levels."""
        items = self._book.sections[section].items
        if not items:
            return ""
        wording = self._wording
        games = dict.fromkeys(self._theme.sentences(item.puzzle.game).title for item in items)
        parts = [wording.say("booklet.count", len(items)), wording.listing(games)]
        scale = [item.date for item in items if item.date]
        if not scale and not self._style.hide_level:
            levels = sorted({item.puzzle.difficulty or 1 for item in items})
            scale = [wording.level(level) for level in levels]
        if len(scale) > 1:
            parts.append(wording.say("booklet.span", first=scale[0], last=scale[-1]))
        else:
            parts += scale
        return " · ".join(part for part in parts if part)

    def _opener(self, section: int) -> Data:
        items = self._book.sections[section].items
        puzzles = [item.puzzle for item in items]
        one_of_each_kind = {puzzle.kind: puzzle for puzzle in puzzles}.values()
        game = puzzles[0].game
        width = _OPENER_CARDS * self._plan.frame.body_width / len(game.subtle_set)
        return {
            "about": self._about(section),
            "goals": [self._goal(puzzle) for puzzle in one_of_each_kind],
            **self.fan(width, items[0]),
        }

    def _goal(self, puzzle: Puzzle) -> str:
        return " ".join(self._wording.say(puzzle.kind.key(phrase)) for phrase in ("goal", "how"))

    def _rules(self, item: Item) -> Data:
        """A bound book may teach several games, and its openers give the goals."""
        say = self._wording.say
        game = item.puzzle.game
        is_bound = self._style.is_bound
        sentences = self._sentences(item)
        width = max(self._plan.frame.body_width / _EXAMPLES_ACROSS, smallest_answer_card(self._style))
        pictures = self._examples(item)
        boards = self._boards_from(item)
        examples = [example_like(game, cards, boards) for cards in game.examples]
        return {
            "title": say("rules.title_for", game=sentences.title) if is_bound else say("rules.title"),
            "rules": sentences.rules(),
            "goal": "" if is_bound else self._goal(item.puzzle),
            "sets": say("rules.sets"),
            "not_sets": say("rules.not_sets"),
            "examples": [pictures.example(cards, width) for cards in examples],
            "key": pictures.picture_key(boards, smallest_answer_card(self._style)),
            "card": width,
        }

    def _puzzles(self, section: int, places: Sequence[int]) -> Data:
        item = self._book.items[places[0]]
        sentences = self._sentences(item)
        data: Data = {
            "puzzles": [self._puzzle(section, place) for place in places],
            "reminder": sentences.reminder(),
        }
        if self._style.worksheet:
            puzzles = [self._book.items[place].puzzle for place in places]
            is_for_children = self._plan.fits[section].is_for_children
            data |= self._examples(item).on_a_sheet(
                puzzles, self._plan.frame.text, is_for_children=is_for_children
            )
        return data

    def _puzzle(self, section: int, place: int) -> Data:
        item = self._book.items[place]
        puzzle = item.puzzle
        fit = self._plan.fits[section].boards[puzzle.request]
        hint_page = self._plan.hint_page.get(place)
        answer_page = self._plan.answer_page.get(place)
        return {
            "number": place + 1,
            "date": item.date,
            "title": item.title,
            "task": printed_task(self._wording, puzzle, is_worksheet=self._style.worksheet),
            "difficulty": puzzle.difficulty,
            "level": "" if self._style.hide_level else self._wording.level(puzzle.difficulty or 1),
            "reference": references(self._wording, hint_page=hint_page, answer_page=answer_page),
            "cards": self._lettered(item, range(len(puzzle.cards)), fit.card),
            "given": len(puzzle.given),
            "blanks": len(puzzle.sets),
            "qr": self._typesetter.picture(f"qr-{place}.svg", qr_svg(item.url)) if item.url else None,
            "fit": vars(fit),
        }

    def _answers(self, section: int, block_index: int) -> Data:
        fit = self._plan.fits[section]
        block = fit.blocks[block_index]
        place = self._book.places(section)[block.puzzle]
        item = self._book.items[place]
        puzzle = item.puzzle
        return {
            "number": place + 1,
            "date": item.date,
            "reference": self._wording.say("booklet.puzzle_page", self._plan.puzzle_page[place]),
            "sets": [self._lettered(item, group, fit.answers.card) for group in puzzle.sets[block.sets]],
            "is_choice": bool(puzzle.given),
            "none": "" if puzzle.sets else self._wording.say("booklet.no_set"),
        }

    def _examples(self, item: Item) -> Examples:
        return Examples(self._sentences(item), self._typesetter.with_shapes(item.shapes))

    def _sentences(self, item: Item) -> Sentences:
        return self._theme.with_shapes(item.shapes).sentences(item.puzzle.game, self._style.mono)

    def _pictures(self, item: Item, cards: Iterable[Card], width: float) -> list[str]:
        """In the game and shapes of the `item`."""
        typesetter = self._typesetter.with_shapes(item.shapes)
        return [typesetter.card(item.puzzle.game, card, width) for card in cards]

    def _lettered(self, item: Item, positions: Sequence[int], width: float) -> list[tuple[str, str]]:
        pictures = self._pictures(item, item.puzzle.cards_of(tuple(positions)), width)
        return list(zip(map(letter, positions), pictures, strict=True))
