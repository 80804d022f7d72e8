"""The `setpress` command."""

import click

from generator.cli.commands import Commands
from generator.version import VERSION


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(VERSION, prog_name="setpress", message="%(prog)s %(version)s")
def main() -> None:
    """Deal, prove and publish "find all the sets" puzzles.

    To start a site, run 'setpress init'. For help with a command, run 'setpress COMMAND --help'.
    """
