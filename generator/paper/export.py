"""Exporting a series' days for a newspaper, and recording what went to print."""

from datetime import date
from pathlib import Path

from generator.errors import Report
from generator.ledger.exports import Exports
from generator.paper.book.archive import Archive
from generator.paper.typesetting.column import Columns, ColumnStyle
from generator.paper.typesetting.typesetter import typesetting
from generator.theme.theme import Theme
from generator.workers import Progress
from generator.writing.overwriting import save


def export_days(
    archive: Archive,
    days: list[date],
    folder: Path,
    style: ColumnStyle,
    theme: Theme,
    shapes: str | None,
    report: Report,
    progress: Progress,
) -> None:
    """Write two files for each day, in these `shapes` or else its own. The caller holds the site's lock."""
    series = archive.series
    items = archive.items(days, theme.wording, shapes)
    archive.warn_of_new_pins(days, report)
    exports = Exports(archive.ledger)
    exports.add(days, report)
    files = {}
    with typesetting(theme, style.is_mono, style.ink) as typesetter:
        columns = Columns(series.title, style, typesetter, lambda day: shapes or archive.shapes_on(day))
        for day, item in progress(zip(days, items, strict=True), len(days), "Typesetting"):
            own = exports.printed_on(day)
            before = exports.before(day, series.start, report)
            stem = f"{series.name}-{day}"
            files[folder / f"{stem}.{style.format}"] = columns.puzzle(own, item, before)
            files[folder / f"{stem}-answers.{style.format}"] = columns.answers(own)
    record = {exports.record.path: exports.record.as_bytes()}
    save(records=record, unnamed=files, inputs=theme.inputs(), report=report)
    archive.warn_of_spoilers(days, report)
