import base64
import io
import random
import struct
import sys
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageChops, ImageDraw, ImageFilter, ImageOps
from PIL.PngImagePlugin import PngInfo

import damage
from gridmill.nonogram.formats import png
from gridmill.nonogram.grid import Clues, Size
from gridmill.nonogram.importing import puzzles
from gridmill.nonogram.importing.credit import Credit
from gridmill.nonogram.importing.image import decode
from gridmill.nonogram.importing.light import evenly_lit
from gridmill.nonogram.importing.puzzles import Request, import_image
from gridmill.nonogram.importing.tracing import Tracing
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.offensive import find_pinwheel
from gridmill.project.config import load_config
from gridmill.support.errors import CheckError, InputError, at_line
from manual.pages import CHECKOUT

SETTINGS = load_config(CHECKOUT / "configs").nonograms
MUG = (
    "######..",
    "########",
    "######.#",
    "##..##.#",
    "########",
    "######..",
    ".####...",
    "#######.",
)


def mask_of(picture, cell=24, border=(30, 50, 70, 20)):
    cells = np.array([[255 * (sign == "#") for sign in row] for row in picture], dtype=np.uint8)
    return ImageOps.expand(Image.fromarray(cells.repeat(cell, 0).repeat(cell, 1)), border)


def painted(ink="black", paper="white", mode="RGB", mask=None):
    mask = mask or mask_of(MUG)
    return Image.composite(Image.new(mode, mask.size, ink), Image.new(mode, mask.size, paper), mask)


