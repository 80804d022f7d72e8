"""The command that starts a site or a book."""

import shlex
from datetime import UTC, datetime
from pathlib import Path

import click

from generator.cli import options
from generator.content.config import load_config
from generator.content.dates import day_in, local_zone
from generator.content.starters.samples import config_path, start_book, start_gitignore, start_site
from generator.hosting.workflow import PLACEHOLDER, installed_from, workflow_path, write_workflow


@options.command("setpress init puzzles --language fr")
@click.argument("folder", metavar="[DIR]", type=options.FOLDER, default=".")
@click.option("--github-pages", is_flag=True, help="Add a workflow that publishes the site every day.")
@click.option("--book", is_flag=True, help="Start a book instead: DIR/book.toml and its introduction.")
@options.language
def init(folder: Path, github_pages: bool, book: bool) -> None:
    """Start a site, or a book.

    Writes a sample config and sample pages to DIR/content/. DIR is the current folder unless you name one.
    """
    if book and github_pages:
        raise click.UsageError(
            "--github-pages is for a site. Start the book and the site one after the other."
        )
    language = options.theme_named(None).data["language"] if options.language_given() else None
    if book:
        file = start_book(folder, language)
        click.echo(f"Started a book. Edit {file}, then run: setpress book {shlex.quote(str(file))}")
        return
    timezone = local_zone()
    today = day_in(timezone, datetime.now(UTC))
    workflow = workflow_path(folder) if github_pages else None  # refused here, before anything is written
    wants_only_workflow = github_pages and config_path(folder).exists()
    if not wants_only_workflow:
        config = start_site(folder, timezone, today, language)
        where = "" if folder == Path() else f" in {folder}"
        click.echo(f"Started a site. Edit {config}, then run 'setpress serve' or 'setpress build'{where}.")
    if workflow:
        start_gitignore(folder)
        _add_workflow(workflow, config_path(folder))


def _add_workflow(path: Path, config: Path) -> None:
    source = installed_from()
    write_workflow(path, source, load_config(config).timezone)
    click.echo(
        f"Added {path}. Push this folder to GitHub, then take one step by hand:\n"
        "  in the repository's Settings > Pages, set Source to 'GitHub Actions'."
    )
    if source:
        click.echo(f"It installs setpress from {source}, which must be public.")
    else:
        click.echo(
            "This setpress was installed from a local path, which GitHub can't reach. In the workflow, "
            f"fill in SETPRESS with a repository and commit that it can:\n  {PLACEHOLDER}"
        )
