"""What the tests share: a site to work on, and the rules restated without any of our code."""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import contextmanager
from html.parser import HTMLParser
from itertools import chain, combinations
from operator import mul
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner

from generator.cli import main

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "generator"]
TODAY = "2026-12-10"  # a Thursday
BASE_URL = "https://example.org/puzzles/"
HEAD = 'title = "Daily"\nseed = "s"\nstart = 2026-12-07\nahead = 2\n'
THREE_GAMES = """
[series.classic]
difficulty = "ramp"
[series.junior]
game = "junior"
[series.dots]
game = "proset"
sets = 3
"""
# Its sets are ABC and ADE.
FIVE_CARDS = ["1111", "1112", "1113", "2111", "3111"]


def run(*args, stdin=None, status=0):
    result = CliRunner().invoke(main, list(map(str, args)), input=stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def refused(*args, stdin=None):
    """The message of a command that must fail on its input, and print no result."""
    result = run(*args, stdin=stdin, status=1)
    assert result.stdout == ""
    return result.stderr


def spawn(*args, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    return subprocess.Popen([*COMMAND, *map(str, args)], **options)


def dealt(*args):
    return [json.loads(line) for line in run("deal", "--json", *args).stdout.splitlines()]


def same_or_different(cards):
    return all(len(set(values)) != 2 for values in zip(*cards, strict=True))


def every_dot_even(cards):
    return all(count % 2 == 0 for count in Counter("".join(cards)).values())


def two_pairs_with_one_sum(cards):
    columns = [list(map(int, values)) for values in zip(*cards, strict=True)]
    signs = [(1, 1, -1, -1), (1, -1, 1, -1), (1, -1, -1, 1)]
    return any(all(sum(map(mul, each, values)) % 3 == 0 for values in columns) for each in signs)


def same_different_or_paired(cards):
    patterns = [sorted(Counter(values).values()) for values in zip(*cards, strict=True)]
    return all(pattern in ([4], [2, 2], [1, 1, 1, 1]) for pattern in patterns)


class TrueRule(NamedTuple):
    size: int | None  # of a set, unless it may have any number of cards from three up
    accepts: Callable


# Each game's rule, in other terms than its own file's.
TRUE_RULES = {
    "set": TrueRule(3, same_or_different),
    "junior": TrueRule(3, same_or_different),
    "proset": TrueRule(None, every_dot_even),
    "superset": TrueRule(4, two_pairs_with_one_sum),
    "quads": TrueRule(4, same_different_or_paired),
}


def obeys(game, cards):
    return TRUE_RULES[game].accepts(cards)


def true_sets(game, cards):
    """Every group that obeys the rule. For proset that includes unions, which puzzles never have."""
    rule = TRUE_RULES[game]
    sizes = [rule.size] if rule.size else range(3, len(cards) + 1)
    groups = (group for size in sizes for group in combinations(range(len(cards)), size))
    return sorted(list(group) for group in groups if rule.accepts([cards[i] for i in group]))


def true_answers(game, kind, cards):
    """Every solution that a board has, as a list of sets each."""
    sets = true_sets(game, cards)
    match kind:
        case "find":
            return [sets]
        case "sort":
            ways = combinations(sets, len(cards) // len(sets[0])) if sets else ()
            return [list(way) for way in ways if len(set(chain(*way))) == len(cards)]
        case "complete":
            smallest = TRUE_RULES[game].size or 3
            given = list(range(smallest - 1))
            return [[group] for group in sets if group[:-1] == given]
    raise NotImplementedError(f"State what solves a puzzle of the kind {kind} here.")


def as_letters(group):
    return " ".join(chr(65 + position) for position in group)


def tree(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def tags(html):
    """Each element's name and attributes."""
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda name, attributes: found.append((name, dict(attributes)))
    parser.feed(html)
    return found


def board_in(html):
    return [attributes["data-card"] for _, attributes in tags(html) if "data-card" in attributes]


class Site:
    def __init__(self, root, config=HEAD + "play = false\n[series.classic]\n"):
        self.root, self.out, self.config = root, root / "site", root / "content/site.toml"
        self.is_new = not (root / "content/puzzles").exists()
        self.write("content/site.toml", config)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def edit(self, old, new, name="content/site.toml"):
        text = (self.root / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new, 1))

    def run(self, command, *args, date=TODAY, status=0):
        """A site that has never been built may deal its past days, unless the test says `is_new = False`."""
        options = ["--date", date] if date else []
        if self.is_new and command in ("build", "check"):
            options.append("--backfill")
        result = run(command, "--config", self.config, *options, *args, status=status)
        if command == "build" and status == 0:
            self.is_new = False
        return result

    def build(self, *args, date=TODAY):
        return self.run("build", "--jobs", 1, *args, date=date)

    def error(self, command="build", *args, date=TODAY):
        return self.run(command, *args, date=date, status=1).stderr

    def read(self, path):
        return (self.out / path).read_text("utf-8")

    def puzzle(self, series="classic", date=TODAY):
        return json.loads(self.read(f"{series}/{date}/puzzle.json"))

    def ledger_path(self, series="classic"):
        return self.root / f"content/puzzles/{series}.jsonl"

    def ledger(self, series="classic"):
        lines = map(json.loads, self.ledger_path(series).read_text().splitlines())
        return {line["date"]: line for line in lines}


@contextmanager
def served(site):
    server = spawn("serve", "--config", site.config, "--port", 0, "--date", TODAY)
    try:
        yield server, server.stdout.readline().split()[1]
    finally:
        server.terminate()
        server.communicate()
