import json
import os
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
import yaml

from tests.support import HEAD, Site, refused, run

FILE = ".github/workflows/setpress.yml"


@pytest.mark.parametrize(
    ("origin", "expected"),
    [
        (
            {"url": "https://me:token@example.org/s.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "git+https://example.org/s.git@abc",
        ),
        (
            {"url": "ssh://git@example.org:22/me/s.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "git+https://example.org/me/s.git@abc",
        ),
        ({"url": "https://example.org/setpress.whl"}, "https://example.org/setpress.whl"),
        ({"url": "file:///somewhere", "vcs_info": {"vcs": "git", "commit_id": "abc"}}, "FILL-IN"),
        ({}, "FILL-IN"),
    ],
)
def test_it_installs_this_copy_of_setpress_or_says_what_to_fill_in(tmp_path, monkeypatch, origin, expected):
    record = SimpleNamespace(read_text=lambda name: json.dumps(origin))
    monkeypatch.setattr("importlib.metadata.distribution", lambda name: record)
    output = run("init", tmp_path, "--github-pages").stdout
    assert expected in yaml.safe_load((tmp_path / FILE).read_text())["env"]["SETPRESS"]
    assert "Settings > Pages" in output
    assert ("fill in" in output) == (expected == "FILL-IN")


def test_an_existing_site_gets_only_the_workflow_and_only_once(site):
    config = site.config.read_text()
    run("init", site.root, "--github-pages")
    assert site.config.read_text() == config
    assert "already a workflow" in refused("init", site.root, "--github-pages")


@pytest.mark.parametrize("zone", ["UTC", "America/Los_Angeles", "Asia/Kolkata", "Australia/Sydney"])
def test_it_runs_soon_after_the_sites_midnight_in_every_season(site, zone):
    site.edit("ahead", f'timezone = "{zone}"\nahead')
    run("init", site.root, "--github-pages")
    (schedule,) = yaml.safe_load((site.root / FILE).read_text())[True]["schedule"]  # YAML's `on` is true
    minute, hour = map(int, schedule["cron"].split()[:2])
    for month in (1, 7):
        assert datetime(2027, month, 15, hour, minute, tzinfo=UTC).astimezone(ZoneInfo(zone)).hour < 2


def test_a_later_change_of_time_zone_is_told_the_new_schedule(site):
    run("init", site.root, "--github-pages")
    assert "cron" not in site.run("check").stderr
    site.edit("ahead", 'timezone = "America/New_York"\nahead')
    assert 'cron: "23 5 * * *"' in site.run("check").stderr


class GitHub:
    """A repository whose workflow's own scripts run, with the actions around them played by hand."""

    def __init__(self, folder, config):
        self.remote, self.work, self.deployed, self.restarts = folder / "remote", folder / "work", [], 0
        self.shell(f"git init --bare {self.remote} && git clone {self.remote} {self.work}", folder)
        Site(self.work, config)
        run("init", self.work, "--github-pages")
        self.shell("git add . && git -c user.name=t -c user.email=t@example.org commit -m site")
        self.shell("git push -u origin HEAD")

    def shell(self, script, cwd=None):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        env = os.environ | {"PATH": path, "BASE_URL": "http://example.org/repo"}
        return subprocess.check_output(["bash", "-ec", script], cwd=cwd or self.work, env=env, text=True)

    def head(self):
        return self.shell("git rev-parse HEAD", self.remote).strip()

    def run_for(self, sha):
        is_newest = sha == self.head()
        conditions = {f"steps.checkout.outputs.commit {sign} github.sha": sign for sign in ("==", "!=")}
        for step in yaml.safe_load((self.work / FILE).read_text())["jobs"]["publish"]["steps"]:
            if "if" in step and (conditions[step["if"]] == "==") != is_newest:
                continue
            if step.get("name") in ("Build", "Push the ledger"):
                self.shell(step["run"])
            self.restarts += step.get("run", "").startswith("gh workflow run setpress.yml")
            if step.get("uses", "").startswith("actions/deploy-pages"):
                assert "content/puzzles/classic.jsonl" in self.shell("git ls-tree -r HEAD", self.remote)
                self.deployed.append(sha)


def recent(config):
    return config.replace("2026-12-07", str(datetime.now(UTC).date())) + "play = false\n[series.classic]"


@pytest.mark.long
def test_it_pushes_the_ledger_first_and_never_deploys_twice_under_one_commit(tmp_path):
    github = GitHub(tmp_path, recent(HEAD))
    first = github.head()
    for _ in range(3):  # only the first of these has anything new to record
        github.run_for(github.head())
    github.run_for(first)  # as when an old run is started again
    assert (len(github.deployed), len(set(github.deployed)), github.restarts) == (3, 3, 1)
    assert "http://example.org/repo/" in (github.work / "site/feed.xml").read_text()


def test_the_configs_own_address_wins_over_the_one_that_pages_reports(tmp_path):
    github = GitHub(tmp_path, recent(f'{HEAD}base_url = "https://example.org/repo"\n'))
    github.run_for(github.head())
    assert "http://example.org" not in (github.work / "site/feed.xml").read_text()
