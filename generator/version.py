"""The release number, for the package metadata and `--version`."""

VERSION = "1.2.0"
