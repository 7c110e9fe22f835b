import pytest

from gridmill.nonogram.importing.credit import Credit
from gridmill.nonogram.importing.credit_table import read_credit_table
from gridmill.nonogram.importing.image import decode
from gridmill.support.errors import InputError

CUP = Credit("Cup, hot", licence="CC0", titles={"en": "Cup, hot", "nl-be": "Tas"})


def read(tmp_path, text, notes):
    (tmp_path / "titles.csv").write_text(text)
    return read_credit_table(tmp_path / "titles.csv", notes.append)


@pytest.mark.parametrize(
    "text",
    [
        'file,en,nl-BE,licence\nmug.svg,"Cup, hot",Tas,CC0\n',
        "Winter week\n\nID;File name;Title (EN);title_nl_BE;License\n;;;;\n1;MUG;Cup, hot;Tas;CC0",
        "nl_be\ten\tde\tIcon\tlicence\n Tas\x07 \tCup, hot\t-\ticons\\mug.svg\tCC0\n",
    ],
)
def test_a_table_as_people_save_it(tmp_path, text):
    table, notes = read(tmp_path, text, []), []
    assert table.credit_for("week/icons/mug.svg", notes.append) == CUP
    assert not notes
    assert table.credit_for("week/icons/jug.svg", notes.append) == Credit()
    assert "no row for jug.svg" in notes[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("mug.svg,Cup,Tas\n", "found no header"),
        ("file,English\nmug,Cup\n", ":1: no column is headed a language code"),
        ("en,nl\nCup,Tas\n", ":1: no column is headed 'file'"),
        ("file,nl,title nl\nmug,Kop,Tas\n", ":1: several columns"),
        ("file,nl\nmug,Kop\nMug,Tas\n", ":3: Mug has an earlier row"),
        ("file,nl\n,Kop\n", ":2: this row names no file"),
        ("file,nl\n", "no titles"),
    ],
)
def test_a_table_that_cannot_be_used(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text, [])


def metadata(inner):
    work = "<dc:title>Mug</dc:title><dc:creator><cc:Agent><dc:title>Studio</dc:title></cc:Agent>"
    return f"<metadata><rdf:RDF><cc:Work>{work}</dc:creator>{inner}</cc:Work></rdf:RDF></metadata>"


@pytest.mark.parametrize(
    ("inner", "credit"),
    [
        ('<title>Cup</title><title xml:lang="nl">Kop</title>', Credit("Cup", titles={"nl": "Kop"})),
        ("<title>Artboard 1 copy</title>", Credit()),
        ("<title>ic_mug_24px</title>", Credit()),
        ("<g><title>Handle</title></g>", Credit()),
        (metadata(""), Credit()),
        (metadata('<cc:license rdf:resource="CC0"/>'), Credit("Mug", "Studio", "CC0")),
    ],
)
def test_an_svg_s_own_title_and_credit(inner, credit):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:rdf="r" xmlns:cc="c" xmlns:dc="d"'
    svg = f'<svg {spaces} viewBox="0 0 9 9">{inner}<path d="M0 9 3 0 9 9z"/></svg>'
    assert decode(svg.encode()).credit == credit
