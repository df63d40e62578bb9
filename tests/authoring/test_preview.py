import os
import sys
from contextlib import closing

import pygame
import pytest
from support.command import eventually
from support.pictures import pixels
from support.themes import SOURCE, write_theme
from support.window import playing, xdotool

pytest.importorskip("watchfiles", exc_type=ImportError)  # Wine 8 lacks a DLL that it needs

from scroller.authoring.preview import Preview
from scroller.authoring.preview_state import PreviewState, View
from scroller.export.still import paint_still
from scroller.game.window.display import Display
from scroller.render.viewport import Viewport
from scroller.settings.actions import SCANCODES
from scroller.terrain.ground import Ground

SIZE = 480, 270


class Author:
    def __init__(self, display, path):
        self.preview = Preview(display, str(path), View())
        self.state = self.preview.state
        self.press("h")

    def press(self, *keys):
        for key in keys:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, scancode=SCANCODES[key], mod=0))
        self.preview.frame(0)

    def look(self):
        self.preview.frame(0)
        self.preview.paint()
        return pixels(self.preview.display.painter.read())

    def sees_road(self, *colour):
        eventually(lambda: abs(self.look()[-1, 240] - colour).max() <= 2)


@pytest.fixture
def display():
    with closing(Display(SIZE, False, "cpu")) as display:
        yield display


def test_each_save_is_drawn_at_the_same_seed_and_place(display, tmp_path):
    path = write_theme(tmp_path)
    author = Author(display, path)
    author.press("r", "right", "right", "up")
    view = author.state.view
    assert view.seed not in (None, 1) and (view.at, view.hour) == (6, 12.25)
    path.write_text(SOURCE.replace("#204060", "#ff0000"))
    author.sees_road(255, 0, 0)
    (tmp_path / "draft").write_text(SOURCE.replace("#204060", "#00ff00"))
    (tmp_path / "draft").replace(path)
    author.sees_road(0, 255, 0)
    assert author.state.view == view


@pytest.mark.parametrize("helper", ["paints.py", "paints/deep/__init__.py"])
def test_a_helper_is_read_again_even_if_its_size_and_time_are_the_same(
    display, tmp_path, helper, request, monkeypatch
):
    module = helper.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    request.addfinalizer(lambda: [sys.modules.pop(name, None) for name in ("paints", module)])
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (file := tmp_path / helper).parent.mkdir(parents=True, exist_ok=True)
    file.write_text("ROAD = '#ff0000'")
    path = write_theme(
        tmp_path, ('"#204060"', "ROAD"), ("def hills", f"from {module} import ROAD\ndef hills")
    )
    author, before = Author(display, path), file.stat()
    author.sees_road(255, 0, 0)
    file.write_text("ROAD = '#0000ff'")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    author.sees_road(0, 0, 255)


@pytest.mark.parametrize(
    ("edit", "line"),
    [(("def road(page):", "def road(page)"), 10), (("page.below(page.ground)", "raise SystemExit"), 11)],
)
def test_an_error_shows_over_the_last_good_picture_until_it_is_mended(display, tmp_path, edit, line):
    author = Author(display, path := write_theme(tmp_path))
    good = author.look()
    write_theme(tmp_path, edit)
    eventually(lambda: (author.look()[:20] != good[:20]).any())
    assert author.state.fault.place == (str(path), line)
    assert (author.look()[100:] == good[100:]).all()
    write_theme(tmp_path)
    eventually(lambda: (author.look() == good).all())


def test_a_theme_that_is_broken_from_the_start_waits_for_a_save(display, tmp_path):
    author = Author(display, write_theme(tmp_path, ("THEME =", "OTHER =")))
    author.press("h", "r", "w", "rightbracket", "up", "space", "h")
    assert "has no `THEME" in str(author.state.fault)
    write_theme(tmp_path)
    author.sees_road(0x20, 0x40, 0x60)


def test_solo_edges_colliders_and_driving(display, tmp_path):
    author = Author(display, write_theme(tmp_path))
    whole = author.look()
    for key, colour in (("p", (64, 224, 255)), ("c", (255, 64, 224))):
        author.press(key)
        near = [(abs(each - colour).max(axis=2) < 60).sum() for each in (whole, author.look())]
        assert near[1] > near[0] + 50
        author.press(key)
    author.press("rightbracket")
    assert (author.look()[-1, 240] != whole[-1, 240]).any()
    author.press("rightbracket")
    author.sees_road(0x20, 0x40, 0x60)
    assert (author.look()[170] != whole[170]).any()
    author.press("a")
    eventually(lambda: (author.look() == whole).all())
    author.press("space")
    for _ in range(10):
        author.preview.frame(0.1)
    assert author.state.view.at > 2


def test_in_a_real_window(x_display, tmp_path):
    with playing("theme", "preview", write_theme(tmp_path), "--size", "480x270") as window:
        xdotool("key", "h")
        write_theme(tmp_path, ("#204060", "#ff0000"))
        eventually(lambda: tuple(window.picture()[-1, 240]) == (255, 0, 0))
        xdotool("key", "Escape")
        assert window.process.wait(30) == 0


@pytest.mark.parametrize("solo", [("far", 1), ("road", 1)])
def test_the_sky_shows_where_a_layer_alone_has_no_ink(tmp_path, solo):
    dots = ', Layer(lambda page: [page.circle(x, 3, 1) for x, _ in page.scatter("a", 9, 1)], "#00ff00"))'
    theme = write_theme(
        tmp_path, ('"#c06040"),)', f'"#c06040"){dots}'), ('"#204060"),)', f'"#204060"){dots}')
    )
    state = PreviewState(str(theme), View(solo=solo), Viewport(320, 240))
    state.reload()
    state.draw()
    red, green, _ = pixels(paint_still(*state.picture)).transpose(2, 0, 1)
    assert not state.fault and (red[-1] > 240).all() and (green[-1] > 200).all()
    assert (green - 50 > red).any()


def test_the_car_is_shown_in_the_middle_of_a_piece_in_whichever_direction_the_view_moves():
    state = PreviewState("desert", View(), Viewport(*SIZE))
    state.reload()
    gap = next(it for it in Ground(state.loaded.theme, state.seed).features(0, 9000) if it.kind == "gap")
    for at in (gap.pits[0].left + 1, gap.pits[0].right, gap.pits[0].left):
        state.view = state.view._replace(at=at)
        state.draw(driving=1e-6)  # which moves the view to where the car is
        assert state.fault is None and state.view.at == pytest.approx(at, abs=0.1)
