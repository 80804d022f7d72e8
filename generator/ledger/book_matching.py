"""Which of a book's sections has which record in its ledger. Where that is in doubt, nothing is guessed.

A section's `source` stands for its settings.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from generator.errors import SetpressError
from generator.ledger.book import Identity, Recorded
from generator.phrases import listing


class Wanted(NamedTuple):
    """A section of puzzles, as the book's file now has it."""

    identity: Identity
    position: int  # among the sections of puzzles, from 1
    number: int  # among all sections, as messages count them


def match_sections(sections: Sequence[Wanted], records: Sequence[Recorded]) -> dict[Wanted, Recorded]:
    """A section that has no record here is new. A record that no section has is refused."""
    matcher = _Matcher(sections, records)
    matcher.match_ids()
    matcher.match_unchanged()
    matcher.match_titles()
    matcher.match_retitled()
    matcher.match_first_of_twins()
    matcher.check_none_left()
    return matcher.matches


def _title_and_source(identity: Identity) -> tuple[str, str]:
    return identity.title, identity.source


class _Matcher:
    """Each step pairs some of the sections and records that the steps before it have left."""

    def __init__(self, sections: Sequence[Wanted], records: Sequence[Recorded]) -> None:
        self.matches: dict[Wanted, Recorded] = {}
        self._sections = list(sections)
        self._records = list(records)
        self._positions_recorded = {record.position for record in records}

    def match_ids(self) -> None:
        for sections, records in self._groups(lambda identity: identity.id, even_with_ids=True):
            if records[0].identity.id:  # those with no id are no group
                self._pair(sections[:1], records[:1])

    def match_unchanged(self) -> None:
        """Twins, which have one title and one source, keep their order. A section may gain or lose an id."""
        for sections, records in self._groups(_title_and_source, even_with_ids=True):
            if len(sections) == len(records):
                self._pair(sections, records)

    def match_titles(self) -> None:
        """A section whose settings have changed is still itself, so that the change can be refused."""
        for sections, records in self._groups(lambda identity: identity.title):
            if records[0].identity.title and len(sections) == len(records) == 1:
                self._pair(sections, records)

    def match_retitled(self) -> None:
        """Sections of equal settings keep their order, if that leaves just one with another title."""
        for sections, records in self._groups(lambda identity: identity.source):
            if len(sections) != len(records):
                continue
            pairs = zip(sections, records, strict=True)
            retitled = [
                section for section, record in pairs if section.identity.title != record.identity.title
            ]
            if len(retitled) == 1:
                self._pair(sections, records)

    def match_first_of_twins(self) -> None:
        """Pairs the twins that are left, where the book has gained some or the ledger has lost some.

        The spare twins are taken to be the last ones, which are new. But if a section's lines were deleted
        from the ledger, to deal it anew, the spare twin may be that one, and only positions can tell.
        Where they can't, the twins stay unpaired, and `check_none_left` refuses the book.
        """
        for sections, records in self._groups(_title_and_source):
            if len(sections) < len(records) or self._has_rivals(records):
                continue
            last = records[-1].position
            has_gap_before = not self._positions_recorded.issuperset(range(1, last))
            if len(sections) == len(records) or not has_gap_before:
                self._pair(sections, records)
            elif self._is_laid_out_as_before(sections, last):
                positions = [record.position for record in records]
                self._pair([section for section in sections if section.position in positions], records)

    def _has_rivals(self, twins: list[Recorded]) -> bool:
        """Whether another record has the twins' settings. A spare twin could be that one, retitled."""
        source = twins[0].identity.source
        return any(record.identity.source == source and record not in twins for record in self._records)

    def _is_laid_out_as_before(self, twins: list[Wanted], last: int) -> bool:
        """Whether each position up to `last` has one of the twins, or the section that it had before."""
        unmoved = [section for section, record in self.matches.items() if section.position == record.position]
        return {section.position for section in unmoved + twins}.issuperset(range(1, last + 1))

    def check_none_left(self) -> None:
        if not self._records:
            return
        record = self._records[0]
        source = record.identity.source
        claimants = [each for each in self._sections if each.identity.source == source]
        if not claimants:
            raise SetpressError(
                f"The ledger has a section that the book no longer does: {record.identity}, of {source}. "
                f"Put the section back as it was. Or, to drop it or deal it anew, delete {record.lines}, "
                "and add --force."
            )
        recorded = (
            f"{each.identity} on {each.lines}" for each in self._records if each.identity.source == source
        )
        claiming = (f"{each.identity} as section {each.number}" for each in claimants)
        raise SetpressError(
            "It isn't clear which section is which. With equal settings, the ledger has "
            f"{listing(recorded)}, and the book has {listing(claiming)}.\n"
            'If a section is new, say so with an id of its own, such as id = "new".\n'
            f"To drop {record.identity} or deal it anew, delete {record.lines}, and add --force.\n"
            "To retitle or reorder several, put them back as they were, give each an id, and make the book "
            "once. After that, titles and places can change freely."
        )

    def _groups(
        self, key: Callable[[Identity], Hashable], *, even_with_ids: bool = False
    ) -> Iterator[tuple[list[Wanted], list[Recorded]]]:
        """For each key that a record has, the sections and records that are left with it.

        A section with an id that the ledger lacks is asking for fresh puzzles, so it is left out. The
        exception, `even_with_ids`, is for the steps that match by id, or by a title and settings that are
        both unchanged.
        """
        for value in dict.fromkeys(key(record.identity) for record in self._records):
            sections = [each for each in self._sections if even_with_ids or not each.identity.id]
            yield (
                [section for section in sections if key(section.identity) == value],
                [record for record in self._records if key(record.identity) == value],
            )

    def _pair(self, sections: list[Wanted], records: list[Recorded]) -> None:
        """In order. Two different ids never make a pair."""
        for section, record in zip(sections, records, strict=False):
            ids = {section.identity.id, record.identity.id} - {""}
            if len(ids) <= 1:
                self.matches[section] = record
                self._sections.remove(section)
                self._records.remove(record)
