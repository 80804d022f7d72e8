"""`make bench`: setpress against its yardsticks, as whole processes, side by side in one run."""

import argparse
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from tests.benchmarks.first_visit import report_first_visit

BIN = Path(sys.executable).parent
SETPRESS = BIN / "setpress"
DEMO = Path(__file__).parents[2] / "content/site.toml"
START = date(2016, 1, 1)
AHEAD = 7
TEN_YEARS = 3650
CONFIG = f"""title = "Bench"\nseed = "bench"\nstart = {START}\nbase_url = "https://example.org/"
[series.classic]\ncards = 12\nsets = 6\ndifficulty = "ramp"\n"""
BOOKLETS = ["--count 1000", "--count 2000", "--count 2000 --key reasons", "--count 200 --cards 21 --sets 54"]
PELICAN = """PATH = "content"\nTHEME = "simple"\nTIMEZONE = "UTC"
FEED_ALL_ATOM = CATEGORY_FEED_ATOM = TRANSLATION_FEED_ATOM = AUTHOR_FEED_ATOM = AUTHOR_FEED_RSS = None\n"""


class Runs:
    """One command's times, and the most memory that any of its processes took."""

    def __init__(self):
        self.times, self.megabytes = [], 0

    def add(self, *command, cwd=None):
        os.sync()  # so that no run pays for the writes of the one before
        began = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), cwd=cwd, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        self.times.append(time.perf_counter() - began)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"{command} failed")
        self.megabytes = max(self.megabytes, usage.ru_maxrss / 1024)  # Linux counts kilobytes

    @property
    def seconds(self):
        return median(self.times)


def report(work, ours, theirs=None):
    beside = f" against {theirs.seconds:.3f} s = {ours.seconds / theirs.seconds:.3f}x" if theirs else ""
    memory = f"{ours.megabytes:.0f} MB, " if ours.megabytes else ""
    print(f"{work}: {ours.seconds:.3f} s{beside} ({memory}{len(ours.times)} runs)", flush=True)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def build(runs, folder, days):
    write(folder / "content/site.toml", CONFIG)
    runs.add(SETPRESS, "build", "--backfill", "--date", START + timedelta(days - 1 - AHEAD), cwd=folder)


def write_rivals(folder, pages=TEN_YEARS):
    """A plain page a day, with twelve card names and six answers."""
    text = subprocess.run(
        [SETPRESS, "deal", "--seed", "1"], capture_output=True, text=True, check=True
    ).stdout
    names = [line.partition("  # ")[2] for line in text.splitlines()[2:]]
    body = "".join(f"- {name}\n" for name in names) + "\nAnswers:\n\n" + "1. A B C\n" * 6
    for day in (START + timedelta(days) for days in range(pages)):
        write(folder / f"pelican/content/{day}.md", f"Title: {day}\nDate: {day}\n\n{body}")
        write(folder / f"hugo/content/{day}.md", f"---\ntitle: '{day}'\ndate: {day}\n---\n{body}")
    write(folder / "pelican/pelicanconf.py", PELICAN)
    write(folder / "hugo/config.toml", 'disableKinds = ["RSS", "sitemap", "taxonomy", "term"]')
    write(folder / "hugo/layouts/_default/single.html", "<h1>{{ .Title }}</h1>{{ .Content }}")


def commands(rounds):
    version, click = Runs(), Runs()
    for _ in range(7 * rounds):
        version.add(SETPRESS, "--version")
        click.add(sys.executable, "-c", "import click")
    report("--version / import click", version, click)
    for cards, sets in [(12, 14), (20, 0)]:
        rare = Runs()
        for seed in range(3 * rounds):
            rare.add(SETPRESS, "deal", "--cards", cards, "--sets", sets, "--seed", seed)
        report(f"{cards} cards with {sets} sets (slowest {max(rare.times):.2f} s)", rare)
    demo = Runs()
    with TemporaryDirectory() as folder:
        for index in range(rounds):
            site = Path(folder, str(index))
            write(site / "content/site.toml", DEMO.read_text())
            demo.add(SETPRESS, "build", "--backfill", "--date", "2027-11-23", cwd=site)
        report("a year of the demo's five series", demo)


def printing(rounds):
    with TemporaryDirectory() as folder:
        for options in BOOKLETS:
            booklet = Runs()
            for _ in range(rounds):
                booklet.add(SETPRESS, "booklet", "-o", "b.pdf", "--seed", 1, *options.split(), cwd=folder)
            report(f"booklet {options} ({Path(folder, 'b.pdf').stat().st_size / 1e6:.1f} MB file)", booklet)


def rendering(rounds):
    """Pages of 25 KB. One in ten has a puzzle, a map and inline cards. Ten of the puzzles are playable."""
    deal = [SETPRESS, "deal", "--seed", "1", "--count", "100", "--json"]
    puzzles = map(json.loads, subprocess.run(deal, capture_output=True, check=True).stdout.splitlines())
    prose = (
        '<p>Some <em>words</em>, with <a href="/">a link</a> and <code>some code</code> among them.</p>\n'
        * 260
    )
    block = '<pre><code class="language-setpress">{}\n{}</code></pre>'
    bodies = [prose] * 900
    for number, puzzle in enumerate(puzzles):
        cards = " ".join(puzzle["cards"])
        show = "show: puzzle" if number % 10 else "show: play"
        blocks = block.format(show, cards) + block.format("layout: map", cards)
        bodies.append(f"{prose}<code>cards:{cards[:14]}</code>{blocks}")
    runs = Runs()
    for _ in range(rounds):
        with TemporaryDirectory() as folder:
            for number, body in enumerate(bodies):
                write(Path(folder, str(number), "index.html"), f"<!doctype html><body>{body}</body>")
            runs.add(SETPRESS, "render", folder)
    report("render 1,000 pages", runs)


