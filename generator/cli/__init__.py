"""The `setpress` command. Each command imports its work when it runs, so that start-up stays quick."""

import click

from generator.cli import book, booklet, embed, init, ledger, paper, pictures, puzzles, site
from generator.cli.terminal import Commands
from generator.version import VERSION


@click.group(
    cls=Commands,
    commands=[
        init.init,
        site.build,
        site.serve,
        site.check,
        ledger.redeal,
        ledger.recover,
        puzzles.deal,
        puzzles.solve,
        pictures.draw,
        pictures.cards,
        book.book,
        booklet.booklet,
        paper.export,
        paper.deck,
        embed.embed,
        embed.render,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(VERSION, prog_name="setpress", message="%(prog)s %(version)s")
def main() -> None:
    """Deal, prove and publish "find all the sets" puzzles.

    To start a site, run 'setpress init'. For help with a command, run 'setpress COMMAND --help'.
    """
