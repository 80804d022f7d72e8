"""The output folder: changed all at once, file by whole file, and only where it is ours.

New files wait in a staging folder until the whole site has been made, so a failed build changes
nothing. A manifest lists what we wrote, with checksums, so that other people's files can be told from ours.
"""

import os
import shutil
import sys
import zlib
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

import msgspec

from generator.errors import SetpressError
from generator.files import web_name
from generator.writing.whole import replace

MANIFEST = ".setpress-manifest"
_STAGING = ".setpress-staging"


class Record(msgspec.Struct, frozen=True, array_like=True):
    """The files of one target, with their sizes, and the digest of what they were made from."""

    digest: str
    sizes: dict[str, int]
    checksums: tuple[int, ...] = ()  # in the order of `sizes`. A manifest of release 1.2 has none

    def describes(self, path: str, data: bytes) -> bool:
        """Whether this is what was written at one of its paths."""
        if len(data) != self.sizes[path]:
            return False
        return not self.checksums or self.checksums[list(self.sizes).index(path)] == zlib.crc32(data)


def record_of(digest: str, files: Mapping[str, bytes]) -> Record:
    sizes = {path: len(data) for path, data in files.items()}
    return Record(digest, sizes, tuple(map(zlib.crc32, files.values())))


@dataclass(frozen=True)
class Staging:
    """The side of the output folder that worker processes write to."""

    folder: str
    leftovers: frozenset[str] = frozenset()  # our files that the new site lacks

    # Paths here are strings: with tens of thousands of files, pathlib would cost more than the writing.
    def place(self, path: str) -> str:
        """Where a site path is on disk. Its name there is UTF-8, whatever the locale."""
        name = path if path.isascii() else os.fsdecode(path.encode())
        return f"{self.folder}/{name}"

    def draft(self, path: str) -> str:
        """Where its new content waits."""
        return f"{self.folder}/{_STAGING}/{blake2b(path.encode(), digest_size=12).hexdigest()}"

    def put(self, path: str, data: bytes) -> bool:
        """Stage the file, unless it is already there as it should be. Returns whether it was staged."""
        place = self.place(path)
        try:
            with open(place, "rb") as file:
                if file.read() == data:
                    return False
        except FileNotFoundError:
            if sys.platform == "win32":  # Windows raises this too where a file stands in a folder's place
                self._check_way_is_clear(path)
        except (IsADirectoryError, NotADirectoryError):
            self._check_way_is_clear(path)
        except PermissionError:  # which Windows raises for a folder
            if not os.path.isdir(place):
                raise
            self._check_way_is_clear(path)
        try:
            with open(self.draft(path), "wb") as file:
                file.write(data)
        except OSError as error:
            raise OSError(error.errno, error.strerror, place) from None
        return True

    def _check_way_is_clear(self, path: str) -> None:
        if not self.leftovers.issuperset(self.in_the_way(path)):
            raise SetpressError(
                f"Something else is in the way of {self.place(path)}. "
                "Move it away, or choose another output folder with -o."
            ) from None

    def in_the_way(self, path: str) -> set[str]:
        """The files in a folder at this path, or the one that stands where a folder above it must."""
        place = Path(self.place(path))
        if place.is_dir():
            inside = {
                web_name(each.relative_to(self.folder)) for each in place.rglob("*") if not each.is_dir()
            }
            return inside or {path}
        return {above for above in _above(path) if os.path.isfile(self.place(above))}


