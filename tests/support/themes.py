"""A small theme, for tests of the engine that need no fine art."""

from scroller.catalogue.loading import find_theme

SOURCE = """\
from scroller.theme import Depth, Layer, Light, Theme
from scroller_themes.stock import BUGGY as VEHICLE


def hills(page):
    ridge = page.noise("ridge", 9, 3)
    page.below(lambda x: 2 + 3 * ridge(x))


def road(page):
    page.below(page.ground)
    for x, rng in page.scatter("posts", 6, 1):
        page.limb([(x, page.ground(x)), (x, page.ground(x) + rng.uniform(1, 4))], 0.3)


NOON = Light(
    hour=12,
    sky=("#403880", "#905090", "#e06878", "#ffa868", "#ffe0a0"),
    direct="#ffffff",
    shade="#ffffff",
    haze="#f0a088",
    mist="#ffc898",
)
THEME = Theme(
    name="plain",
    lights=(NOON,),
    depths=(
        Depth(name="far", parallax=0.2, haze=0.5, mist=0.6, layers=(Layer(hills, "#c06040"),)),
        Depth(name="road", parallax=1, layers=(Layer(road, "#204060"),)),
    ),
    vehicle=VEHICLE,
)
"""


def write_theme(folder, *edits, name="plain"):
    """`edits` are pairs: a piece of the source, and what replaces it."""
    source = SOURCE
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    path = folder / f"{name}.py"
    path.write_text(source, encoding="utf-8")
    return path


def plain_theme(folder, *edits, name="plain"):
    return find_theme(str(write_theme(folder, *edits, name=name)))
