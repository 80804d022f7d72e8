"""The GitHub workflow that publishes a site every day."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from generator.content.config import Config
from generator.errors import Report, SetpressError
from generator.writing.whole import replace

PLACEHOLDER = "git+https://FILL-IN/setpress.git@COMMIT"

_PATH = Path(".github", "workflows", "setpress.yml")
_CRON = "23 0 * * *"  # soon after midnight. GitHub is busiest on the hour


def workflow_path(root: Path) -> Path:
    path = root / _PATH
    if path.exists():
        raise SetpressError(f"There is already a workflow at {path}. Delete it to get a new one.")
    return path


def write_workflow(path: Path, source: str | None, timezone: str) -> None:
    text = Path(__file__).with_name("workflow.yml").read_text("utf-8")
    text = text.replace("@CRON@", _CRON).replace("@TIMEZONE@", timezone)
    text = text.replace("@SOURCE@", json.dumps(source or PLACEHOLDER))
    replace(path, text.encode())


def check_schedule(config: Config, report: Report) -> None:
    """The time zone is often set after the workflow is written. Another time is the publisher's choice."""
    path = config.root / _PATH
    if not path.is_file():
        return
    zones = [entry.get("timezone", "UTC") for entry in _schedule_in(path) if entry.get("cron") == _CRON]
    if zones and config.timezone not in zones:
        report(
            f"{path} doesn't run just after midnight in {config.timezone}, so notes and feeds are late. "
            f'Under its cron line, write timezone: "{config.timezone}".'
        )


def _schedule_in(path: Path) -> list[dict[str, str]]:
    """Empty for a workflow that has none, or that can't be read. GitHub reports those faults itself."""
    import yaml  # slow to import

    try:
        schedule = yaml.load(path.read_bytes(), yaml.BaseLoader)["on"]["schedule"]
        return msgspec.convert(schedule, list[dict[str, str]])
    except (yaml.YAMLError, msgspec.ValidationError, LookupError, TypeError):
        return []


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
