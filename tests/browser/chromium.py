"""Finding Chromium for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

_DEBIAN_PACKAGES = ["chromium-headless-shell", "fonts-liberation"]


def system_chromium():
    """The browser named by $CHROMIUM or found on PATH. None leaves it to Playwright's own."""
    # The headless shell is the same engine, and opens a page in about half the time.
    names = [
        os.environ.get("CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    return next(filter(None, map(shutil.which, names)), None)


def install():
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", *_DEBIAN_PACKAGES], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not system_chromium():
    install()