class Output:
    def __init__(self, folder: Path, paths: set[str]) -> None:
        """`paths` are those of the site that is to come. This only reads the folder."""
        self._folder = folder
        self._paths = paths
        self._manifest = folder / MANIFEST
        self._records: list[Record] = []
        self._written_at = 0
        self._coming: dict[str, Record | None] = {}  # by digest, in the site's order
        self._made: list[Record] = []  # by this build
        self._staged: list[str] = []
        # Without a readable manifest we own nothing, and every file is compared anew.
        with suppress(FileNotFoundError, zlib.error, msgspec.DecodeError):
            self._records = msgspec.json.decode(
                zlib.decompress(self._manifest.read_bytes()), type=list[Record]
            )
            self._written_at = _changed_at(self._manifest.stat())
        self._by_digest = {record.digest: record for record in self._records}
        # After a kill, a path may have two records: its old one and its new one.
        self._by_path: dict[str, list[Record]] = {}
        for record in self._records:
            for path in record.sizes:
                self._by_path.setdefault(path, []).append(record)
        self.staging = Staging(str(folder), frozenset(self._by_path.keys() - paths))

    def stranger_at(self, path: str) -> bytes | None:
        """The file at this path, if it has something to lose and isn't as a build wrote it."""
        place = self.staging.place(path)
        if not os.path.isfile(place):
            return None
        with open(place, "rb") as file:
            data = file.read()
        if not data or any(record.describes(path, data) for record in self._by_path.get(path, ())):
            return None
        return data

    @contextmanager
    def opened(self) -> Iterator[None]:
        """With an empty staging area, which is gone again afterwards."""
        folder = self._folder
        is_new = not folder.exists()
        folder.mkdir(parents=True, exist_ok=True)
        shutil.rmtree(folder / _STAGING, ignore_errors=True)
        (folder / _STAGING).mkdir()
        try:
            yield
        finally:
            shutil.rmtree(folder / _STAGING, ignore_errors=True)
            if is_new and not any(folder.iterdir()):
                folder.rmdir()

    def keep(self, digest: str) -> bool:
        """Keep the files that have this digest, if nobody has touched them since the last build.

        Returns whether they are kept. Either way, their target takes its place in the next manifest.
        """
        record = self._by_digest.get(digest)
        self._coming[digest] = record
        if record is None:
            return False
        try:
            for path, size in record.sizes.items():
                status = os.stat(self.staging.place(path))
                if status.st_size != size or _changed_at(status) >= self._written_at:
                    return False
        except OSError:
            return False
        return True

    def add(self, record: Record, staged: list[str]) -> None:
        self._coming[record.digest] = record
        self._made.append(record)
        self._staged += staged

    def commit(self) -> tuple[int, int]:
        """Move the staged files into place and delete our leftovers. Returns how many there were of each."""
        records = [record for record in self._coming.values() if record]
        staged = self._staged
        leftovers = self.staging.leftovers
        if staged or leftovers:
            # Claim old and new files first, so that the build after a kill can finish the job.
            claims = [*self._records, *self._made]
            # With no digest they count as ours, but are never kept as they are.
            self._save([Record("", claim.sizes, claim.checksums) for claim in claims])
        # Leftovers go last, so that no link is ever dead, unless a file and a folder are trading places.
        folders = {path.rpartition("/")[0] for path in staged}
        self._delete(self._leftovers_in_the_way(folders))
        for folder in folders:
            os.makedirs(self.staging.place(folder), exist_ok=True)
        for path in staged:
            os.replace(self.staging.draft(path), self.staging.place(path))
        self._delete(leftovers)
        if staged or leftovers or records != self._records:
            self._save(records)
        else:  # move the manifest's change time past files that were touched but found right
            self._manifest.chmod(self._manifest.stat().st_mode)
        return len(staged), len(leftovers)

    def _leftovers_in_the_way(self, folders: set[str]) -> set[str]:
        """Files that stand where one of the `folders` must, or in a folder that is to become a file."""
        leftovers = self.staging.leftovers
        if not leftovers:
            return set()
        needed = {above for folder in folders for above in _above(f"{folder}/")}
        return {path for path in leftovers if path in needed or self._paths.intersection(_above(path))}

    def _save(self, records: list[Record]) -> None:
        replace(self._manifest, zlib.compress(msgspec.json.encode(records), zlib.Z_BEST_SPEED))

    def _delete(self, leftovers: Set[str]) -> None:
        if not leftovers:
            return
        folded = {path.casefold() for path in leftovers}
        kept = {path.casefold(): path for path in self._paths if path.casefold() in folded}
        top = Path(self.staging.folder).resolve()
        for path in leftovers:
            file = Path(self.staging.place(path))
            twin = kept.get(path.casefold())  # where letter case is ignored, this is the same file
            if not file.is_file() or (twin and file.samefile(self.staging.place(twin))):
                continue
            folder = file.parent.resolve()
            if not folder.is_relative_to(top):  # a link has led out of the site
                continue
            file.unlink()
            while folder != top and not any(folder.iterdir()):
                folder.rmdir()
                folder = folder.parent


def check_apart(folder: Path, sources: Iterable[Path]) -> None:
    output = Path(os.path.realpath(folder))
    if os.path.lexists(folder) and not folder.is_dir():
        raise SetpressError(f"{folder} is not a folder, so the site can't go there. Choose another.")
    for source in sources:
        if output.is_relative_to(source.resolve()) or source.resolve().is_relative_to(output):
            raise SetpressError(
                f"The output folder {folder} overlaps the sources in {source}, so a build could overwrite "
                "them. Choose another with -o."
            )


def _above(path: str) -> list[str]:
    """The folders that a path lies in."""
    parts = path.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts))]


def _changed_at(status: os.stat_result) -> int:
    return max(status.st_mtime_ns, status.st_ctime_ns)