def dealing(rounds):
    ours, baseline = Runs(), Runs()
    for seed in range(rounds):
        ours.add(SETPRESS, "deal", "--count", 10_000, "--json", "--seed", seed)
        baseline.add(sys.executable, Path(__file__).with_name("baseline.py"), 10_000)
    report("deal 10,000 / baseline", ours, baseline)


def building(rounds, centuries):
    first, next_day, pelican, hugo, century = (Runs() for _ in range(5))
    with TemporaryDirectory() as name:
        # Every run gets a new folder: on ext4, creating files just after deleting many is slow.
        folder = Path(name)
        write_rivals(folder)
        for index in range(rounds):
            build(first, folder / f"ten-{index}", TEN_YEARS)
            pelican.add(BIN / "pelican", "-q", "-o", f"out-{index}", cwd=folder / "pelican")
            build(next_day, folder / f"ten-{index}", TEN_YEARS + 1)
            hugo.add("hugo", "--quiet", "-d", f"out-{index}", cwd=folder / "hugo")
        size = sum(file.stat().st_size for file in (folder / "ten-0/site").rglob("*") if file.is_file())
        report(f"ten years ({size / 1e6:.0f} MB) / Pelican", first, pelican)
        report("the next day / Hugo", next_day, hugo)
        for index in range(centuries):
            build(century, folder / f"hundred-{index}", 10 * TEN_YEARS)
        if century.times:
            report("100 years / ten", century, first)


def page_at(address):
    """Nothing, while the server isn't answering."""
    with suppress(OSError), build_opener(ProxyHandler({})).open(address) as response:
        return response.read()
    return b""


def wait_for_change(address, old_page):
    while page_at(address) in (old_page, b""):
        time.sleep(0.01)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def time_server(command, folder, page, edits, times):
    """Adds to the `times` of a server's first page, and of each edit, which is a file and its new text."""
    port = free_port()
    address = f"http://127.0.0.1:{port}/{page}"
    before = {file: file.read_text() for file, _ in edits.values()}
    began = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*map(str, command), "--port", str(port)], cwd=folder, **quiet) as server:
        wait_for_change(address, b"")
        times["first page"].times.append(time.perf_counter() - began)
        for name, (file, text) in edits.items():
            time.sleep(2)  # as an editor looks at the page
            old_page = page_at(address)
            began = time.perf_counter()
            file.write_text(text)
            wait_for_change(address, old_page)
            times[name].times.append(time.perf_counter() - began)
        server.terminate()
    for file, text in before.items():
        file.write_text(text)


def previewing(rounds):
    ages = {"a month": "2026-12-31", "five years": "2031-11-30"}
    times = {name: defaultdict(Runs) for name in [*ages, "Hugo"]}
    config = f'theme = "mine"\n{DEMO.read_text()}'
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_rivals(folder, pages=2 * TEN_YEARS)
        hugo_config = folder / "hugo/config.toml"
        write(hugo_config, f'title = "Daily Sets"\n{hugo_config.read_text()}')
        write(folder / "hugo/layouts/_default/single.html", "{{ .Site.Title }}{{ .Title }}{{ .Content }}")
        for age, today in ages.items():
            write(folder / age / "content/site.toml", config)
            write(folder / age / "content/days/classic" / f"{today}.md", "A note.")
            write(folder / age / "themes/mine/theme.toml", "")
            subprocess.run(
                [SETPRESS, "build", "--backfill", "--date", today],
                cwd=folder / age,
                capture_output=True,
                check=True,
            )
        for _ in range(rounds):
            for age, today in ages.items():
                site = folder / age
                edits = {
                    "title": (site / "content/site.toml", config.replace("Daily Sets", "Nightly Sets")),
                    "colour": (site / "themes/mine/theme.toml", 'colours.light.page = "#ffffff"'),
                    "note": (site / "content/days/classic" / f"{today}.md", "Another note."),
                }
                time_server([SETPRESS, "serve", "--date", today], site, "", edits, times[age])
            edits = {"title": (hugo_config, hugo_config.read_text().replace("Daily", "Nightly"))}
            time_server(
                ["hugo", "server", "--buildFuture"], folder / "hugo", f"{START}/", edits, times["Hugo"]
            )
    for work, runs in times["five years"].items():
        report(f"preview, {work}: five years / a month", runs, times["a month"][work])
    for work, runs in times["Hugo"].items():
        report(f"preview, {work}: five years / Hugo", times["five years"][work], runs)


def visiting(rounds):
    with TemporaryDirectory() as folder:
        write(Path(folder, "content/site.toml"), DEMO.read_text())
        report_first_visit(SETPRESS, Path(folder), visits=2 * rounds + 1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only",
        choices=["commands", "dealing", "printing", "rendering", "previewing", "visiting", "building"],
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--centuries", type=int, default=3, help="runs of the 100-year build, 4 GB each")
    arguments = parser.parse_args()
    if not shutil.which("hugo"):
        sys.exit("The benchmarks need Hugo. On Debian: apt-get install hugo")
    if arguments.only in (None, "commands"):
        commands(arguments.rounds)
    if arguments.only in (None, "dealing"):
        dealing(arguments.rounds)
    if arguments.only in (None, "printing"):
        printing(arguments.rounds)
    if arguments.only in (None, "rendering"):
        rendering(arguments.rounds)
    if arguments.only in (None, "previewing"):
        previewing(arguments.rounds)
    if arguments.only in (None, "visiting"):
        visiting(arguments.rounds)
    if arguments.only in (None, "building"):
        building(arguments.rounds, arguments.centuries)
