"""What the tests of published puzzles share."""

from tests.support import HEAD, tree

SMALL_SITE = HEAD.replace("ahead = 2", "ahead = 4\nplay = false") + "[series.classic]\ncards = 5\nsets = 2\n"


def refusal(site, *args, date):
    """What `build` and `check` both say, having changed nothing."""
    before = tree(site.root)
    message = site.error("build", *args, date=date)
    assert site.error("check", *args, date=date) == message
    assert tree(site.root) == before
    return message
