import re

import pytest


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [
        ("rules", {"rules"}),
        ("movegen", {"rules", "movegen"}),
        ("ai", {"rules", "movegen", "ai"}),
        ("boards", {"boards"}),
    ],
)
def test_includes_point_one_way(checkout, folder, allowed):
    paths = (checkout / "cpp" / "wordgame" / folder).glob("*.?pp")
    text = "".join(path.read_text("utf-8") for path in paths)
    assert set(re.findall(r'#include "wordgame/(\w+)/', text)) == allowed