def saved(image, kind="PNG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def imported(data, size=(8, 8), name="mug.png", **options):
    return import_image(data, name, Request(Size(*size), **options), SETTINGS)


def exif_of(**tags):
    exif = Image.Exif()
    exif.update({ExifTags.Base[name]: value for name, value in tags.items()})
    return exif


def deep(ink, paper):
    return Image.fromarray(np.where(np.asarray(mask_of(MUG)), ink, paper).astype(np.uint16))


def with_patch(image, box, colour):
    ImageDraw.Draw(image).rectangle(box, colour)
    return image


def on_card():
    return ImageOps.expand(painted(mode="RGBA"), 12, (0, 0, 0, 0))


WINDOW = (78, 122, 125, 145)
CLEAR = (0, 0, 0, 0)
FORMS = {
    "plain": lambda: saved(painted()),
    "a pixel a cell": lambda: saved(painted(mask=mask_of(MUG, 1, 0))),
    "cropped tight": lambda: saved(painted(mask=mask_of(MUG, 5, 0))),
    "large": lambda: saved(painted(mask=mask_of(MUG, 150))),
    "read in strips": lambda: saved(painted(mode="L", mask=mask_of(MUG, 520)), compress_level=1),
    "light on dark": lambda: saved(painted("white", "navy")),
    "yellow on white": lambda: saved(painted("yellow")),
    "red on an equally bright green": lambda: saved(painted((255, 0, 0), (0, 130, 0))),
    "faint": lambda: saved(painted((150, 150, 150), (180, 180, 180))),
    "white on nothing": lambda: saved(painted("white", CLEAR, "RGBA")),
    "see-through": lambda: saved(painted((0, 0, 90, 80), CLEAR, "RGBA")),
    "soft edges": lambda: saved(
        painted("red", CLEAR, "RGBA", mask_of(MUG).filter(ImageFilter.GaussianBlur(2)))
    ),
    "on a white card": lambda: saved(on_card()),
    "a dark detail": lambda: saved(with_patch(painted("gold", CLEAR, "RGBA"), WINDOW, "black")),
    "dust": lambda: saved(with_patch(painted(), (280, 5, 282, 7), "black")),
    "palette": lambda: saved(painted().convert("P"), "GIF"),
    "clear palette entry": lambda: saved(painted("white", "black").convert("P"), transparency=0),
    "one bit": lambda: saved(painted().convert("1"), "BMP"),
    "16 bits": lambda: saved(deep(9000, 60000)),
    "12 bits in 16": lambda: saved(deep(300, 4000), "TIFF"),
    "JPEG": lambda: saved(painted("teal", "ivory"), "JPEG", quality=30),
    "CMYK": lambda: saved(painted().convert("CMYK"), "JPEG"),
    "WebP": lambda: saved(painted(), "WEBP"),
    **{
        f"turned {kind}": lambda kind=kind: saved(
            painted().rotate(90, expand=True), kind, exif=exif_of(Orientation=6)
        )
        for kind in ("JPEG", "PNG", "TIFF")
    },
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_picture_gives_the_same_puzzle(form):
    result = imported(FORMS[form]())
    assert (result.entry.goal, result.tracing.changes) == (MUG, [])


def test_a_margin_and_a_wider_grid_keep_the_figure_in_the_middle():
    goal = imported(saved(painted()), (14, 10), margin=1).entry.goal
    assert goal == ("." * 14, *(f"...{row}..." for row in MUG), "." * 14)


def test_a_second_shade_at_the_edge_is_outlined():
    image = with_patch(Image.new("RGB", (200, 200), "white"), (20, 20, 179, 179), "navy")
    goal = imported(saved(with_patch(image, (132, 20, 179, 179), "gold")), (10, 10)).entry.goal
    assert goal == ("#" * 10, *["#######..#"] * 8, "#" * 10)


def in_shadow(image, box, light):
    shade = Image.new("RGB", image.size, "white")
    ImageDraw.Draw(shade).ellipse(box, (light,) * 3)
    return ImageChops.multiply(image, shade.filter(ImageFilter.GaussianBlur(16)))


@pytest.mark.parametrize("ink", ["auto", "dark"])
@pytest.mark.parametrize(
    ("box", "light"),
    [((330, 270, 600, 600), 150), ((-200, -200, 230, 600), 120), ((-300, 130, 800, 700), 110)],
    ids=["beside it", "over half of it", "over most of the paper"],
)
def test_a_shadow_is_no_figure(box, light, ink):
    photo = in_shadow(painted((40, 40, 50), "ivory", mask=mask_of(MUG, 24, 110)), box, light)
    assert imported(saved(photo, "JPEG"), ink=ink).entry.goal == MUG


@pytest.mark.parametrize("blur", [0, 8])
@pytest.mark.parametrize("colour", ["black", "grey", "yellow"])
@pytest.mark.parametrize("border", [0, (0, 40, 40, 0), 40])
def test_a_large_figure_is_no_shadow(border, colour, blur):
    mask = mask_of(MUG, 40, border).filter(ImageFilter.GaussianBlur(blur))
    image = painted(colour, mode="RGBA", mask=mask)
    assert evenly_lit(image).tobytes() == image.tobytes()


def umbrella(pole):
    image = Image.new("RGBA", (256, 256))
    ImageDraw.Draw(image).line((128, 110, 128, 240), "black", pole)
    ImageDraw.Draw(image).pieslice((10, 20, 246, 220), 180, 360, "orange")
    return saved(image)


def test_a_thin_dark_part_of_a_bright_figure_is_kept():
    result = imported(umbrella(pole=8), (15, 15))
    assert set(result.entry.goal[8:14]) == {".......#......."}
    assert result.notes == ()


def test_a_part_too_thin_for_the_grid_is_noted():
    (note,) = imported(umbrella(pole=3), (6, 6)).notes
    assert note.startswith("lost a thin part near row 6")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF"])
def test_a_damaged_file_is_read_or_refused(kind):
    Image.init()
    if kind not in Image.SAVE:
        pytest.skip(f"this Pillow has no {kind}")
    whole = saved(painted(mask=mask_of(MUG, 2, 2)), kind)
    refusals = 0
    for place in range(0, min(len(whole), 300), 3):
        try:
            decode(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
        except InputError:
            refusals += 1
    assert refusals


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF", "ICO", "PPM"])
def test_a_cut_or_shifted_file_with_metadata_is_read_or_refused(kind):
    def read(data):
        with at_line("mug.png"):
            assert decode(data).pixels.mode == "RGBA"

    exif = exif_of(Orientation=6, Artist="Ann").tobytes()
    whole = saved(painted(mask=mask_of(MUG, 2, 2)), kind, exif=exif)
    assert damage.refusals(read, whole, 20, (damage.in_bytes, damage.in_lines))


def test_a_field_of_the_wrong_type_does_not_keep_an_image_from_being_turned():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Ann"
    artist, resolution_unit = b"\x01\x3b", b"\x01\x28"
    turned = painted().rotate(90, expand=True)
    data = saved(turned, exif=exif.tobytes().replace(artist, resolution_unit))
    assert imported(data).entry.goal == MUG


def test_the_ink_can_be_named_where_the_guess_would_be_wrong():
    frame = ("#####", "#...#", "#.###", "#####", "#####")
    data = saved(painted(mask=mask_of(frame, 10, 0)))
    assert imported(data, (5, 5)).notes == ("read as light on dark",)
    assert imported(data, (5, 5), ink="dark").entry.goal == frame


@pytest.mark.parametrize("side", [10, 15, 25])
def test_a_hairline_ring_stays_a_ring_and_is_made_solvable(side):
    image = Image.new("L", (400, 400), 255)
    ImageDraw.Draw(image).ellipse((20, 20, 380, 380), outline=0)
    goal = imported(saved(image), (side, side)).entry.goal
    clues = Clues.of(goal)
    assert line_solve(clues).marks == goal
    assert all(clues.rows) and all(clues.columns)
    assert len(clues.rows[side // 2]) == len(clues.columns[side // 2]) == 2


@pytest.mark.parametrize("seed", range(8))
def test_random_shapes_give_sound_puzzles_of_any_size(seed):
    rng = random.Random(seed)
    image = Image.new("L", (90, 70), 255)
    for _ in range(3):
        corners = [(rng.randint(5, 85), rng.randint(5, 65)) for _ in range(3)]
        ImageDraw.Draw(image).polygon(corners, 0)
    size = (1 + 2 * seed, rng.randint(1, 16))
    entry = imported(saved(image), size).entry
    assert entry.clues.size == size
    assert line_solve(entry.clues).marks == entry.goal
    assert not find_pinwheel(entry.goal)


def test_the_proof_overrules_the_search(monkeypatch):
    ambiguous = ("#.", ".#")
    monkeypatch.setattr(puzzles, "trace", lambda *_: Tracing(ambiguous, ambiguous))
    with pytest.raises(CheckError, match=r"mug\.png: ambiguous"):
        imported(saved(painted()), (2, 2))


def png_with(**texts):
    info = PngInfo()
    for key, text in texts.items():
        info.add_itxt(key, text)
    return saved(painted(), pnginfo=info)


def png_with_xmp(attributes="", elements=""):
    names = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("rdf", "dc", "cc", "xmp"))
    description = f"<rdf:Description {attributes}>{elements}</rdf:Description>"
    return png_with(**{"XML:com.adobe.xmp": f"<x {names}><rdf:RDF>{description}</rdf:RDF></x>"})


XMP = """<x xmlns:dc="urn:dc" xmlns:rdf="urn:rdf" xmlns:cc="urn:cc">
<dc:title><rdf:Alt><rdf:li>Mok</rdf:li><rdf:li>Mug</rdf:li></rdf:Alt></dc:title>
<dc:creator><rdf:Seq><rdf:li>Café</rdf:li></rdf:Seq></dc:creator>
<cc:license rdf:resource="CC0-1.0"/></x>"""
TAGS = {"XPTitle": "Mok\0".encode("utf-16-le"), "Artist": "Café".encode(), "Copyright": "CC0-1.0"}


@pytest.mark.parametrize(
    "data",
    [
        png_with(Title="Mok\n", Author="Café", License="CC0-1.0"),
        png_with(**{"XML:com.adobe.xmp": XMP}),
        png_with_xmp('dc:title="Mok" dc:creator="Café" cc:license="CC0-1.0"'),
        saved(painted(), "JPEG", exif=exif_of(**TAGS)),
    ],
    ids=["text", "XMP", "XMP attributes", "EXIF"],
)
def test_credit_comes_from_the_image_unless_it_is_given(data):
    entry = imported(data).entry
    assert (entry.title, entry.author, entry.licence) == ("Mok", "Café", "CC0-1.0")
    entry = imported(data, credit=Credit(author="Studio")).entry
    assert (entry.title, entry.author, entry.licence) == ("Mok", "Studio", "CC0-1.0")


OWNER = "Jane Doe, 12 Elm Street"
PLACED_FILE = '<xmp:Pantry><rdf:Bag><rdf:li cc:license="MIT"><cc:license>MIT</cc:license>'
PRIVATE = {
    "a camera": saved(
        painted(), "JPEG", exif=exif_of(Artist=OWNER, Copyright=OWNER, ImageDescription=OWNER)
    ),
    "no terms": png_with(Title=OWNER, Author=OWNER),
    "a notice": png_with(Author=OWNER, Copyright="Jane Doe, MIT Media Lab, with Photoshop CC"),
    "a denial": png_with(Author=OWNER, Copyright="Not in the public domain"),
    "no licence": png_with(Author=OWNER, License="None"),
    "a notice as the licence": png_with(Author=OWNER, License=f"© {OWNER}"),
    "rights reserved": png_with(Author=OWNER, License="All rights reserved"),
    "terms of use": png_with_xmp(f'dc:creator="{OWNER}" xmp:UsageTerms="Ring 555 0100 first"'),
    "another file's licence": png_with_xmp(
        f'dc:creator="{OWNER}"', f"{PLACED_FILE}</rdf:li></rdf:Bag></xmp:Pantry>"
    ),
}


@pytest.mark.parametrize("kind", PRIVATE)
def test_metadata_without_a_licence_gives_no_credit(kind):
    result = imported(PRIVATE[kind], credit=Credit(licence="Ours"))
    assert (result.entry.title, result.entry.author, result.entry.licence) == ("Mug", "", "Ours")
    assert result.notes == ("left out the credit in its metadata, which states no licence",)


@pytest.mark.parametrize(
    "terms",
    ["CC BY-SA 4.0", "https://creativecommons.org/licenses/by/4.0/", "Public domain", "MIT"],
)
def test_a_notice_that_names_a_licence_gives_the_credit(terms):
    image = decode(png_with_xmp(f'dc:creator="Ann" dc:rights="{terms}"'))
    assert image.credit == Credit("", "Ann", terms)


def test_a_licence_brings_no_contact_details_or_other_metadata_along():
    agent = f"<cc:Agent><dc:title>Ann</dc:title><xmp:address>{OWNER}</xmp:address></cc:Agent>"
    image = decode(png_with_xmp('cc:license="MIT"', f"<dc:creator>{agent}</dc:creator>"))
    assert (image.credit, image.pixels.info) == (Credit("", "Ann", "MIT"), {})


def test_a_jpeg_of_200_megapixels_is_read():
    small = saved(Image.new("L", (16, 16)), "JPEG")
    size = small.index(b"\xff\xc0") + 5
    # The decoder fills in the blocks that the file lacks.
    photo = small[:size] + struct.pack(">HH", 12240, 16320) + small[size + 4 :]
    assert decode(photo).pixels.size == (1024, 768)


def png_of_chunks(side, *chunks):
    header = (b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in (header, *chunks, (b"IDAT", zlib.compress(bytes(5))), (b"IEND", b""))
    )


@pytest.mark.parametrize("read", [decode, png.parse])
def test_text_that_unpacks_to_too_much_is_refused(read):
    with pytest.raises(InputError, match="more than 1 MB a field"):
        read(png_of_chunks(1, (b"zTXt", b"Comment\0\0" + zlib.compress(bytes(2_000_000)))))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
@pytest.mark.parametrize("read", [decode, png.parse])
def test_an_animation_that_fills_gigabytes_as_it_is_opened_is_refused(read):
    frame = struct.pack(">IIIIIHHBB", 0, 30_000, 30_000, 0, 0, 1, 1, 1, 0)
    data = png_of_chunks(30_000, (b"acTL", struct.pack(">II", 2, 0)), (b"fcTL", frame))
    with pytest.raises(InputError, match=r"more than .*(850 MB|pixels)"):
        read(data)


def svg(body, attributes='xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"'):
    return f"<svg {attributes}>{body}</svg>".encode()


CELLS = [(x, y) for y, row in enumerate(MUG) for x, sign in enumerate(row) if sign == "#"]
SQUARES = "".join(f"M{x} {y}h1v1h-1z" for x, y in CELLS)
STROKES = "".join(f"M{x} {y}.5h1" for x, y in CELLS)
SHAPE = f'<path d="{SQUARES}"/>'
EMBEDDED = f"data:image/png;base64,{base64.b64encode(saved(painted())).decode()}"
DRAWINGS = {
    "no width and height": svg(SHAPE),
    "no size or namespace": svg(SHAPE, ""),
    "currentColor": svg(f'<g fill="currentColor">{SHAPE}</g>'),
    "strokes": svg(f'<path fill="none" stroke="currentColor" d="{STROKES}"/>'),
    "white by a style sheet": svg(f"<style>svg > path {{ fill: white }}</style>{SHAPE}"),
    "millimetres": svg(SHAPE, 'width="20mm" height="30mm" viewBox="0 0 8 8"'),
    "ems": svg(SHAPE, 'width="1em" height="1em" viewBox="0 0 8 8"'),
    "vast": svg(SHAPE, 'width="1000000" height="1000000" viewBox="0 0 8 8"'),
    "a symbol": svg(f'<defs><g id="a">{SHAPE}</g></defs><use href="#a"/>'),
    "embedded pixels": svg(f'<image width="8" height="8" href="{EMBEDDED}"/>'),
    "entities": b'<!DOCTYPE svg [ <!ENTITY ns "http://www.w3.org/2000/svg"> ]>'
    + svg(SHAPE, 'xmlns="&ns;" viewBox="0 0 8 8"'),
    "UTF-16": svg(SHAPE).decode().encode("utf-16"),
    "a byte order mark": svg(SHAPE).decode().encode("utf-8-sig"),
}


@pytest.mark.parametrize("form", DRAWINGS)
def test_every_form_of_an_svg_gives_the_same_puzzle(form):
    assert imported(DRAWINGS[form]).entry.goal == MUG


def test_the_text_of_an_svg_is_left_out_with_a_note():
    result = imported(svg(f'{SHAPE}<text y="8" font-family="DejaVu Sans">W</text>'))
    assert result.entry.goal == MUG
    assert result.notes == ("left out its text: to keep it, convert the text to paths",)


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{}"/>',
        '<image xmlns:x="http://www.w3.org/1999/xlink" x:href="{}"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="8" height="8" filter="url(#f)"/>',
        '<use href="{}#a"/>',
    ],
)
def test_an_svg_reads_no_other_file(body, tmp_path):
    painted().save(tmp_path / "other.png")
    with pytest.raises(InputError, match="the SVG links to"):
        imported(svg(body.format(tmp_path / "other.png")))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (svg("\n<g>"), r"mug\.png:2: the SVG is damaged: mismatched tag"),
        (svg('<text y="8">W</text>'), "only text"),
        (svg(SHAPE, 'width="0" height="0"'), "cannot be drawn"),
        (svg("<g>" * 5000 + "</g>" * 5000), "nested too deeply"),
        (svg(" " * 6_000_000), "larger than 5 MB"),
        (b'<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]>' + svg("&e;"), "includes another file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_svg_that_cannot_be_used_is_named(data, cause):
    with pytest.raises(InputError, match=cause):
        imported(data)


def test_the_name_gives_the_title():
    assert imported(saved(painted()), name="art/tea_mug-2.png").entry.title == "Tea mug 2"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'<?xml version="1.0"?>\n<!-- a > b -->\n<svg/>', "SVG draws nothing"),
        ("<svg/>".encode("utf-16"), "SVG"),
        (b"", "an empty file"),
        (b"#.#\n", "not an image"),
        (saved(painted())[:200], "damaged"),
        (saved(painted(), "JPEG")[:30], "damaged"),
        (saved(painted("white")), "no figure"),
        (saved(Image.new("RGBA", (9, 9))), "no figure"),
        (b"P5 20000 20000 255 ", "more than 120,000,000 pixels"),
        (b"P5 1 70000 255 ", "more than 65,535 pixels a side"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_used_is_named(data, cause):
    with pytest.raises(InputError, match=rf"mug\.png: .*{cause}"):
        imported(data)
