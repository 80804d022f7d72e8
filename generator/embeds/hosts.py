"""What our Markdown extension needs to know of the generator that has loaded it.

Neither MkDocs nor Pelican tells an extension, so this looks inside them. tests/hosts/ runs both, and fails if
either changes.
"""

import sys
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from markdown import Markdown

from generator.errors import SetpressError


class Origin(NamedTuple):
    """Where the text that is being converted comes from."""

    name: str = "setpress block"
    first_line: int = 1
    error: type[Exception] = SetpressError  # the kind that its generator prints without a traceback


def project_of(md: Markdown) -> Path:
    """The folder of the generator's own config."""
    mkdocs = _mkdocs_processor(md)
    if mkdocs:
        return Path(mkdocs.config.config_file_path).parent
    pelican_config = getattr(sys.modules.get("pelicanconf"), "__file__", None)
    return Path(pelican_config).parent if pelican_config else Path()


def origin_of(md: Markdown) -> Origin:
    """MkDocs cuts a page's front matter off before we see its lines."""
    mkdocs = _mkdocs_processor(md)
    if not mkdocs:
        return Origin()
    whole = mkdocs.file.content_string
    body, _front_matter = import_module("mkdocs.utils.meta").get_data(whole)
    lines_cut = whole.count("\n") - body.count("\n")
    return Origin(mkdocs.file.src_uri, 1 + lines_cut, import_module("mkdocs.exceptions").BuildError)


def _mkdocs_processor(md: Markdown) -> Any:
    """The processor that MkDocs has added to hold its config and the page's file, if there is one."""
    for processor in md.treeprocessors:
        config = getattr(processor, "config", None)
        if getattr(config, "config_file_path", None) and hasattr(processor, "file"):
            return processor
    return None
