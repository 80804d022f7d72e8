"""A theme's templates, with everything they may use and errors that name the file and line."""

import re
import traceback
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import Environment, FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket, BytecodeCache, FileSystemBytecodeCache
from markupsafe import Markup

from generator.errors import SetpressError
from generator.files import files_in, read_text, web_name
from generator.games import EVERY_GAME
from generator.theme.own_files import BUILT_IN_TEMPLATES, PARTS_OF_A_PAGE
from generator.theme.theme import Theme
from generator.version import VERSION

_NOT_HTML = (".css", ".js", ".md")


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which every render copies slowly. Our globals never change."""
        return {**self.globals, **(d or {})}


class _CompiledTemplates(FileSystemBytecodeCache):
    """Keeps compiled templates in the user's temporary folder. Jinja checks each against its source."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # a full disk, which costs the next run only time
            super().dump_bytecode(bucket)


class Templates:
    def __init__(self, theme: Theme, **context: object) -> None:
        self.theme = theme
        # `default/NAME` is never a theme's own template, so that the theme's can extend it.
        folders = [BUILT_IN_TEMPLATES, theme.folders[-1] / "templates"]
        built_in = {web_name(path.relative_to(top)): path for top in folders for path in files_in(top)}
        self.files = built_in | theme.files("templates")
        self.files |= {f"default/{name}": path for name, path in built_in.items()}
        self._environment = _Environment(
            loader=FunctionLoader(self._source),
            bytecode_cache=_cache_for(theme),
            autoescape=lambda name: not (name or "").endswith(_NOT_HTML),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        # `"KEY"|say` is worked out once, when its template is compiled.
        self._environment.filters["say"] = theme.wording.say
        self._environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
        self._environment.globals.update(
            context,
            theme=theme.data,
            say=theme.wording.say,
            inks={paint: ink for game in EVERY_GAME for paint, ink in theme.face(game).inks.items()},
        )

    def render(self, name: str, /, **context: Any) -> str:
        with self._blame():
            return self._environment.get_template(name).render(context)

    def call(self, name: str, macro: str, *arguments: object) -> Markup:
        with self._blame():
            return Markup(getattr(self._environment.get_template(name).module, macro)(*arguments))

    def check(self) -> None:
        """Compile the templates that a theme may replace. What they include is compiled with a page."""
        with self._blame():
            for name in self.theme.files("templates").keys() & PARTS_OF_A_PAGE:
                self._environment.get_template(name)

    def _source(self, name: str) -> tuple[str, str, None] | None:
        path = self.files.get(name)
        return (read_text(path), str(path), None) if path else None

    @contextmanager
    def _blame(self) -> Iterator[None]:
        """Turn an error that arose in a template into one that names its file and line."""
        try:
            yield
        except SetpressError:
            raise
        except TemplateSyntaxError as error:
            raise SetpressError(
                f"{error.filename}, line {error.lineno}: {error.message} Correct the template."
            ) from None
        except Exception as error:
            ours = set(self.files.values())
            frames = [
                frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename) in ours
            ]
            if not frames:
                raise
            where = f"{frames[-1].filename}, line {frames[-1].lineno}"
            raise SetpressError(f"{where}: {_problem(error)}. Correct the template.") from None


def _cache_for(theme: Theme) -> BytecodeCache | None:
    """A compiled template depends on the wording, on Jinja and on this file, so all three name the cache."""
    made_from = repr([theme.data, jinja2.__version__, VERSION]).encode() + Path(__file__).read_bytes()
    try:
        return _CompiledTemplates(pattern=f"setpress-{sha256(made_from).hexdigest()[:16]}-%s.cache")
    except (OSError, RuntimeError):  # there is no safe folder for it
        return None


def _problem(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "this template includes itself. Write 'default/' before a name to mean the built-in template"
    if isinstance(error, TemplateNotFound | KeyError):
        return f"there is no {error}"
    return re.sub(r"'[\w.]+ object' has no attribute", "there is no value or file named", str(error))
