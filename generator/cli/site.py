"""The commands that build, preview and check a site."""

from __future__ import annotations

import time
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

_MOST_JOBS = 61  # that a process pool takes on Windows


def _builder(
    config_path: Path,
    today: date | None,
    theme_name: str | None,
    base_url: str | None = None,
    jobs: int | None = None,
    report: Report = notice,
) -> Builder:
    from generator.content.config import load_config
    from generator.web.build import Builder
    from generator.workers import Workers

    config = load_config(config_path, base_url, options.shapes_given())
    workers = Workers(jobs or min(options.cores(), _MOST_JOBS), progress)
    day = options.today_in(config, today)
    return Builder(config, options.theme_of(config, theme_name, report), day, workers, report)


@click.command()
@options.config
@options.output
@options.today
@options.base_url
@click.option("--jobs", type=click.IntRange(1, _MOST_JOBS), help="Worker processes.  [default: one a core]")
@options.theme
@click.option("--force", is_flag=True, help="Go ahead where a published puzzle would change.")
def build(
    config_path: Path,
    output: Path | None,
    today: date | None,
    base_url: str | None,
    jobs: int | None,
    theme_name: str | None,
    force: bool,
) -> None:
    """Deal what is missing and write the site."""
    builder = _builder(config_path, today, theme_name, base_url, jobs)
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
def serve(config_path: Path, port: int, today: date | None, theme_name: str | None) -> None:
    """Preview the site, following every change.

    Writes neither the ledger nor site/.
    """
    from generator.web.preview.changes import follow
    from generator.web.preview.server import Server
    from generator.web.preview.site import LiveSite
    from generator.web.targets.editor import FOLDER

    load = partial(_builder, config_path, today, theme_name, report=cache(notice))  # each notice once
    loaded_at = time.time()
    builder = load()
    with suppress(KeyboardInterrupt), Server(port) as server:
        site = LiveSite(builder, server.address, notice)
        with server.serving(site):
            click.echo(f"Serving {site.url} (Ctrl-C stops)")
            click.echo(f"The coming days: {site.url}{FOLDER}")
            follow(site, load, loaded_at)


@click.command()
@options.config
@options.output
@options.today
@options.theme
def check(config_path: Path, output: Path | None, today: date | None, theme_name: str | None) -> None:
    """Verify the config, pages, notes, theme and every puzzle.

    Writes nothing.
    """
    builder = _builder(config_path, today, theme_name)
    puzzles = builder.check(output or builder.config.output)
    click.echo(f"All is well: {counted(puzzles, 'puzzle')} verified.")
