import io
from functools import partial
from xml.etree import ElementTree

import cairo
import numpy as np
import pypdfium2
import pytest
from PIL import Image
from support.command import refusal, succeed
from support.pictures import pixels
from support.themes import plain_theme, write_theme

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import find_theme
from scroller.export import png
from scroller.export.picture import save_picture
from scroller.export.still import paint_still, still_commands
from scroller.render.drawlist import Pose
from scroller.render.sprites import outlining, pack, sketch
from scroller.render.vector.artwork import fill_shape
from scroller.render.vector.shapes import pose_shapes
from scroller.render.viewport import Viewport
from scroller.scene.weather_clock import Overrides

VIEW = Viewport(480, 270)
ROAD = (0x20, 0x40, 0x60)


def rendered(path):
    """By programs that share no code with Cairo. Vector files must hold no bitmap."""
    if path.suffix == ".svg":
        tags = {element.tag.split("}")[1] for element in ElementTree.parse(path).iter()}
        assert "linearGradient" in tags and not tags & {"image", "filter", "text"}
        resvg_py = pytest.importorskip("resvg_py", exc_type=ImportError)  # Wine 8 lacks a DLL that it needs
        image = Image.open(
            io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_path=str(path), skip_system_fonts=True)))
        )
    elif path.suffix == ".pdf":
        assert b"/Image" not in path.read_bytes()
        image = pypdfium2.PdfDocument(path)[0].render().to_pil()
    else:
        image = Image.open(path)
    return np.array(image.convert("RGB")).astype(int)


def blocks(picture, side=6):
    """Averages, which forgive the ways in which renderers smooth an edge."""
    return picture.reshape(len(picture) // side, side, -1, side, 3).mean(axis=(1, 3))


@pytest.mark.parametrize(
    ("theme", "at", "overrides"),
    [
        ("alpine", 0, Overrides(23, "aurora")),
        ("desert", 1e9, Overrides(17, "sandstorm")),
        ("forest", 300, Overrides(9)),
    ],
)
def test_every_format_shows_what_the_game_does(tmp_path, monkeypatch, theme, at, overrides):
    monkeypatch.setattr("scroller.export.picture._LARGEST_FROM_PAGES", 0)
    stage = partial(still_commands, find_theme(theme), 1, VIEW, at, overrides, False)
    game = blocks(pixels(paint_still(stage(None), VIEW)))
    for name in ("a.png", "a.pdf", "a.svg"):
        save_picture(tmp_path / name, VIEW, stage)
        gap = np.abs(blocks(rendered(tmp_path / name)) - game)
        assert gap.mean() < 3.5 and gap.max() < 48, name
        assert (tmp_path / name).stat().st_size < 4_000_000


def test_a_sprite_is_tinted_clipped_and_erased_without_a_bitmap():
    def picture(brush):
        brush.rectangle(0, -1, 4, 1)
        with brush.inside():
            brush.rectangle(-9, -9, 18, 18)
            brush.fill("#ffffff")
        brush.rectangle(1, -2, 1.5, 3)
        brush.rectangle(1.5, -2, 1.5, 3)
        brush.erase()

    with outlining():
        (sprite,) = pack([sketch(picture, 1)])
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, 6, 1)
    for shape in pose_shapes(Pose(sprite, 1, 0, (255, 0, 0, 255)), VIEW):
        fill_shape(cairo.Context(surface), shape)
    assert np.frombuffer(surface.get_data(), np.uint32).tolist() == [0, 0xFFFF0000, 0, 0, 0xFFFF0000, 0]


def test_png_bands_join_into_the_same_pixels(monkeypatch):
    monkeypatch.setattr(png, "_BAND_PIXELS", 100)
    noise, file = np.random.default_rng(1).integers(0, 1 << 32, (41, 23), np.uint32), io.BytesIO()
    png.write_png(lambda top, bottom: noise[top:bottom], (23, 41), file)
    assert np.array_equal(Image.open(file), noise.view(np.uint8).reshape(41, 23, 4)[..., 2::-1])


def test_the_widest_panorama_keeps_the_road_in_view(tmp_path):
    path = tmp_path / "wide.png"
    succeed("snapshot", "--theme", write_theme(tmp_path), "--size", "16384x240", "--scenery-only", "-o", path)
    road = (rendered(path) == ROAD).all(axis=2)
    assert road.shape == (240, 16384)
    assert road[-12:].all() and not road[:40].any()
    assert np.ptp(road.sum(axis=0)) > 80


@pytest.mark.parametrize("size", [Viewport(240, 16384), Viewport(16384, 16384)])
def test_extreme_shapes_make_a_pdf_page_that_readers_accept(tmp_path, size):
    save_picture(
        tmp_path / "a.pdf",
        size,
        partial(still_commands, plain_theme(tmp_path), 1, size, 0, Overrides(), False),
    )
    width, height = pypdfium2.PdfDocument(tmp_path / "a.pdf")[0].get_size()
    assert height == 14400 and width / height == pytest.approx(size.width / size.height)


def test_a_larger_size_is_refused(tmp_path):
    assert "16384x16384" in refusal("snapshot", "--size", "16385x400", "-o", "a.svg", cwd=tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_broken_provider_is_named_and_leaves_no_file(tmp_path):
    loaded = plain_theme(tmp_path, ("page.below(page.ground)", "1 / 0"))
    with pytest.raises(ScrollerError, match=r"plain\.py:11: ZeroDivisionError"):
        save_picture(
            tmp_path / "a.svg", VIEW, partial(still_commands, loaded, 1, VIEW, 0, Overrides(), False)
        )
    assert not list(tmp_path.glob("a.*"))
