"""A feed reader shows an entry again if its id changes, so ids are the same in every release."""

from hashlib import sha256
from uuid import UUID, uuid5

import feedparser

from tests.support import TODAY

NAMESPACE = UUID("6f0b7c1e-52d4-4a39-9c57-3e8a1d2b64f0")
SITE_ID = sha256(b"id:s").hexdigest()[:8]  # of a site that has the seed "s" and no id


def id_of(path):
    return uuid5(NAMESPACE, f"{SITE_ID}/{path}").urn


def test_feeds_and_their_entries_keep_the_ids_that_they_were_first_published_with(built):
    whole, dots = (feedparser.parse(built.read(path)) for path in ("feed.xml", "dots/feed.xml"))
    assert (whole.feed.id, dots.feed.id) == (id_of(""), id_of("dots"))
    assert dots.entries[0].id == id_of(f"dots/{TODAY}/")
    assert {entry.id for entry in whole.entries} == {
        id_of(f"{series}/2026-12-{day:02}/")
        for series in ("classic", "junior", "dots")
        for day in range(7, 11)
    }
