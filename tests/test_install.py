"""setpress works when installed, away from its checkout."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support import ROOT


def call(*args, cwd):
    done = subprocess.run(list(map(str, args)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.long
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_init_and_build_work_from_an_install(tmp_path, source):
    copy, home = tmp_path / "copy", tmp_path / "venv"
    for folder in ("generator", "themes", "content"):
        shutil.copytree(
            ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__", "node_modules")
        )
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / file, copy)
    if source == "wheel":
        call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=copy)
        (package,) = copy.glob("dist/*.whl")
    else:
        for command in ("init", "add .", "-c user.name=test -c user.email=test@example.org commit -m copy"):
            call("git", *command.split(), cwd=copy)
        package = f"git+{copy.as_uri()}"
    # Borrowing the libraries keeps this test offline. Our editable install doesn't come along with them.
    venv.create(home, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", vars={"base": home}))
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    install = [
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        "--ignore-installed",
    ]
    call(home / "bin/python", *install, package, cwd=tmp_path)
    shutil.rmtree(copy)

    assert str(home) in call(
        home / "bin/python", "-c", "import generator; print(generator.__file__)", cwd=tmp_path
    )
    call(home / "bin/setpress", "init", "mine", cwd=tmp_path)
    call(home / "bin/setpress", "build", cwd=tmp_path / "mine")
    assert "data-card" in (tmp_path / "mine/site/index.html").read_text()
    assert not (packages / "generator/_bundled/content/puzzles").exists()
