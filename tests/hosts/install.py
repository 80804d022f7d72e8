"""Installs, on Debian, whichever of other people's programs these tests lack."""

import shutil
import subprocess
import sys
from pathlib import Path

GECKO = Path(sys.prefix) / "gecko"  # Debian has no geckodriver
ELEVENTY = Path(sys.prefix) / "eleventy"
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
    if not (ELEVENTY / "node_modules/@11ty/eleventy").exists():
        options = ["--prefix", ELEVENTY, "--no-package-lock", "--no-audit", "--no-fund"]
        subprocess.run(["npm", "install", *options, "@11ty/eleventy@3"], check=True)
    if not geckodriver():
        if not shutil.which("micromamba"):
            sys.exit("Put geckodriver on PATH, or micromamba, which can fetch it.")
        subprocess.run(
            ["micromamba", "create", "-qy", "-p", GECKO, "-c", "conda-forge", "geckodriver"], check=True
        )


if __name__ == "__main__":
    install()
