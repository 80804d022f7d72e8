"""The commands that work on a site."""

from __future__ import annotations

import signal
from contextlib import suppress
from datetime import date, timedelta
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli import options
from generator.cli.terminal import explain, notice, progress
from generator.errors import SetpressError, counted

if TYPE_CHECKING:
    from generator.content.document import Report
    from generator.web.build import Builder


def _builder(
    config_path: Path,
    today: date | None,
    theme: str | None,
    base_url: str | None = None,
    jobs: int | None = None,
    report: Report = notice,
) -> Builder:
    from generator.art.theme import load_theme
    from generator.content.config import load_config
    from generator.web.build import Builder
    from generator.workers import Workers

    config = load_config(config_path, base_url)
    workers = Workers(jobs or options.cores(), progress)
    day = options.today_in(config, today)
    return Builder(config, load_theme(theme or config.theme, config.root), day, workers, report)


@click.command()
@click.argument("folder", metavar="[DIR]", type=options.FOLDER, default=".")
@click.option("--github-pages", is_flag=True, help="Add a workflow that publishes the site every day.")
def init(folder: Path, github_pages: bool) -> None:
    """Start a site in DIR/content/."""
    from datetime import UTC, datetime

    from generator.content import workflow
    from generator.content.starter import config_path, start_site

    path = workflow.workflow_path(folder) if github_pages else None
    if not (path and config_path(folder).exists()):  # an existing site may still want the workflow
        config = start_site(folder, datetime.now(UTC).date())
        where = "" if folder == Path() else f" in {folder}"
        click.echo(f"Started a site. Edit {config}, then run 'setpress serve' or 'setpress build'{where}.")
    if path:
        workflow.write_workflow(path, source := workflow.installed_from())
        click.echo(
            f"Added {path}. Push this folder to GitHub, then take one step by hand:\n"
            "  in the repository's Settings > Pages, set Source to 'GitHub Actions'."
        )
        if not source:
            click.echo(
                "This setpress was installed from a local path, which GitHub can't reach. In the workflow, "
                f"fill in SETPRESS with a repository and commit that it can:\n  {workflow.PLACEHOLDER}"
            )


@click.command()
@options.config
@click.option("-o", "--output", type=options.FOLDER, help="Where to write.  [default: site/ beside content/]")
@options.today
@options.base_url
@click.option("--jobs", type=click.IntRange(1, 61), help="Worker processes.  [default: one a core]")
@options.theme
def build(
    config_path: Path,
    output: Path | None,
    today: date | None,
    base_url: str | None,
    jobs: int | None,
    theme: str | None,
) -> None:
    """Deal what is missing and write the site."""
    builder = _builder(config_path, today, theme, base_url, jobs)
    folder = output or builder.config.root / "site"
    tally = builder.build(folder)
    if not builder.config.base_url:
        notice(f"{config_path} has no base_url, so there are no feeds, sitemap or link previews.")
    deleted = f", {tally.deleted:,} deleted" if tally.deleted else ""
    click.echo(
        f"Built {counted(tally.puzzles, 'puzzle')}: {counted(tally.written, 'file')} written{deleted}. "
        f"Open {folder / 'index.html'}"
    )


@click.command()
@options.config
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free one."
)
@options.today
@options.theme
def serve(config_path: Path, port: int, today: date | None, theme: str | None) -> None:
    """Preview the site, rebuilding on change.

    Writes neither the ledger nor site/.
    """
    from generator.web.preview import previewing

    load = partial(_builder, config_path, today, theme, report=cache(notice))  # each notice once
    builder = load()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the temporary folder goes too
    with suppress(KeyboardInterrupt), previewing(port) as preview:
        preview.rebuild(builder)
        click.echo(f"Serving {preview.url} (Ctrl-C stops)")
        for error in preview.follow(builder, load):
            notice(
                f"Error: {explain(error)}\nStill serving the last good site."
                if error
                else f"Rebuilt {preview.url}"
            )


@click.command()
@options.config
@options.today
@options.theme
def check(config_path: Path, today: date | None, theme: str | None) -> None:
    """Verify the config, pages, theme and every puzzle.

    Writes nothing.
    """
    puzzles = _builder(config_path, today, theme).check()
    click.echo(f"All is well: {counted(puzzles, 'puzzle')} verified.")


@click.command()
@click.argument("name", metavar="SERIES")
@options.config
@options.day("--from", "first", help="The first day.  [default: tomorrow]")
@options.day("--to", "last", help="The last day.  [default: the last recorded]")
@click.option("--force", is_flag=True, help="Allow changing puzzles that are already published.")
@options.today
def redeal(
    name: str, config_path: Path, first: date | None, last: date | None, force: bool, today: date | None
) -> None:
    """Replace recorded puzzles, under the present settings."""
    from generator.content.config import load_config
    from generator.content.ledger import load_ledger, locked
    from generator.content.notes import load_notes
    from generator.content.schedule import Schedule

    config = load_config(config_path)
    series, today = config.series_named(name), options.today_in(config, today)
    first = first or today + timedelta(1)
    if last and last < first:
        raise SetpressError(
            f"--to {last} is before the first day to redeal, {first}. Give an earlier --from."
        )
    if first <= today and not force:
        raise SetpressError(
            f"Puzzles up to {today} are published, and readers may have solved them. "
            f"Start from {today + timedelta(1)}, or add --force."
        )
    notes = load_notes(config, notice)[0][series.name]
    with locked(config):
        ledger = load_ledger(config, series)
        days = [day for day in sorted(ledger.entries) if first <= day <= (last or day)]
        replaced = Schedule(config, series, ledger, notes, notice).redeal(days)
        ledger.save()
    if replaced:
        span = f"{replaced[0]} to {replaced[-1]}"
        click.echo(f"Redealt {counted(len(replaced), 'puzzle')}, {span}. Run 'setpress build' to publish.")
    else:
        click.echo(f"'{series.name}' has nothing to redeal from {first}.")
