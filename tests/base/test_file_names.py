"""Names that come from a theme keep their letters, and are safe on every system."""

import pytest

from scroller.authoring.starter import write_starter
from scroller.base.files import safe_stem
from scroller.catalogue.loading import find_theme
from scroller.game.photos import save_photo
from scroller.render.viewport import Viewport


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Пустыня", "Пустыня"),
        ("Ła\u0328ka", "Łąka"),
        ("रेगिस्तान", "रेगिस्तान"),
        ('a<>:"/\\|?*\0. ', "a" + "_" * 12),
        ("..", "__"),
        ("", "_"),
        ("con", "con_"),
        ("LPT¹", "LPT¹_"),
        ("console", "console"),
        ("x" * 300, "x" * 40),
        ("a" + "\U00020000" * 40, "a" + "\U00020000" * 29),
    ],
    ids=ascii,
)
def test_a_safe_stem(name, stem):
    assert safe_stem(name) == stem


def test_a_photo_is_named_after_its_theme(tmp_path, monkeypatch):
    monkeypatch.setattr("scroller.game.photos.photo_folder", lambda: tmp_path)
    save_photo([], Viewport(8, 8), "themes/Пустыня.py", lambda message: None)
    assert len(list(tmp_path.glob("Пустыня-*.png"))) == 1


@pytest.mark.parametrize(("stem", "name"), [("Пустыня", "Пустыня"), ("Ła\u0328ka_2", "Łąka 2")])
def test_a_new_theme_is_named_after_its_file(tmp_path, stem, name):
    write_starter(tmp_path / f"{stem}.py")
    assert find_theme(str(tmp_path / f"{stem}.py")).theme.name == name
