"""The alpine."""

from scroller.theme import Depth, Layer, Light, Page, Theme
from scroller_themes.sounds.alpine import SOUND
from scroller_themes.vehicles.rally_car import TERRAIN, VEHICLE


def hills(page: Page) -> None:
    ridge = page.noise("ridge", 9, 4)
    page.below(lambda x: 2 + 3 * ridge(x))


def road(page: Page) -> None:
    page.below(page.ground)
    for x, rng in page.scatter("posts", 6, 1):
        page.limb([(x, page.ground(x)), (x, page.ground(x) + rng.uniform(1, 4))], 0.3)


THEME = Theme(
    name="alpine",
    order=2,
    lights=(
        Light(
            hour=12,
            sky=("#403880", "#905090", "#e06878", "#ffa868", "#ffe0a0"),
            direct="#ffd0a0",
            shade="#705080",
            haze="#f0a088",
            mist="#ffc898",
        ),
    ),
    depths=(
        Depth(name="far", parallax=0.05, haze=0.7, mist=0.6, layers=(Layer(hills, "#c06040"),)),
        Depth(name="road", parallax=1, layers=(Layer(road, "#804030"),)),
    ),
    vehicle=VEHICLE,
    terrain=TERRAIN,
    sound=SOUND,
)
