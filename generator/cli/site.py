"""The commands that start, build, preview and check a site."""

from __future__ import annotations

import shlex
import signal
from contextlib import suppress
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli import options
from generator.cli.terminal import notice, progress
from generator.phrases import counted

if TYPE_CHECKING:
    from generator.errors import Report
    from generator.web.build import Builder


def _builder(
    config_path: Path,
    today: date | None,
    theme: str | None,
    base_url: str | None = None,
    jobs: int | None = None,
    report: Report = notice,
) -> Builder:
    from generator.content.config import load_config
    from generator.web.build import Builder
    from generator.workers import Workers

    config = load_config(config_path, base_url)
    workers = Workers(jobs or options.cores(), progress)
    day = options.today_in(config, today)
    return Builder(config, options.theme_of(config, theme, report), day, workers, report)


@click.command()
@click.argument("folder", metavar="[DIR]", type=options.FOLDER, default=".")
@click.option("--github-pages", is_flag=True, help="Add a workflow that publishes the site every day.")
@click.option("--book", is_flag=True, help="Start a book instead: DIR/book.toml and its introduction.")
def init(folder: Path, github_pages: bool, book: bool) -> None:
    """Start a site in DIR/content/."""
    from datetime import UTC, datetime

    from generator.content.config import load_config
    from generator.content.starters import workflow
    from generator.content.starters.samples import config_path, start_book, start_site

    if book and github_pages:
        raise click.UsageError(
            "--github-pages is for a site. Start the book and the site one after the other."
        )
    if book:
        file = start_book(folder)
        click.echo(f"Started a book. Edit {file}, then run: setpress book {shlex.quote(str(file))}")
        return
    today = datetime.now(UTC).date()
    path = workflow.workflow_path(folder) if github_pages else None
    if not (path and config_path(folder).exists()):  # an existing site may still want the workflow
        config = start_site(folder, today)
        where = "" if folder == Path() else f" in {folder}"
        click.echo(f"Started a site. Edit {config}, then run 'setpress serve' or 'setpress build'{where}.")
    if path:
        source = workflow.installed_from()
        workflow.write_workflow(path, source, load_config(config_path(folder)).timezone, today.year)
        click.echo(
            f"Added {path}. Push this folder to GitHub, then take one step by hand:\n"
            "  in the repository's Settings > Pages, set Source to 'GitHub Actions'."
        )
        if source:
            click.echo(f"It installs setpress from {source}, which must be public.")
        else:
            click.echo(
                "This setpress was installed from a local path, which GitHub can't reach. In the workflow, "
                f"fill in SETPRESS with a repository and commit that it can:\n  {workflow.PLACEHOLDER}"
            )


@click.command()
@options.config
@options.output
@options.today
@options.base_url
@click.option("--jobs", type=click.IntRange(1, 61), help="Worker processes.  [default: one a core]")
@options.theme
@click.option("--force", is_flag=True, help="Go ahead where a published puzzle would change.")
def build(
    config_path: Path,
    output: Path | None,
    today: date | None,
    base_url: str | None,
    jobs: int | None,
    theme: str | None,
    force: bool,
) -> None:
    """Deal what is missing and write the site."""
    builder = _builder(config_path, today, theme, base_url, jobs)
    folder = output or builder.config.output
    tally = builder.build(folder, force=force)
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
    from generator.web.targets.editor import FOLDER

    load = partial(_builder, config_path, today, theme, report=cache(notice))  # each notice once
    builder = load()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the temporary folder goes too
    with suppress(KeyboardInterrupt), previewing(port) as preview:
        preview.rebuild(builder)
        click.echo(f"Serving {preview.url} (Ctrl-C stops)")
        click.echo(f"The coming days, with their answers: {preview.url}{FOLDER}")
        for news in preview.follow(builder, load):
            notice(news)


@click.command()
@options.config
@options.output
@options.today
@options.theme
def check(config_path: Path, output: Path | None, today: date | None, theme: str | None) -> None:
    """Verify the config, pages, notes, theme and every puzzle.

    Writes nothing.
    """
    builder = _builder(config_path, today, theme)
    puzzles = builder.check(output or builder.config.output)
    click.echo(f"All is well: {counted(puzzles, 'puzzle')} verified.")
