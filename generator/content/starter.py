"""Starting a new site from the demo."""

import re
import secrets
from datetime import date
from pathlib import Path

from generator.errors import SetpressError
from generator.files import bundled, files_in, replace

_IGNORED = ("/site/", "/content/.lock", "*.jsonl.bak")


def config_path(root: Path) -> Path:
    return root / "content" / "site.toml"


def start_site(root: Path, today: date) -> Path:
    """Write `root/content/` with a seed and id of its own, and return its config's path."""
    config, demo = config_path(root), bundled("content")
    content = config.parent
    if config.exists() or files_in(content / "puzzles"):
        raise SetpressError(f"There is already a site in {content}. Choose another folder.")
    for page in files_in(demo / "pages"):
        if not (copy := content / page.relative_to(demo)).exists():
            replace(copy, page.read_bytes())
    if not (root / ".gitignore").exists():
        replace(root / ".gitignore", "".join(f"{line}\n" for line in _IGNORED).encode())
    text = (demo / "site.toml").read_text("utf-8")
    fresh = {"id": f'"{secrets.token_hex(4)}"', "seed": f'"{secrets.token_hex(12)}"', "start": today}
    for key, value in fresh.items():
        text = re.sub(rf"^{key} = .*$", f"{key} = {value}", text, count=1, flags=re.MULTILINE)
    replace(config, text.encode())
    return config
