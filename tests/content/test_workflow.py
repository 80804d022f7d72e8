import json
import os
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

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


def test_it_runs_soon_after_the_sites_midnight(site):
    site.edit("ahead", 'timezone = "Asia/Kolkata"\nahead')
    run("init", site.root, "--github-pages")
    schedule = yaml.safe_load((site.root / FILE).read_text())[True]["schedule"]  # YAML's `on` is true
    assert schedule == [{"cron": "23 0 * * *", "timezone": "Asia/Kolkata"}]
    assert "cron" not in site.run("check").stderr


def test_a_later_change_of_time_zone_is_told_the_new_schedule(site):
    run("init", site.root, "--github-pages")
    site.edit("ahead", 'timezone = "America/New_York"\nahead')
    assert 'timezone: "America/New_York"' in site.run("check").stderr
    site.edit('"23 0 * * *"', '"23 5 * * *"', FILE)
    assert "cron" not in site.run("check").stderr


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
        command = ["bash", "-ec", script]
        return subprocess.check_output(
            command, cwd=cwd or self.work, env=env, text=True, stderr=subprocess.PIPE
        )

    def head(self):
        return self.shell("git rev-parse HEAD", self.remote).strip()

    def commit(self, push="git push"):
        self.shell(f"git add . && git -c user.name=t -c user.email=t@example.org commit -m edit && {push}")

    def publish_on(self, day):
        """From a fresh clone, as a runner has it. Returns the boards that are deployed."""
        laptop, self.work = self.work, self.work.with_name("runner")
        shutil.rmtree(self.work, ignore_errors=True)
        self.shell(f"git clone -q {self.remote} {self.work}", laptop)
        try:
            self.run_for(self.head(), f"--date {day}")
            files = sorted(self.work.glob("site/classic/*/puzzle.json"))
            return {file.parent.name: json.loads(file.read_text())["cards"] for file in files}
        finally:
            self.work = laptop

    def refusal_on(self, day):
        with pytest.raises(subprocess.CalledProcessError) as failure:
            self.publish_on(day)
        return failure.value.stderr

    def run_for(self, sha, options=""):
        is_newest = sha == self.head()
        conditions = {f"steps.checkout.outputs.commit {sign} github.sha": sign for sign in ("==", "!=")}
        for step in yaml.safe_load((self.work / FILE).read_text())["jobs"]["publish"]["steps"]:
            if "if" in step and (conditions[step["if"]] == "==") != is_newest:
                continue
            if step.get("name") in ("Build", "Push the ledger"):
                self.shell(step["run"].replace("setpress build", f"setpress build {options}"))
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


SEEDLESS = 'title = "T"\nstart = 2027-03-01\nplay = false\nahead = %d\n[series.classic]\ncards = 5\nsets = 2'


@pytest.mark.long
@pytest.mark.parametrize("ahead", [0, 2])
def test_it_catches_up_by_itself_after_an_outage(tmp_path, ahead):
    github = GitHub(tmp_path, SEEDLESS % ahead)
    boards = [github.publish_on(f"2027-03-{day}") for day in ("01", "02", "20")]
    assert [len(each) - ahead for each in boards] == [1, 2, 20]
    assert boards[0].items() < boards[1].items() < boards[2].items()


@pytest.mark.long
@pytest.mark.parametrize(
    "mishap", ["git rm -r content/puzzles", "sed -i '$d' content/puzzles/classic.jsonl", "forced push"]
)
def test_it_stops_if_a_ledger_has_gone_or_has_lost_lines(tmp_path, mishap):
    github = GitHub(tmp_path, SEEDLESS % 2)
    github.publish_on("2027-03-01")
    if mishap == "forced push":
        github.shell("echo >> content/site.toml")
        github.commit("git push --force")
    else:
        github.shell(f"git pull && {mishap}")
        github.commit()
    assert "the last deployment" in github.refusal_on("2027-03-01")


@pytest.mark.long
@pytest.mark.parametrize(("pushed", "options"), [("01", ""), ("03", ""), ("03", "--force --date 2027-03-03")])
def test_a_redeal_that_is_built_on_a_laptop_must_be_pushed_in_time_or_forced(tmp_path, pushed, options):
    github = GitHub(tmp_path, SEEDLESS % 2)
    before = github.publish_on("2027-03-01")
    github.shell(f"git pull && setpress redeal classic --date 2027-03-01 --from 2027-03-02 {options}")
    github.shell("setpress build --date 2027-03-01")
    github.commit()
    if pushed == "01" or options:
        assert github.publish_on(f"2027-03-{pushed}")["2027-03-02"] != before["2027-03-02"]
    else:
        assert "2027-03-02 to 2027-03-03" in github.refusal_on("2027-03-03")


@pytest.mark.long
@pytest.mark.parametrize("ledger", ["none", "committed", "deleted"])
def test_its_first_run_deals_past_days_only_after_a_ledger_that_is_whole(tmp_path, ledger):
    github = GitHub(tmp_path, SEEDLESS % 2)
    if ledger != "none":
        github.shell("setpress build --date 2027-03-01")
        github.commit()
    if ledger == "deleted":
        github.shell("git rm -r content/puzzles")
        github.commit()
    if ledger == "committed":
        assert len(github.publish_on("2027-03-10")) == 12
        assert "site/index.html" not in github.shell("git ls-files")
    else:
        assert "restore the ledger" in github.refusal_on("2027-03-10")
