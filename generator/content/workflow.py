"""The GitHub workflow that publishes a site every day."""

import json
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit

from generator.errors import SetpressError
from generator.files import replace

PLACEHOLDER = "git+https://FILL-IN/setpress.git@COMMIT"


def workflow_path(root: Path) -> Path:
    path = root / ".github" / "workflows" / "setpress.yml"
    if path.exists():
        raise SetpressError(f"There is already a workflow at {path}. Delete it to get a new one.")
    return path


def write_workflow(path: Path, source: str | None) -> None:
    text = Path(__file__).with_name("workflow.yml").read_text("utf-8")
    replace(path, text.replace("@SOURCE@", json.dumps(source or PLACEHOLDER)).encode())


def installed_from() -> str | None:
    """A pip requirement for this very copy of setpress, if it came from somewhere that GitHub can reach."""
    try:
        origin = json.loads(distribution("setpress").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return None
    url = urlsplit(origin.get("url", "file:"))
    if url.scheme == "file":
        return None
    if url.scheme != "ssh":  # a token in the address must not be committed
        url = url._replace(netloc=url.netloc.rpartition("@")[2])
    vcs = origin.get("vcs_info")
    address = f"{vcs['vcs']}+{url.geturl()}@{vcs['commit_id']}" if vcs else url.geturl()
    return address + (f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else "")
