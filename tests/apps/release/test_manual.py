import re

from gridmill.bundle.write.release_extras import pages


def test_links_lead_within_the_release_or_become_text(tmp_path):
    for name, text in pages().items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    for name, text in pages().items():
        for target in re.findall(r"\]\(([^#)]+)", text):
            assert ((tmp_path / name).parent / target).is_file()
    assert "[The C interface](docs/c-interface.md)" in pages()["README.md"]
    assert "[A release](../README.md#native-apps)" in pages()["docs/c-interface.md"]
    assert "`greedy`. The AI\n" in pages()["docs/c-interface.md"]


def test_no_page_names_a_word_list_that_a_project_may_have_replaced():
    assert not re.search("SOWPODS|OpenTaal|Collins", "".join(pages().values()))
