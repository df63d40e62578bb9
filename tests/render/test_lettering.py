import unicodedata

import cairo
import numpy as np
import pytest
from support.pictures import pixels

from scroller.export.still import paint_still
from scroller.render.drawlist import Fill, Pose
from scroller.render.sprites import outlining
from scroller.render.typefaces import TYPEFACES, lay_out
from scroller.render.vector.shapes import pose_shapes
from scroller.render.viewport import Viewport
from scroller.ui.ui_sprites import UiSprites

VIEW = Viewport(480, 270)
ALPHABETS = {
    "Latin": [*range(0x41, 0x250), *range(0x1E00, 0x1F00)],
    "Greek": [*range(0x370, 0x3E2), *range(0x3F0, 0x400), *range(0x1F00, 0x2000)],  # Coptic lies between
    "Cyrillic": range(0x400, 0x530),
}


def pose(text, x=20, y=100, **options):
    ui = UiSprites(VIEW)
    return Pose(ui.text(text, 30 / ui.unit, **options), x, y)


def whiteness(text, **options):
    """How much of each pixel the letters cover. The shadow has little green."""
    picture = paint_still([Fill(0, 0, *VIEW, (0, 0, 0, 255)), pose(text, **options)], VIEW)
    return pixels(picture)[..., 1] / 255


def has_outline(line):
    context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
    line.add_to(context)
    left, top, right, bottom = context.path_extents()
    return right > left and bottom > top


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_every_letter_has_a_shape_of_its_own(alphabet):
    lines = {letter: lay_out(letter) for letter in map(chr, ALPHABETS[alphabet]) if letter.isalpha()}
    assert [letter for letter, line in lines.items() if line.missing or not has_outline(line)] == []


@pytest.mark.parametrize("letter", ["月", "ש", "\N{CACTUS}", "\udc80"])
def test_any_other_letter_shows_a_hollow_box(letter):
    shown = whiteness(letter)
    assert shown[90, 23] == shown[90, 35] == 1 and shown[90, 29] < 0.1


def test_a_letter_that_no_font_has_leaves_the_rest_of_the_line_as_it_was():
    plain, marked = lay_out("Moon "), lay_out("Moon 月")
    assert marked.typeface == TYPEFACES[0] and marked.glyphs[:-1] == plain.glyphs


@pytest.mark.parametrize("name", ["Crème", "Łąka", "Đường", "Ёлки", "Έρημος"])
def test_accents_stored_apart_look_the_same(name):
    assert np.array_equal(whiteness(unicodedata.normalize("NFD", name)), whiteness(name))


def test_an_accent_with_no_ready_made_letter_sits_over_its_own():
    plain, stressed = whiteness("ы"), whiteness("ы\N{COMBINING ACUTE ACCENT}")
    rows, columns = np.nonzero(stressed - plain > 0.5)
    letter_rows, letter_columns = np.nonzero(plain > 0.5)
    assert rows.max() < letter_rows.min()
    assert letter_columns.min() < columns.min() < columns.max() < letter_columns.max()


def test_letters_are_kerned():
    assert lay_out("AV").width < lay_out("A").width + lay_out("V").width


@pytest.mark.parametrize("text", ["", " ", "\n\t\0"])
def test_blank_text_shows_nothing(text):
    assert not whiteness(text).any()


@pytest.mark.parametrize("room", [3, 100])
def test_pixels_and_vectors_put_the_letters_in_the_same_place(room):
    options = {"x": 400, "align": 1, "room": room}
    rows, columns = np.nonzero(whiteness("Пустыня seed 3", **options) > 0.1)
    with outlining():
        *_, letters = pose_shapes(pose("Пустыня seed 3", **options), VIEW)
    painted = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
    assert letters.outline.bounds == pytest.approx(painted, abs=1)
    assert 400 - room * VIEW.unit - 1 <= painted[0] < painted[2] <= 400


def test_each_alphabet(golden):
    lines = ["Desert AVATAR 1,289 m", "Łąka Červená Şişli Đường", "Пустыня Їжак", "Έρημος Ἑλλάς", "Moon 月"]
    poses = [pose(line, y=50 * row) for row, line in enumerate(lines, 1)]
    golden.check("lettering", paint_still([Fill(0, 0, *VIEW, (200, 130, 90, 255)), *poses], VIEW))
