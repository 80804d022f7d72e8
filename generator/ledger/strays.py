"""Files among the ledgers that belong to no series."""

from pathlib import Path

from generator.content.config import Config
from generator.content.conflicts import original_of
from generator.content.dates import spans
from generator.errors import Report, SetpressError
from generator.files import files_in
from generator.ledger.series import read_ledger


def check_for_strays(config: Config, report: Report) -> None:
    """A ledger without its series would mean that published puzzles vanish."""
    names = {series.name for series in config.series}
    for path in files_in(config.ledgers):
        if path.suffix.lower() != ".jsonl" or path.name.removesuffix(".jsonl") in names:
            continue
        original = original_of(path)
        if original is None:
            raise SetpressError(
                f"{path} is the ledger of a series that {config.path} doesn't have. To retire the series, "
                f"restore [series.{path.stem}] and give it an end. To unpublish it, delete the ledger."
            )
        _check_conflicted_copy(path, original, report)


def _check_conflicted_copy(copy: Path, original: Path, report: Report) -> None:
    """The copy may be the one that has what readers saw."""
    kept = read_ledger(original).entries
    differing = [
        day
        for day, entry in sorted(read_ledger(copy).entries.items())
        if day not in kept or not kept[day].is_same_puzzle(entry)
    ]
    what = f"{copy} is a sync tool's conflicted copy of {original.name}"
    if differing:
        raise SetpressError(
            f"{what}, and has puzzles that the ledger lacks: {spans(differing)}. "
            f"Add the copy's lines to the end of {original}, and delete the copy. "
            "The next build will then name any day that has two boards."
        )
    report(f"{what}. It has nothing that the ledger lacks, so delete it.")
