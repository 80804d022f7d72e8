"""The files of release 1.0.0, and a copy of its site to work on."""

import json
import shutil
import tomllib
from pathlib import Path

from tests.support import Site

FORMAT_1 = Path(__file__).parent / "format-1"


def kept(name):
    """One of the files: parsed if it's JSON or TOML, and otherwise as text."""
    path = FORMAT_1 / name
    return {".json": json.loads, ".toml": tomllib.loads}.get(path.suffix, str)(path.read_text("utf-8"))


CONFIG = kept("content/site.toml")
THEME = kept("themes/keepsake/theme.toml")


def released_site(root):
    for folder in ("content", "themes"):
        shutil.copytree(FORMAT_1 / folder, root / folder)
    return Site(root, (FORMAT_1 / "content/site.toml").read_bytes())
