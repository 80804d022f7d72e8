"""What Windows does differently, simulated."""

import builtins
import errno
import os
import socket
import sys
from pathlib import Path

import pytest

from generator.desk.server import Server
from generator.errors import SetpressError
from generator.workers import Workers
from generator.writing.whole import replace_all
from tests.support import tree


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")


@pytest.mark.parametrize("held", ["book.pdf", "book-cover.pdf"])
def test_a_file_that_a_viewer_holds_is_named_and_no_other_changes(tmp_path, monkeypatch, held):
    for name in ("book.pdf", "book-cover.pdf"):
        (tmp_path / name).write_bytes(b"old")
    before = tree(tmp_path)
    replace = Path.replace

    def replace_unless_held(draft, target):
        if target.name == held:
            raise PermissionError(errno.EACCES, "Access is denied", str(draft))
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)
    with pytest.raises(PermissionError) as error:
        replace_all({tmp_path / name: b"new" for name in ("book.jsonl", "book.pdf", "book-cover.pdf")})
    assert error.value.filename == str(tmp_path / held)
    assert tree(tmp_path) == before


def test_a_devices_name_for_a_series_gets_a_warning(site):
    site.edit("series.classic", "series.aux")
    assert "series.aux: Windows allows no file or folder of this name" in site.build().stderr


def test_windows_refuses_it(site, windows):
    site.edit("series.classic", "series.nul")
    assert "series.nul: Windows allows no file or folder of this name. Choose" in site.error("check")


def test_a_machine_of_many_cores_starts_no_more_workers_than_windows_takes(site, monkeypatch):
    asked = []
    monkeypatch.setattr("generator.cli.options.cores", lambda: 128)
    monkeypatch.setattr("generator.cli.site.Workers", lambda jobs, _: asked.append(jobs) or Workers())
    site.run("build")
    assert asked == [61]


def test_on_windows_the_preview_shares_no_port(windows):
    with Server(0) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
        with pytest.raises(SetpressError, match="Choose another with --port"):
            Server(server.server_port)


def test_a_file_and_a_folder_trade_places_despite_windows_errors(site, monkeypatch):
    site.write("content/pages/x/a.txt", "a")
    site.build()
    real_open = builtins.open

    def open_as_on_windows(path, *args, **options):
        try:
            return real_open(path, *args, **options)
        except IsADirectoryError:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path) from None
        except NotADirectoryError:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path) from None

    monkeypatch.setattr("generator.site.output.open", open_as_on_windows, raising=False)
    monkeypatch.setattr("generator.site.output.sys", type("sys", (), {"platform": "win32"}))
    (site.root / "content/pages/x/a.txt").unlink()
    (site.root / "content/pages/x").rmdir()
    site.write("content/pages/x", "a file")
    site.build()
    assert site.read("x") == "a file"

    site.write("site/y", "not ours")
    site.write("content/pages/y/a.txt", "a")
    assert "Something else is in the way" in site.error()
