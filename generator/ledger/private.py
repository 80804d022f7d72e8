"""Knowing the files that give away the coming puzzles: the config, the seed and the ledgers."""

import re
from collections.abc import Callable
from pathlib import Path

from generator.content.config import Config
from generator.files import files_in, identity, start_of
from generator.ledger.series import ledger_folder

_LEDGER_LINE = r'\A\s*\{"v": ?\d+, ?"date":'


def private_test(config: Config) -> Callable[[Path], bool]:
    """A function that knows each of those files under any name, and a copy of one."""
    files = [config.path, config.content / ".seed", *files_in(ledger_folder(config))]
    originals = {identity(file) for file in files if file.is_file()}
    seed_line = rf"""^\s*seed\s*=\s*["']{re.escape(config.seed)}["']"""
    copy = re.compile(f"{_LEDGER_LINE}|{seed_line}", re.MULTILINE)
    return lambda file: identity(file) in originals or bool(copy.search(start_of(file)))
