"""A site as players see it: behind a web server, to read."""

import urllib.request
from http import HTTPStatus
from http.client import HTTPException, IncompleteRead
from urllib.error import HTTPError

from gridmill.site.storage import Found, Storage, StorageError

_SILENCE_SECONDS = 30
# A bucket that strangers may not list says "forbidden" of a file that it does not have.
_ABSENT = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE, HTTPStatus.FORBIDDEN)
_HEADERS = {"User-Agent": "gridmill"}  # Some CDNs turn Python's own away.


class Web(Storage):
    def __init__(self, address: str) -> None:
        self.root = address

    def get(self, path: str, limit: int) -> Found | None:
        try:
            request = urllib.request.Request(self.place(path), headers=_HEADERS)
            with urllib.request.urlopen(request, timeout=_SILENCE_SECONDS) as response:
                data = response.read(limit + 1)
                if len(data) <= limit and response.length:
                    raise IncompleteRead(data, response.length)
                return Found(data)
        except HTTPError as error:
            error.close()
            if error.code in _ABSENT:
                return None
            cause = f"the server answers {error.code} {error.reason}"
        except (OSError, HTTPException, ValueError) as error:
            cause = f"the server does not answer ({getattr(error, 'reason', error)})"
        raise StorageError(cause, self.place(path))

    def sizes(self, folder: str) -> None:
        return None
