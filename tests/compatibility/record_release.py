"""Adds the default theme's files, as they now are, to its list of released ones. `make released` runs it."""

import sys
from pathlib import Path

from generator.files import files_in
from generator.theme.overrides import RELEASED, digest_of, released_digests
from tests.support import ROOT

DEFAULT = ROOT / "themes/default"
HEADING = "# Each file of any release's default theme, with its versions' digests. See `make released`.\n"


def record(theme):
    digests = released_digests(DEFAULT)
    for path in files_in(theme):
        digests[path.relative_to(theme).as_posix()].add(digest_of(path))
    lines = (f"{name} {' '.join(sorted(digests[name]))}\n" for name in sorted(digests) if name != RELEASED)
    (DEFAULT / RELEASED).write_text(HEADING + "".join(lines), "utf-8")


if __name__ == "__main__":
    record(Path(sys.argv[1]) if sys.argv[1:] else DEFAULT)
