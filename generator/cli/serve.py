"""The command that previews a site."""

import time
from contextlib import suppress
from datetime import date
from functools import cache, partial
from pathlib import Path

import click

from generator.cli import options
from generator.cli.site import site_builder
from generator.cli.terminal import notice
from generator.desk.changes import follow
from generator.desk.coming import FOLDER
from generator.desk.live_site import LiveSite
from generator.desk.server import Server


@options.command("setpress serve --port 8080")
@options.config
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port, or 0 for any free one.",
)
@options.today
@options.theme
def serve(config_path: Path, port: int, today: date | None, theme_name: str | None) -> None:
    """Preview the site while you edit it.

    The page reloads after each change. Neither the site nor the ledger is written.
    """
    load = partial(site_builder, config_path, today, theme_name, report=cache(notice))  # each notice once
    loaded_at = time.time()
    builder = load()
    with suppress(KeyboardInterrupt), Server(port) as server:
        site = LiveSite(builder, server.address, notice)
        with server.serving(site):
            click.echo(f"Serving {site.url} (Ctrl-C stops)")
            click.echo(f"The coming days: {site.url}{FOLDER}")
            follow(site, load, loaded_at)
