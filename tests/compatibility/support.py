"""The files that each release left, and copies of them to work on."""

import json
import shutil
import tarfile
import tomllib
from pathlib import Path

from tests.support import Site

FORMAT_1 = Path(__file__).parent / "format-1"
RELEASE_1_1 = Path(__file__).parent / "release-1.1"


def kept(name, release=FORMAT_1):
    """One of the files: parsed if it's JSON or TOML, and otherwise as text."""
    path = release / name
    return {".json": json.loads, ".toml": tomllib.loads}.get(path.suffix, str)(path.read_text("utf-8"))


def kept_urls(release=FORMAT_1):
    """A service worker is no address that people hold, and the site now has only the one at its top."""
    return [url for url in kept("built/urls.txt", release).split() if url != "play/offline.js"]


CONFIG = kept("content/site.toml")
THEME = kept("themes/keepsake/theme.toml")


def released_site(root, release=FORMAT_1):
    for folder in ("content", "themes"):
        shutil.copytree(release / folder, root / folder)
    return Site(root, (release / "content/site.toml").read_bytes())


def restoring(release):
    """A script that fills local storage as the reader left it. A test's own moves survive a reload."""
    stored = json.dumps(kept("reader/local-storage.json", release))
    return (
        f'if (location.protocol === "http:" && !localStorage.length) Object.assign(localStorage, {stored});'
    )


def copy_default_theme(release, folder):
    with tarfile.open(Path(__file__).parent / f"default-themes/{release}.tar.gz") as archive:
        archive.extractall(folder, filter="data")
    return folder
