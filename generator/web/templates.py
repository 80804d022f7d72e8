"""A theme's templates, with everything they may use and errors that name the file and line."""

import re
import traceback
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError

from generator.art.theme import Theme
from generator.art.words import Words
from generator.content.ledger import prove
from generator.errors import SetpressError
from generator.files import read_text
from generator.puzzles.puzzle import letter, letters
from generator.web.cards import Cards

# `again(macro, …)` renders a macro once for the same arguments. Most of a day's pages recurs on other days.
# `twice` remembers only its last call, for what is large and recurs only on the next page.
_REMEMBERED = 16_384
# Jinja works out a filter on a constant once, when it compiles, but calls a function on every render.
_FIXED_PHRASE = re.compile(r'(?<=\{\{ )say\(("[\w.]+")\)')


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which every render copies slowly. Our globals never change."""
        return {**self.globals, **(d or {})}


class Templates:
    def __init__(self, theme: Theme, **context: object) -> None:
        self.theme, self.words = theme, Words(theme)
        self.prove = lru_cache(16)(prove)
        self.cards_of = cache(lambda game: Cards(game, theme))
        # `default/NAME` is always the built-in template, so that an override can extend it.
        built_in = Theme(theme.folders[-1:], theme.data).files("templates")
        self._files = theme.files("templates") | {f"default/{name}": path for name, path in built_in.items()}
        self._environment = _Environment(
            loader=FunctionLoader(self._source),
            autoescape=lambda name: not (name or "").endswith((".css", ".js", ".md")),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self._environment.filters["say"] = self.words.say
        self._environment.globals.update(
            context,
            theme=theme.data,
            say=self.words.say,
            twice=lru_cache(1)(_call),
            again=lru_cache(_REMEMBERED)(_call),
            long_date=self.words.date,
            level_name=self.words.level,
            cards_of=self.cards_of,
            prove=self.prove,
            in_order=lambda board: tuple(sorted(board)),
            letter=letter,
            letters=letters,
        )

    def render(self, name: str, /, **context: Any) -> str:
        with self._blame():
            return self._environment.get_template(name).render(context)

    def check(self) -> None:
        """Compile every template, even those that this site doesn't use today."""
        with self._blame():
            for name in self._files:
                self._environment.get_template(name)

    def _source(self, name: str) -> tuple[str, str, None] | None:
        path = self._files.get(name)
        return (_FIXED_PHRASE.sub(r"(\1|say)", read_text(path)), str(path), None) if path else None

    @contextmanager
    def _blame(self) -> Iterator[None]:
        try:
            yield
        except SetpressError:
            raise
        except TemplateSyntaxError as error:
            raise SetpressError(
                f"{error.filename}, line {error.lineno}: {error.message} Correct the template."
            ) from None
        except Exception as error:
            ours = set(self._files.values())
            frames = [
                frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename) in ours
            ]
            if not frames:
                raise
            where = f"{frames[-1].filename}, line {frames[-1].lineno}"
            raise SetpressError(f"{where}: {_problem(error)}. Correct the template.") from None


def _call(macro: Callable[..., str], *arguments: object) -> str:
    return macro(*arguments)


def _problem(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "it includes itself; write 'default/' before a name to mean the built-in template"
    if isinstance(error, TemplateNotFound | KeyError):
        return f"there is no {error}"
    return re.sub(r"'[\w.]+ object' has no attribute", "there is no value or file named", str(error))
