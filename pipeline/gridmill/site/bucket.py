"""A site in an S3 or a Google Cloud Storage bucket, through obstore.

Publishers are kept apart by conditional writes alone, so a killed one holds nobody up. Only a
prune and a channel's first publish take the lock file, which lapses unless it is renewed.
"""

import datetime
import hashlib
import os
import re
import secrets
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, cast

from obstore.exceptions import (
    AlreadyExistsError,
    BaseError,
    PermissionDeniedError,
    PreconditionError,
    UnauthenticatedError,
)
from obstore.store import from_url

from gridmill.bundle.layout import CHANNELS_FOLDER, LOCK_FILE
from gridmill.site.storage import Found, StorageError, WritableStorage, concurrently
from gridmill.support.errors import CheckError

if TYPE_CHECKING:
    from obstore import Attributes, ObjectMeta, PutMode

LOCK_SECONDS = 30.0
_DELETED_AT_ONCE = 50  # Few enough to end well before the lock lapses.

# Not from `mimetypes`, whose answers differ between machines.
_TYPES = {
    ".json": "application/json",
    ".jsonl": "text/plain; charset=utf-8",  # CDNs compress the types that they know.
    ".jws": "application/jose",
    ".mjs": "text/javascript",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}

# Without one of these sets, obstore would ask a cloud machine's metadata service, which
# anywhere else ends in a long wait and a baffling error.
_CREDENTIALS: dict[str, list[tuple[str, ...]]] = {
    "s3": [
        ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"),
        ("AWS_WEB_IDENTITY_TOKEN_FILE", "AWS_ROLE_ARN"),
        ("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI",),
        ("AWS_CONTAINER_CREDENTIALS_FULL_URI", "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE"),
    ],
    "gs": [
        ("GOOGLE_APPLICATION_CREDENTIALS",),
        ("GOOGLE_SERVICE_ACCOUNT",),
        ("GOOGLE_SERVICE_ACCOUNT_KEY",),
        ("GOOGLE_BEARER_TOKEN",),
    ],
}
# obstore panics on a line break in these, which a secret pasted into CI often ends with.
_SENT_IN_HEADERS = ("AWS_ACCESS_KEY_ID", "AWS_REGION", "AWS_SESSION_TOKEN", "GOOGLE_BEARER_TOKEN")
_HOW_TO_SIGN_IN = {
    "s3": "set AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_REGION; for a profile or a "
    "machine's role, 'aws configure export-credentials --format env' prints the first two",
    "gs": "set GOOGLE_APPLICATION_CREDENTIALS to a key's file, or GOOGLE_BEARER_TOKEN to what "
    "'gcloud auth print-access-token' prints",
}


