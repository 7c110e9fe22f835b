"""What a site needs of the place that holds its files, and a folder as such a place."""

import errno
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import is_present, locked_folder, sync_folder, write_atomically

T = TypeVar("T")
R = TypeVar("R")

_REQUESTS_AT_ONCE = 16


def concurrently(request: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """The results in the order of the items. After an error, no further request begins."""
    with ThreadPoolExecutor(_REQUESTS_AT_ONCE) as threads:
        return list(threads.map(request, items))


class StorageError(InputError):
    """The place cannot be reached or used, which says nothing about the site in it."""


class Found(NamedTuple):
    data: bytes
    version: object = None
    """What the storage needs to tell whether the file was written since."""


class Storage(ABC):
    """Files by their path in a site, to read."""

    root: Path | str

    def place(self, path: str) -> str:
        return f"{self.root}/{path}"

    @abstractmethod
    def get(self, path: str, limit: int) -> Found | None:
        """The file, or None if it is not there. Reading stops once it is past `limit` bytes."""

    @abstractmethod
    def sizes(self, folder: str) -> dict[str, int] | None:
        """The size of each file right in `folder`, by its path, or None if it cannot list."""


class WritableStorage(Storage):
    @abstractmethod
    def sizes(self, folder: str) -> dict[str, int]: ...

    @abstractmethod
    def lacking(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        """Those of the files that are absent or damaged."""

    @abstractmethod
    def put(self, files: Mapping[str, bytes]) -> None:
        """Writes each file whole, and returns once all would outlast a power cut."""

    @abstractmethod
    def swap(self, path: str, data: bytes, old: Found | None) -> bool:
        """Writes the file only if it is still `old`, and says whether it did."""

    @abstractmethod
    def delete(self, paths: Sequence[str]) -> None:
        """Deletes files. Only for use under `alone`."""

    @abstractmethod
    def exclusive(self) -> AbstractContextManager[None]:
        """Keeps other publishers waiting, where a kill cannot leave them waiting."""

    @abstractmethod
    def alone(self) -> AbstractContextManager[None]:
        """Within `exclusive`: keeps others out of `alone`, and makes `wait_for_others` wait."""

    @abstractmethod
    def wait_for_others(self) -> None:
        """Returns once nobody else is in `alone`."""


class Folder(WritableStorage):
    """A site on a disk. Its lock, which ends with the process, keeps all writers apart."""

    root: Path

    def __init__(self, root: Path) -> None:
        self.root = root

    def place(self, path: str) -> str:
        return str(self.root / path)

    def get(self, path: str, limit: int) -> Found | None:
        file = self.root / path
        try:
            if not is_present(file):
                return None
            if not file.is_file():
                raise OSError(errno.EINVAL, "it is not a plain file")
            with file.open("rb") as stream:
                return Found(stream.read(min(limit, file.stat().st_size) + 1))
        except OSError as error:
            raise CheckError(f"cannot be read: {error.strerror}", file) from None

    def sizes(self, folder: str) -> dict[str, int]:
        with suppress(FileNotFoundError, NotADirectoryError):
            files = [file for file in (self.root / folder).iterdir() if file.is_file()]
            return {f"{folder}/{file.name}": file.stat().st_size for file in files}
        return {}

    def lacking(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        return {
            path: data
            for path, data in files.items()
            if not (self.root / path).is_file() or (self.root / path).read_bytes() != data
        }

    def put(self, files: Mapping[str, bytes]) -> None:
        for path, data in files.items():
            write_atomically(self.root / path, data)
        for folder in {(self.root / path).parent for path in files}:
            sync_folder(folder)

    def swap(self, path: str, data: bytes, old: Found | None) -> bool:
        if self.get(path, len(old.data) if old else 0) != old:
            return False
        self.put({path: data})
        return True

    def delete(self, paths: Sequence[str]) -> None:
        for path in paths:
            (self.root / path).unlink(missing_ok=True)

    def exclusive(self) -> AbstractContextManager[None]:
        return locked_folder(self.root)

    @contextmanager
    def alone(self) -> Iterator[None]:
        yield  # `exclusive` already keeps everyone out.

    def wait_for_others(self) -> None:
        return
