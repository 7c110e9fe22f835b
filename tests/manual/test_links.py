import re

import pytest

from manual.pages import CHECKOUT, PAGES, name_of, tokens


def links(page):
    parts = [child for token in tokens(page) for child in token.children or ()]
    targets = [part.attrs.get("href") or part.attrs.get("src") for part in parts]
    for target in targets:
        if target and "://" not in target:
            file, _, anchor = target.partition("#")
            yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    found = tokens(page)
    titles = [found[i + 1].content for i, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_somewhere(page):
    for file, anchor in links(page):
        assert file.is_file()
        assert not anchor or anchor in anchors(file), f"{name_of(file)} has no #{anchor}"


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links(PAGES[0])}


def test_the_pages_that_code_and_configs_name_exist():
    patterns = ["configs/**/*.yaml", "cpp/**/*.[ch]*", "pipeline/**/*.py"]
    text = "".join(path.read_text("utf-8") for glob in patterns for path in CHECKOUT.glob(glob))
    assert set(re.findall(r'(?<!")docs/[\w/-]+\.md', text)) <= set(map(name_of, PAGES))
