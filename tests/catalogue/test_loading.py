import pytest
from support.themes import SOURCE, plain_theme

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import built_in_themes, find_theme, installed_themes


def test_the_built_in_themes_come_first_and_in_order():
    assert installed_themes()[: len(built_in_themes())] == built_in_themes()
    assert find_theme() is find_theme("desert")
    orders = [loaded.theme.order for loaded in built_in_themes()]
    assert orders == sorted(set(orders))
    assert find_theme(" Alpine") is find_theme("alpine")


def test_a_theme_file_saved_on_windows_loads(tmp_path):
    path = tmp_path / "Mine.PY"
    path.write_bytes(SOURCE.replace("\n", "\r\n").encode("utf-8-sig"))
    assert find_theme(str(path)).theme.name == "plain"


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("NOON = Light(", "1 / 0\nNOON = Light("), r"plain.py:16: ZeroDivisionError"),
        (("def road(page):", "def road(page)"), r"plain.py:10: SyntaxError"),
        (("THEME =", "OTHER ="), "has no `THEME"),
        (("parallax=1,", "parallax=0.9,"), "exactly one depth"),
    ],
)
def test_a_broken_theme_is_explained(tmp_path, edit, message):
    with pytest.raises(ScrollerError, match=message):
        plain_theme(tmp_path, edit)


def test_each_built_in_theme_is_full_of_life(loaded):
    theme = loaded.theme
    assert sum(depth.parallax <= 1 for depth in theme.depths) >= 4
    assert any(depth.parallax > 1 for depth in theme.depths)
    assert len(theme.regions) >= 3
    assert len(theme.landmarks) >= 4
    assert theme.weathers and theme.particles and theme.birds
