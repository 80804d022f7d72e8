"""The GitHub workflow that publishes a site every day."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from generator.content.config import Config
from generator.errors import Report, SetpressError
from generator.files import replace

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
    text = (
        Path(__file__).with_name("workflow.yml").read_text("utf-8").replace("@CRON@", _cron(timezone, year))
    )
    replace(path, text.replace("@SOURCE@", json.dumps(source or PLACEHOLDER)).encode())


def check_schedule(config: Config, year: int, report: Report) -> None:
    """The time zone is often set after the workflow is written. Another minute is the publisher's choice."""
    path = config.root / _PATH
    found = _OUR_CRON.findall(path.read_text("utf-8", "replace")) if path.is_file() else []
    if found and (cron := _cron(config.timezone, year)) not in found:
        report(
            f"{path} doesn't run just after midnight in {config.timezone}, so the feeds are late. "
            f'Change its schedule to cron: "{cron}".'
        )


def _cron(timezone: str, year: int) -> str:
    """A time in UTC that follows the zone's midnight in every season."""
    offsets = (ZoneInfo(timezone).utcoffset(datetime(year, month, 1)) for month in range(1, 13))
    hours = min(offset or timedelta() for offset in offsets) // timedelta(hours=1)
    return f"{_MINUTE} {-hours % 24} * * *"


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
    vcs = origin.get("vcs_info")
    address = f"{vcs['vcs']}+{url.geturl()}@{vcs['commit_id']}" if vcs else url.geturl()
    return address + (f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else "")
