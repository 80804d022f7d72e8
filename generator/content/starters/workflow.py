"""The GitHub workflow that publishes a site every day."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from generator.content.config import Config
from generator.errors import Report, SetpressError
from generator.writing.whole import replace

PLACEHOLDER = "git+https://FILL-IN/setpress.git@COMMIT"

_PATH = Path(".github", "workflows", "setpress.yml")
_MINUTE = 23  # GitHub is busiest on the hour
_OUR_CRON = re.compile(rf'cron: "({_MINUTE} \d+ \* \* \*)"')


def workflow_path(root: Path) -> Path:
    path = root / _PATH
    if path.exists():
        raise SetpressError(f"There is already a workflow at {path}. Delete it to get a new one.")
    return path


def write_workflow(path: Path, source: str | None, timezone: str, year: int) -> None:
    text = Path(__file__).with_name("workflow.yml").read_text("utf-8")
    text = text.replace("@CRON@", _cron(timezone, year))
    text = text.replace("@SOURCE@", json.dumps(source or PLACEHOLDER))
    replace(path, text.encode())


def check_schedule(config: Config, year: int, report: Report) -> None:
    """The time zone is often set after the workflow is written. Another minute is the publisher's choice."""
    path = config.root / _PATH
    if not path.is_file():
        return
    found = _OUR_CRON.findall(path.read_text("utf-8", "replace"))
    cron = _cron(config.timezone, year)
    if found and cron not in found:
        report(
            f"{path} doesn't run just after midnight in {config.timezone}, so the feeds are late. "
            f'Change its schedule to cron: "{cron}".'
        )


def _cron(timezone: str, year: int) -> str:
    """A time in UTC that follows the zone's midnight in every season."""
    zone = ZoneInfo(timezone)
    offsets = [zone.utcoffset(datetime(year, month, 1)) or timedelta() for month in range(1, 13)]
    hours_ahead = min(offsets) // timedelta(hours=1)
    return f"{_MINUTE} {-hours_ahead % 24} * * *"


def installed_from() -> str | None:
    """A pip requirement for this very copy of setpress, if it came from somewhere that GitHub can reach."""
    from importlib.metadata import PackageNotFoundError, distribution  # slow to import

    try:
        origin = json.loads(distribution("setpress").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return None
    url = urlsplit(origin.get("url", "file:"))
    if url.scheme == "file":
        return None
    if url.scheme == "ssh":  # a runner has no key
        url = url._replace(scheme="https", netloc=url.hostname or "")
    url = url._replace(netloc=url.netloc.rpartition("@")[2])  # a token must not be committed
    address: str = url.geturl()
    if "vcs_info" in origin:
        vcs = origin["vcs_info"]
        address = f"{vcs['vcs']}+{address}@{vcs['commit_id']}"
    if "subdirectory" in origin:
        address += f"#subdirectory={origin['subdirectory']}"
    return address
