import dataclasses
import importlib
import inspect
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from support.pictures import pixels
from support.themes import write_theme

from scroller.authoring.check import check
from scroller.catalogue.loading import find_theme
from scroller.headless import start
from scroller.scenery import Scenery, ScrollerError
from scroller.sim.simulate import simulate
from scroller.theme import Page, Site, pieces

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
PUBLIC = ["scroller.theme", "scroller.art", "scroller.scenery", "scroller.headless", "scroller_themes.stock"]


def test_each_step_of_the_tutorial_is_a_theme_and_the_last_is_clean(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/themes.md").read_text("utf-8"), re.DOTALL)
    steps = []
    for count in range(len(blocks)):
        (path := tmp_path / f"marsh{count}.py").write_text("\n".join(blocks[: count + 1]))
        steps.append(find_theme(str(path)))
    assert [len(step.theme.depths) for step in steps] == [1, 3, 4, 5, 5, 5, 5, 5]
    assert check(steps[-1]) == []


@pytest.mark.parametrize("name", PUBLIC)
def test_the_reference_has_every_public_name_and_field(name):
    pages = (ROOT / "docs" / f"{page}.md" for page in ("api", "driving", "sound"))
    words = set(
        re.findall(r"\w+", " ".join(re.findall("`.*?`", "".join(each.read_text("utf-8") for each in pages))))
    )
    module = importlib.import_module(name)
    wanted = set(module.__all__)
    for value in (getattr(module, each) for each in module.__all__):
        if dataclasses.is_dataclass(value):
            wanted.update(field.name for field in dataclasses.fields(value))
        wanted.update(getattr(value, "_fields", ()))
    assert wanted - words == set()


def test_the_reference_has_every_stock_piece():
    reference = (ROOT / "docs/api.md").read_text("utf-8")
    assert [name for name in pieces.__all__ if f"| `{name}` |" not in reference] == []


@pytest.mark.parametrize(("kind", "for_the_engine"), [(Site, {"finish", "placed"}), (Page, {"close"})])
def test_the_reference_has_every_method_with_its_parameters(kind, for_the_engine):
    reference = (ROOT / "docs/api.md").read_text("utf-8")
    for name, method in vars(kind).items():
        if inspect.isfunction(method) and not name.startswith("_") and name not in for_the_engine:
            _, *parameters = inspect.signature(method).parameters.values()
            shown = [
                re.findall(r"(?:^|, )\*?(\w+)", each) for each in re.findall(rf"`{name}\((.*?)\)`", reference)
            ]
            positional = [each.name for each in parameters if each.kind is not each.KEYWORD_ONLY]
            assert positional in shown or [each.name for each in parameters] in shown, name


@pytest.mark.parametrize(("name", "lines"), [("driver", 20), ("pygame_loop", 30), ("moon", 320)])
def test_examples_are_short_and_use_only_the_public_api(name, lines):
    source = (EXAMPLES / f"{name}.py").read_text("utf-8")
    assert len(source.splitlines()) <= lines
    assert set(re.findall(r"(?:from|import) (scroller\S*)", source)) <= set(PUBLIC)


def test_the_moon_is_clean_and_its_rover_makes_long_jumps():
    loaded = find_theme(str(EXAMPLES / "moon.py"))
    assert check(loaded) == []
    report = simulate(start(loaded.theme, loaded.seed(None), at=1000), 90)
    assert report.distance_m > 700 and report.longest_jump_s > 2 and report.rescues == 0


def test_the_custom_driver_gets_far_without_pygame():
    script = (
        f"import runpy, sys; runpy.run_path({str(EXAMPLES / 'driver.py')!r}); print('pygame' in sys.modules)"
    )
    words = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert int(words[0]) > 700 and words[-1] == "False"


def test_the_pygame_loop_scrolls(tmp_path, monkeypatch):
    frames = []

    def flip():
        frames.append(pygame.display.get_surface().copy())
        if len(frames) == 5:
            pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(pygame.display, "flip", flip)
    monkeypatch.setattr(sys, "argv", ["pygame_loop.py", str(write_theme(tmp_path))])
    runpy.run_path(str(EXAMPLES / "pygame_loop.py"))
    first, last = pixels(frames[0]), pixels(frames[-1])
    assert (first != last).any() and tuple(last[-1, 0]) == (0x20, 0x40, 0x60)


@pytest.mark.parametrize(("size", "bits"), [((320, 180), 32), ((90, 200), 24)])
def test_the_scenery_says_where_its_road_is_on_any_surface(tmp_path, size, bits):
    surface = pygame.Surface(size, 0, bits)
    with Scenery(str(write_theme(tmp_path, ("0.3)", "0)"))), background=False) as scenery:
        for x in (0, 900, -1e8):
            scenery.draw(surface, x)
            over, under = (scenery.to_screen(x, scenery.ground(x) + rise) for rise in (0.7, -0.7))
            assert surface.get_at(over)[:3] != surface.get_at(under)[:3] == (0x20, 0x40, 0x60)
        with pytest.raises(ScrollerError, match="no weather 'hail'"):
            scenery.draw(surface, 0, weather="hail")


def test_the_scenery_keeps_within_a_clip(tmp_path):
    whole, clipped, expected = (pygame.Surface((320, 180)) for _ in range(3))
    clipped.set_clip(clip := (40, 60, 100, 100))
    with Scenery(write_theme(tmp_path), background=False) as scenery:
        scenery.draw(whole, 0)
        scenery.draw(clipped, 0)
    expected.blit(whole, clip, clip)
    assert (pixels(clipped) == pixels(expected)).all()


def test_a_sliver_of_scenery_is_a_band_of_a_taller_view(tmp_path):
    tall, sliver = pygame.Surface((960, 30)), pygame.Surface((960, 12))
    with Scenery(write_theme(tmp_path), background=False) as scenery:
        scenery.draw(tall, 0)
        x, y = scenery.to_screen(5, 0)
        scenery.draw(sliver, 0)
        assert scenery.to_screen(5, 0) == (x, y - 12)
    assert (pixels(sliver) == pixels(tall)[12:24]).all()


def test_a_drive_starts_from_a_path_as_from_its_text(tmp_path):
    path = write_theme(tmp_path)
    assert start(path, seed=3).state == start(str(path), seed=3).state


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: start(mode="Rally"), "Modes: cruise"),
        (lambda: start(at=float("nan")), "`at`"),
        (lambda: start(at="3"), "`at`"),
        (lambda: start(seed=1.5), "`seed`"),
        (lambda: Scenery(seed=1.5), "`seed`"),
        (lambda: Scenery(background=False).draw(pygame.Surface((9, 9)), 1e300), "`x`"),
    ],
)
def test_the_api_names_a_bad_argument(call, message):
    with pytest.raises(ScrollerError, match=message):
        call()