class Bucket(WritableStorage):
    root: str

    def __init__(self, address: str) -> None:
        self.root = address
        self._scheme = address.partition(":")[0]
        self._lock: bytes | None = None
        if not any(all(map(os.environ.get, names)) for names in _CREDENTIALS[self._scheme]):
            raise StorageError(f"no credentials; {_HOW_TO_SIGN_IN[self._scheme]}", address)
        for name in _SENT_IN_HEADERS:
            if not os.environ.get(name, "").isprintable():
                raise StorageError(f"{name} holds a line break; set it again without one", address)
        with self._explained():
            self._store = from_url(
                address,
                client_options={
                    "allow_http": True,  # Only an endpoint that the user names can be plain.
                    "timeout": "15min",  # A large file on a slow line.
                    "read_timeout": "2min",
                },
                retry_config={"max_retries": 5, "retry_timeout": datetime.timedelta(minutes=1)},
            )

    def get(self, path: str, limit: int) -> Found | None:
        with self._explained():
            try:
                result = self._store.get(path)
            except FileNotFoundError as error:
                if "NoSuchBucket" in str(error):
                    raise
                return None
            # S3 compares the ETag, and Google the version, which it calls the generation.
            version = {
                key: value for key in ("e_tag", "version") if (value := result.meta.get(key))
            }
            data = bytearray()
            for chunk in result.stream():
                data += chunk
                if len(data) > limit:
                    break
        return Found(bytes(data), version)

    def sizes(self, folder: str) -> dict[str, int]:
        return {path: meta["size"] for path, meta in self._listing(folder).items()}

    def lacking(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        listing: dict[str, ObjectMeta] = {}
        for folder in {path.rpartition("/")[0] for path in files}:
            listing |= self._listing(folder)

        def is_sound(path: str) -> bool:
            data, meta = files[path], listing.get(path)
            if meta is None or meta["size"] != len(data):
                return False
            # An ETag is the MD5 unless the file came in parts or is encrypted with one's own key.
            digest = hashlib.md5(data, usedforsecurity=False).hexdigest()
            return digest in (meta["e_tag"] or "") or self._holds(path, data)

        sound = concurrently(is_sound, files)
        return {path: files[path] for path, ok in zip(files, sound, strict=True) if not ok}

    def put(self, files: Mapping[str, bytes]) -> None:
        concurrently(lambda path: self._put(path, files[path], "overwrite"), files)

    def swap(self, path: str, data: bytes, old: Found | None) -> bool:
        self._renew_lock()
        return self._swap(path, data, old)

    def delete(self, paths: Sequence[str]) -> None:
        for start in range(0, len(paths), _DELETED_AT_ONCE):
            self._renew_lock()
            with self._explained():
                self._store.delete(list(paths[start : start + _DELETED_AT_ONCE]))

    def exclusive(self) -> AbstractContextManager[None]:
        return nullcontext()

    @contextmanager
    def alone(self) -> Iterator[None]:
        while not self._take_lock(self._free_lock()):
            pass
        try:
            self._require_conditional_writes()
            yield
        finally:
            with suppress(StorageError):  # It lapses by itself.
                if held := self._held_lock():
                    self._swap(LOCK_FILE, b"", held)
            self._lock = None

    def wait_for_others(self) -> None:
        if not self._lock:
            self._free_lock()

    def _free_lock(self) -> Found | None:
        """Waits until the lock is free, and frees one that stands still. No clocks must agree."""
        seen, since = None, 0.0
        while (lock := self._read_lock()) and lock.data:
            if lock != seen:
                seen, since = lock, time.monotonic()
            elif time.monotonic() - since > LOCK_SECONDS:
                self._swap(LOCK_FILE, b"", lock)
            time.sleep(LOCK_SECONDS / 100)
        return lock

    def _take_lock(self, old: Found | None) -> bool:
        token = secrets.token_hex(16).encode()
        if taken := self._swap(LOCK_FILE, token, old):
            self._lock = token
        return taken

    def _renew_lock(self) -> None:
        if self._lock and not ((held := self._held_lock()) and self._take_lock(held)):
            raise CheckError("stalled until another publisher took over; run it again", self.root)

    def _held_lock(self) -> Found | None:
        lock = self._read_lock()
        return lock if lock and lock.data == self._lock else None

    def _read_lock(self) -> Found | None:
        return self.get(LOCK_FILE, 100)

    def _require_conditional_writes(self) -> None:
        """Some servers that speak S3 ignore conditions, and would let a race lose a release."""
        assert self._lock
        stale: PutMode = {"e_tag": '"0"', "version": "1"}
        if self._put(LOCK_FILE, self._lock, "create") or self._put(LOCK_FILE, self._lock, stale):
            cause = "the server ignores conditional writes; upgrade it, or publish to a folder"
            raise StorageError(cause, self.root)

    def _swap(self, path: str, data: bytes, old: Found | None) -> bool:
        mode = cast("PutMode", old.version) if old else "create"
        # A write whose answer was lost is sent again, and then fails against itself.
        return self._put(path, data, mode) or self._holds(path, data)

    def _holds(self, path: str, data: bytes) -> bool:
        found = self.get(path, len(data))
        return found is not None and found.data == data

    def _put(self, path: str, data: bytes, mode: "PutMode") -> bool:
        """Says whether the mode's condition held."""
        changes = path.startswith(CHANNELS_FOLDER)
        attributes: Attributes = {
            "Cache-Control": "no-cache" if changes else "public, max-age=31536000, immutable",
            "Content-Type": _TYPES.get(Path(path).suffix, "application/octet-stream"),
        }
        with self._explained():
            try:
                self._store.put(path, data, attributes=attributes, mode=mode, use_multipart=False)
            except (AlreadyExistsError, PreconditionError):
                if mode == "overwrite":
                    raise
                return False
        return True

    def _listing(self, folder: str) -> "dict[str, ObjectMeta]":
        with self._explained():
            found = self._store.list_with_delimiter(folder)["objects"]
        return {meta["path"]: meta for meta in found}

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (BaseError, OSError, ValueError) as error:
            raise StorageError(self._cause(error), self.root) from None

    def _cause(self, error: Exception) -> str:
        said = " ".join(str(error).partition("\n\nDebug source")[0].split())
        if "service account file" in said:  # It quotes the variable, which may hold the key itself.
            return (
                "Google's key cannot be read; give its file's path in "
                "GOOGLE_APPLICATION_CREDENTIALS, or its plain JSON in GOOGLE_SERVICE_ACCOUNT_KEY"
            )
        # The server's own answer may quote the request, with its session token.
        code = re.search(r"<Code>(\w+)</Code>", said)
        said = code[1] if code else said
        if said == "NoSuchBucket":
            return "there is no such bucket; check its name, or create it first"
        refused = isinstance(error, PermissionDeniedError | UnauthenticatedError)
        if refused or "403 Forbidden" in str(error):
            return f"the credentials were refused, or lack a right ({said})"
        if "error sending request" in said:
            return f"the server does not answer ({said})"
        return f"cannot be used: {said}"
