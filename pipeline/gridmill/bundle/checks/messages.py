"""Each message file has every key, with the English placeholders and its own plural forms."""

from collections.abc import Iterator

from gridmill.bundle.contents import Bundle
from gridmill.bundle.read.messages import bundle_messages, stored_languages
from gridmill.support.errors import InputError
from gridmill.support.workers import Workers


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    """A bundle needs no message files, since English and Dutch are built into its readers."""
    for language in stored_languages(bundle):
        try:
            bundle_messages(bundle, language)
        except InputError as error:
            yield str(error)
