from datetime import datetime
from types import SimpleNamespace

import pytest


@pytest.fixture
def clock(monkeypatch):
    def set_to(moment):
        reading = SimpleNamespace(now=lambda zone: datetime.fromisoformat(moment))
        monkeypatch.setattr("generator.cli.options.datetime", reading)

    return set_to
