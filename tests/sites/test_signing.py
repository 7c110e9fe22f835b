"""Keys and signed channels, sound and damaged."""

import base64
import datetime
import json
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jwt.utils import base64url_decode, base64url_encode

from damage import JSON, refusals
from gridmill.site.documents import Channel, Release, Stored
from gridmill.site.signing import opened, read_private_key, read_public_key, signed
from gridmill.support.errors import CheckError, InputError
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


@pytest.mark.parametrize("algorithm", ["none", "HS256", "ES256"])
def test_the_token_cannot_choose_the_algorithm(algorithm):
    token = token_of(json.dumps({"alg": algorithm}).encode(), base64url_decode(PAYLOAD))
    with pytest.raises(CheckError, match=r"stable\.jws: .* alg value is not allowed"):
        open_token(token)


def test_a_line_end_after_the_token_does_no_harm():
    assert open_token(b"\n" + signed(CHANNEL, KEY) + b"\r\n") == CHANNEL


def test_the_id_of_a_key_is_that_of_rfc_8037s_example():
    secret = base64url_decode("nWGxne_9WmC6hEr0kuwsxERJxWl7MmkZcDusAxyuf2A")
    header = signed(CHANNEL, Ed25519PrivateKey.from_private_bytes(secret)).split(b".")[0]
    kid = json.loads(base64url_decode(header))["kid"]
    assert kid == "kPrK_qmxVWaYVA9wwBF6Iuo3vVzz7TxHCTwXBygrS4k"


def test_a_key_pasted_with_indents_and_empty_lines_works(tmp_path):
    path, _ = write_keys(tmp_path, "key", 1)
    path.write_text("".join(f"  {line} \n\n" for line in path.read_text().splitlines()))
    assert read_private_key(path).private_bytes_raw() == KEY.private_bytes_raw()


def test_a_key_in_base64_in_place_of_its_path_is_not_quoted(tmp_path):
    path, _ = write_keys(tmp_path, "key", 1)
    with pytest.raises(
        InputError, match=r"^expected the path of a key's file, found the key itself$"
    ):
        read_private_key(Path(base64.b64encode(path.read_bytes()).decode()))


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
