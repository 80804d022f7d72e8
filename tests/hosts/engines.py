"""Firefox and WebKit, through Selenium. Run as a module on Debian, it installs what is missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from selenium import webdriver

_PACKAGES = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
    "dbus-run-session": "dbus",
}
_GECKO = Path(sys.prefix) / "gecko"  # Debian has no geckodriver


def _geckodriver():
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=_GECKO / "bin")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_geckodriver()))


def webkit():
    # Without a graphics card, only the software renderer paints.
    environment = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(service=service)


def install():
    if missing := [package for command, package in _PACKAGES.items() if not shutil.which(command)]:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing], check=True)
    if not _geckodriver():
        if not shutil.which("micromamba"):
            sys.exit("Put geckodriver on PATH, or micromamba, which can fetch it.")
        subprocess.run(
            ["micromamba", "create", "-qy", "-p", _GECKO, "-c", "conda-forge", "geckodriver"], check=True
        )


if __name__ == "__main__":
    install()
