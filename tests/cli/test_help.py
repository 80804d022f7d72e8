"""What `--help` says."""

import shlex

import click
import pytest

from generator.cli import main
from tests.support import run


@pytest.mark.parametrize("name", main.commands)
def test_each_command_has_one_example_that_it_accepts(name):
    _usage, example = run(name, "--help").stdout.split("Example:")
    words = shlex.split(example.rpartition("|")[2])
    assert words[:2] == ["setpress", name]
    command = main.commands[name]
    _values, left_over, _order = command.make_parser(click.Context(command)).parse_args(words[2:])
    assert left_over == []


@pytest.mark.parametrize("name", main.commands)
def test_every_option_is_explained(name):
    options = [each for each in main.commands[name].params if isinstance(each, click.Option)]
    assert [option.name for option in options if not option.help] == []


@pytest.mark.parametrize("name", main.commands)
def test_the_list_of_commands_has_the_first_line_of_each_ones_help(name):
    assert main.commands[name].help.splitlines()[0] in " ".join(run("--help").stdout.split())
