import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from tests.support import refused, run

FILE = ".github/workflows/setpress.yml"


@pytest.mark.parametrize(
    ("origin", "expected"),
    [
        (
            {"url": "https://me:token@example.org/s.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "git+https://example.org/s.git@abc",
        ),
        ({"url": "https://example.org/setpress.whl"}, "https://example.org/setpress.whl"),
        ({"url": "file:///somewhere", "vcs_info": {"vcs": "git", "commit_id": "abc"}}, "FILL-IN"),
        ({}, "FILL-IN"),
    ],
)
def test_it_installs_this_copy_of_setpress_or_says_what_to_fill_in(tmp_path, monkeypatch, origin, expected):
    record = SimpleNamespace(read_text=lambda name: json.dumps(origin))
    monkeypatch.setattr("generator.content.workflow.distribution", lambda name: record)
    output = run("init", tmp_path, "--github-pages").stdout
    assert expected in yaml.safe_load((tmp_path / FILE).read_text())["env"]["SETPRESS"]
    assert "Settings > Pages" in output
    assert ("fill in" in output) == (expected == "FILL-IN")


def test_an_existing_site_gets_only_the_workflow_and_only_once(site):
    config = site.config.read_text()
    run("init", site.root, "--github-pages")
    assert site.config.read_text() == config
    assert "already a workflow" in refused("init", site.root, "--github-pages")


def test_its_steps_build_then_push_the_ledger_before_deploying(tmp_path):
    remote, work = tmp_path / "remote", tmp_path / "work"
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def shell(script, cwd=work):
        env = os.environ | {"PATH": path, "BASE_URL": "https://example.org/repo"}
        return subprocess.run(
            ["bash", "-ec", script], cwd=cwd, env=env, check=True, capture_output=True, text=True
        )

    shell(f"git init --bare {remote} && git clone {remote} {work}", tmp_path)
    run("init", work, "--github-pages")
    shell(
        "git add . && git -c user.name=t -c user.email=t@example.org commit -m site; git push -u origin HEAD"
    )
    steps = {
        s.get("name") or s["uses"].split("@")[0]: s
        for s in yaml.safe_load((work / FILE).read_text())["jobs"]["publish"]["steps"]
    }
    for _ in range(2):  # the second run has nothing to commit
        shell(steps["Build"]["run"])
        shell(steps["Push the ledger"]["run"])
    assert list(steps).index("Push the ledger") < list(steps).index("actions/deploy-pages")
    assert "content/puzzles/classic.jsonl" in shell("git ls-tree -r HEAD", remote).stdout
    assert shell("git status --porcelain").stdout == ""
    assert "https://example.org/repo/" in (work / "site/feed.xml").read_text()
