"""Each text of a message file has the English placeholders, and its file's plural forms."""

from collections.abc import Iterator

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import MESSAGES_FILE, SCHEMA_FILE
from gridmill.bundle.read.messages import bundle_messages, stored_languages
from gridmill.support.errors import InputError
from gridmill.support.messages import BUILT_IN
from gridmill.support.workers import Workers


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    """A bundle without a schema for messages is from a release that wrote none, and needs none."""
    languages = stored_languages(bundle)
    has_schema = SCHEMA_FILE.format("messages") in bundle.files
    for language in BUILT_IN:
        if has_schema and language not in languages:
            yield f"{MESSAGES_FILE.format(language)}: is missing"
    for language in languages:
        try:
            bundle_messages(bundle, language)
        except InputError as error:
            yield str(error)
