import gzip
import io
import random
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

from gridmill.apps.c_driver import library_path
from gridmill.apps.npm_tarball import npm_tarball


def test_a_tarball_reads_back_and_ignores_the_order_of_its_files():
    files = {"b.wasm": random.Random(1).randbytes(200_000), "a.json": b"{}"}
    packed = npm_tarball(files)
    assert packed == npm_tarball(dict(reversed(files.items())))
    with tarfile.open(fileobj=io.BytesIO(gzip.decompress(packed))) as archive:
        found = {member.name: archive.extractfile(member).read() for member in archive}
    assert found == {f"package/{name}": data for name, data in files.items()}


@pytest.mark.skipif(not shutil.which("dart"), reason="the Dart SDK is not on the PATH")
def test_a_dart_app_uses_the_package(bundle, checkout, tmp_path):
    shutil.copytree(checkout / "pipeline/gridmill/apps/packages/dart", tmp_path / "gridmill")
    dependency = "dependencies: {gridmill: {path: gridmill}}"
    (tmp_path / "pubspec.yaml").write_text(f"name: app\nenvironment: {{sdk: ^3.3.0}}\n{dependency}")
    shutil.copy(Path(__file__).with_name("check_package.dart"), tmp_path)
    dart = ["dart", "--suppress-analytics"]
    subprocess.run([*dart, "pub", "get", "--offline"], cwd=tmp_path, check=True, timeout=60)
    command = [*dart, "run", "--enable-asserts", "check_package.dart", library_path(), bundle]
    assert subprocess.check_output(command, cwd=tmp_path, timeout=60) == b"all is well\n"
