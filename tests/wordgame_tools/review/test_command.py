import json
import re

import pytest

from gridmill.support.messages import built_in


@pytest.fixture
def record(played, tmp_path):
    path = tmp_path / "game.gcg"
    path.write_text(played("hard", "greedy")[1])
    return path


@pytest.fixture
def review(gridmill, bundle):
    def run(*words, quick=True, **more):
        options = ["--bundle", bundle, "--quick"] if quick else ["--bundle", bundle]
        return gridmill("game", "review", *options, *words, **more)

    return run


def test_text_and_json_agree(review, record):
    text = " ".join(review(record).stdout.split())
    moves = json.loads(review(record, "--json").stdout)["moves"]
    assert moves
    assert all(move["comment"] in text for move in moves)


def test_a_record_of_scrabble_is_not_judged_on_our_board(review, tmp_path):
    foreign = tmp_path / "foreign.gcg"
    foreign.write_text(">ann: AAEIQRT 8G QI +22 22\n>bob: DEINORS - +0 0\n")
    refused = review(foreign, status=1)
    assert "needs --rules classic" in refused.stderr and not refused.stdout
    assert "QI" in review(foreign, "--rules", "classic").stdout


def test_another_edition_is_judged_only_if_it_scores_alike(review, tmp_path):
    record = tmp_path / "old.gcg"
    setup, edition = "#gridmill-rules classic\n", "#gridmill-edition 0123456789abcdef\n"
    turns = ">ann: AAEIQRT 8G QI +22 22\n>bob: DEINORS - +0 0\n"
    record.write_text(setup + edition + turns)
    assert "may differ" in review(record).stderr
    record.write_text(setup + edition + turns.replace("22", "18"))
    assert "Use the bundle of that edition" in review(record, status=1).stderr
    record.write_text(setup + edition + turns.replace("QI", "QA"))
    assert "Use the bundle of that edition" in review(record, status=1).stderr
    record.write_text(setup + turns.replace("22", "18"))
    assert "QI" in review(record).stdout


def test_a_name_stays_text_in_the_page(review, record, tmp_path):
    record.write_text(record.read_text().replace("#player1 ann", "#player1 ann <script>"))
    review(record, "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert page.count("<polyline") == 2


def test_a_game_counts_once(review, record, played, tmp_path):
    profile = tmp_path / "ann.json"

    def add():
        result = review(record, "--profile", profile, "--player", "ann", "--json")
        return json.loads(result.stdout)["profile"]

    first, saved = add(), profile.read_bytes()
    assert first["counted"]
    assert first["new_words"] == json.loads(saved)["wordbook"]["en"] != []
    record.write_text(record.read_text() + "#note saved again\n", "utf-16")
    assert (add()["counted"], profile.read_bytes()) == (False, saved)
    record.write_text(played("hard", "hard", seed=2)[1])
    second = add()
    assert second["games"] == 2
    assert not set(second["new_words"]) & set(first["new_words"])


def test_a_profile_knows_its_player_by_either_name(review, record, tmp_path):
    record.write_text(record.read_text().replace("#player1 ann ann", "#player1 ann Ann Lee"))
    options = "--profile", tmp_path / "ann.json", "--json", "--player"
    changes = [review(record, *options, name).stdout for name in ("Ann Lee", "ann", "ANN")]
    assert [json.loads(change)["profile"]["counted"] for change in changes] == [True, False, False]


@pytest.mark.parametrize(
    ("content", "player", "cause"),
    [
        ('{"format": 2}', "ann", "is no profile of format 1"),
        ("{", "ann", "is no profile"),
        ('{"format":1,"player":"bob","games":[],"records":{},"wordbook":{}}', "ann", "of 'bob'"),
        ("", "eve", "has no player 'eve'"),
    ],
)
def test_a_refused_profile_is_left_alone(review, record, tmp_path, content, player, cause):
    profile = tmp_path / "profile.json"
    profile.write_text(content)
    assert cause in review(record, "--profile", profile, "--player", player, status=2).stderr
    assert profile.read_text() == content


def test_an_unfinished_game_does_not_count(review, record, tmp_path):
    record.write_text("#player1 ann Ann\n#player2 bob Bob\n")
    assert "Unfinished" in review(record, "--html", tmp_path / "page.html").stdout
    result = review(record, "--profile", tmp_path / "ann.json", "--player", "ann", status=2)
    assert "unfinished" in result.stderr


def test_the_page_never_replaces_the_record(review, record):
    assert "different files" in review(record, "--html", record, status=2).stderr


def test_a_dutch_review_has_no_english(review, record, tmp_path):
    page = tmp_path / "page.html"
    options = "--html", page, "--profile", tmp_path / "ann.json", "--player", "ann"
    printed = review(record, "--coach", "nl", *options, quick=False).stdout
    assert '<html lang="nl">' in page.read_text()
    labels = re.findall(r'aria-label="(.*?)"', page.read_text())
    # Definitions are in the language of the words.
    unread = r'<style>.*</style>|<dl class="wordbook">.*?</dl>|<[^>]*>'
    shown = re.sub(unread, " ", page.read_text(), flags=re.DOTALL)

    def words(text):
        """Without placeholders, the capitals that tiles are written in, and a lone blank."""
        found = re.findall(r"\b[A-Za-z][a-z]+\b", re.sub(r"\{\w+\}", "", text))
        return {word.lower() for word in found}

    def vocabulary(language):
        sections = built_in(language).sections
        return words(str([*sections["coach"].values(), *sections["review_page"].values()]))

    said = words(" ".join([printed, shown, *labels]))
    assert {"winstkans", "profiel", "gespeeld"} <= said
    assert said & vocabulary("en") - vocabulary("nl") == set()
    review(record, "--html", page)  # A page in any language may be written over.
    assert '<html lang="en">' in page.read_text()


@pytest.mark.parametrize(
    ("options", "headline"), [((), "Niet afgemaakt"), (("--coach", "en"), "Unfinished")]
)
def test_a_review_is_in_the_language_of_the_game_unless_told(review, tmp_path, options, headline):
    record = tmp_path / "game.gcg"
    record.write_text("#player1 ann Ann\n#player2 bob Bob\n>ann: - +0 0\n")
    assert review(record, "--lang", "nl", *options).stdout.startswith(headline)
