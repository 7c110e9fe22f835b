import gzip
import io
import random
import tarfile

from gridmill.apps.npm_tarball import npm_tarball


def test_a_tarball_reads_back_and_ignores_the_order_of_its_files():
    files = {"b.wasm": random.Random(1).randbytes(200_000), "a.json": b"{}"}
    packed = npm_tarball(files)
    assert packed == npm_tarball(dict(reversed(files.items())))
    with tarfile.open(fileobj=io.BytesIO(gzip.decompress(packed))) as archive:
        found = {member.name: archive.extractfile(member).read() for member in archive}
    assert found == {f"package/{name}": data for name, data in files.items()}
