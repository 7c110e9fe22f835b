"""Reads Ed25519 keys, and signs and checks a channel as a compact JWS.

No error here quotes a key's file, since errors end up in logs.
"""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import jwt
import msgspec
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from jwt.utils import base64url_encode

from gridmill.bundle.contents import decode_json
from gridmill.site.documents import Channel
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import MEGABYTE, read_text

_ALGORITHM = "EdDSA"
_HOW_TO_MAKE_ONE = "'openssl genpkey -algorithm ed25519 -out key.pem' makes one"
# PEM's armour, the start of every Ed25519 private key in base64, and PEM in base64 once more.
_KEY_TEXT = re.compile("-----|MC4CAQAw|LS0tLS1CRUdJTi")


def read_private_key(path: Path) -> Ed25519PrivateKey:
    key = _read_key(path)
    if isinstance(key, Ed25519PublicKey):
        raise InputError("is a public key; signing needs the private one", path)
    return key


def read_public_key(path: Path) -> Ed25519PublicKey:
    """Reads a public key, or takes it from a private one."""
    key = _read_key(path)
    return key if isinstance(key, Ed25519PublicKey) else key.public_key()


def _read_key(path: Path) -> Ed25519PrivateKey | Ed25519PublicKey:
    if _KEY_TEXT.search(str(path)):
        raise InputError("expected the path of a key's file, found the key itself")
    lines = read_text(path, MEGABYTE).split("\n")
    pem = "\n".join(filter(None, map(str.strip, lines))).encode()
    key: object
    try:
        if b"PRIVATE KEY" in pem:
            key = serialization.load_pem_private_key(pem, password=None)
        else:
            key = serialization.load_pem_public_key(pem)
    except TypeError:
        cause = "has a passphrase; pipe it through 'openssl pkey -in KEY', and name /dev/stdin"
        raise InputError(cause, path) from None
    except (ValueError, UnsupportedAlgorithm):
        raise InputError(f"is not a key in PEM format; {_HOW_TO_MAKE_ONE}", path) from None
    if not isinstance(key, Ed25519PrivateKey | Ed25519PublicKey):
        raise InputError(f"is not an Ed25519 key; {_HOW_TO_MAKE_ONE}", path)
    return key


def signed(channel: Channel, key: Ed25519PrivateKey) -> bytes:
    headers = {"typ": None, "kid": _thumbprint(key.public_key())}
    return jwt.PyJWS().encode(msgspec.json.encode(channel), key, _ALGORITHM, headers).encode()


def opened(token: bytes, keys: Sequence[Ed25519PublicKey], file: str) -> Channel:
    """The channel in `token`. Raises WrongKeyError unless one of `keys` signed it."""
    for key in keys:
        try:
            with suppress(jwt.InvalidSignatureError):
                payload = jwt.PyJWS().decode(token.strip(), key, [_ALGORITHM])
                return decode_json(payload, Channel, file)
        except jwt.PyJWTError as error:
            raise CheckError(f"is not a signed channel: {error}", file) from None
    raise WrongKeyError("was signed with another key, or changed since", file)


class WrongKeyError(CheckError):
    """The signature fits none of the keys at hand."""


def _thumbprint(key: Ed25519PublicKey) -> str:
    """The key's id by RFC 7638."""
    point = base64url_encode(key.public_bytes_raw()).decode()
    description = msgspec.json.encode({"crv": "Ed25519", "kty": "OKP", "x": point})
    return base64url_encode(hashlib.sha256(description).digest()).decode()
