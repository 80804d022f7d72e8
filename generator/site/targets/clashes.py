"""Refusing a site in which two things would be published at one address."""

from generator.errors import SetpressError
from generator.site.model import Site
from generator.site.targets.target import Target


def check_clashes(targets: list[Target], site: Site) -> None:
    """Letter case is ignored, as it is by some of the file systems that a site will be copied to."""
    owners: dict[str, Target] = {}
    for target in targets:
        for path in target.paths(site):
            owner = owners.setdefault(path.casefold(), target)
            if owner is not target:
                raise SetpressError(
                    f"{target.source} and {owner.source} would both be published at {path}. Rename one."
                )
    for folder in {path.rpartition("/")[0] for path in owners}:
        while folder:
            if folder in owners:
                raise SetpressError(
                    f"{owners[folder].source} would be published over the folder {folder}/. Rename the file."
                )
            folder = folder.rpartition("/")[0]
