"""The manual's recipes, so that the tests follow the very text that people do."""

import re

from tests.support import ROOT

_MANUAL = (ROOT / "docs/blogs.md").read_text("utf-8")


def recipe(host):
    """The code blocks under a host's heading."""
    section = _MANUAL.partition(f"\n## {host}\n")[2].partition("\n## ")[0]
    return [code for _, code in re.findall(r"(?ms)^(```+)\w+\n(.*?)^\1$", section)]
