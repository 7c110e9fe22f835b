"""Keys and signed channels, sound and damaged."""

import datetime

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jwt.utils import base64url_decode, base64url_encode

from damage import JSON, refusals
from gridmill.bundle.site.documents import Channel, Release, Stored
from gridmill.bundle.site.signing import opened, read_public_key, signed
from gridmill.support.errors import InputError
from published import write_keys

KEY = Ed25519PrivateKey.from_private_bytes(bytes([1]) * 32)
DAY, STORED = datetime.date(2027, 1, 1), Stored("0" * 64, 2)
CHANNEL = Channel(1, "stable", 1, DAY, DAY, Release("1" * 64, STORED, {"en": "a"}), STORED, STORED)
HEADER, PAYLOAD, _ = signed(CHANNEL, KEY).split(b".")


def open_token(token):
    return opened(token, [KEY.public_key()], "stable.jws")


def token_of(header, payload):
    """Signs whatever it is given, so that damage gets past the signature."""
    text = b".".join(map(base64url_encode, (header, payload)))
    return text + b"." + base64url_encode(KEY.sign(text))


def test_a_damaged_channel_is_refused_or_says_the_same():
    def read(token):
        assert open_token(token) == CHANNEL

    assert refusals(read, signed(CHANNEL, KEY), 200)


def test_damage_under_a_right_signature_is_read_or_refused():
    header, payload = map(base64url_decode, (HEADER, PAYLOAD))

    def read_header(data):
        assert open_token(token_of(data, payload)) == CHANNEL

    def read_payload(data):
        channel = open_token(token_of(header, data))
        assert open_token(signed(channel, KEY)) == channel

    assert refusals(read_header, header, 100, JSON)
    assert refusals(read_payload, payload, 100, JSON)


@pytest.mark.parametrize("half", [0, 1], ids=["private", "public"])
def test_a_damaged_key_is_read_or_refused_and_never_quoted(tmp_path, half):
    path = write_keys(tmp_path, "key", 1)[half]
    pem = path.read_bytes()

    def read(data):
        path.write_bytes(data)
        try:
            read_public_key(path)
        except InputError as error:
            assert pem.split(b"\n")[1][24:36].decode() not in str(error)
            raise

    assert refusals(read, pem, 100)
