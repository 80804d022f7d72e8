"""Installs, on Debian, whichever of other people's programs these tests lack."""

import shutil
import subprocess
import sys
from pathlib import Path

GECKO = Path(sys.prefix) / "gecko"  # Debian has no geckodriver
NODE_MODULES = Path(sys.prefix) / "node/node_modules"
WORDPRESS = Path("/usr/share/wordpress")

_PACKAGES = {
    "firefox-esr": ["firefox-esr"],
    "WebKitWebDriver": ["webkit2gtk-driver"],
    "xvfb-run": ["xvfb"],
    "xauth": ["xauth"],
    "dbus-run-session": ["dbus"],
    "hugo": ["hugo"],
    "jekyll": ["jekyll"],
    "mariadbd": ["mariadb-server"],
    WORDPRESS / "wp-settings.php": ["wordpress", "php-cli", "php-mysql", "php-xml"],
}
# Each with the newest release that runs on Node 20.
_NODE_PACKAGES = {"@11ty/eleventy": 3, "astro": 5, "hexo": 7, "hexo-renderer-marked": 7}


def geckodriver():
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=GECKO / "bin")


def install():
    lacking = [
        need for need in _PACKAGES if not (need.exists() if isinstance(need, Path) else shutil.which(need))
    ]
    if lacking:
        packages = [package for need in lacking for package in _PACKAGES[need]]
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages], check=True)
    if not all((NODE_MODULES / name).exists() for name in _NODE_PACKAGES):
        options = ["--prefix", NODE_MODULES.parent, "--no-package-lock", "--no-audit", "--no-fund"]
        releases = [f"{name}@{release}" for name, release in _NODE_PACKAGES.items()]
        subprocess.run(["npm", "install", *options, *releases], check=True)
    if not geckodriver():
        if not shutil.which("micromamba"):
            sys.exit("Put geckodriver on PATH, or micromamba, which can fetch it.")
        subprocess.run(
            ["micromamba", "create", "-qy", "-p", GECKO, "-c", "conda-forge", "geckodriver"], check=True
        )


if __name__ == "__main__":
    install()
