"""Made-up moments of a run, with every kind of thing in view."""

from scroller.catalogue.loading import find_theme
from scroller.export.still import drive_to
from scroller.modes.registry import find_mode
from scroller.pages.bank import Bank
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.weather_clock import Overrides
from scroller.sim.state import Status, Thing

BANK = Bank()
AT = 300
# Kind, metres ahead of the car, height above the ground, angle, size and mood.
LAYOUTS = {
    "rally": [
        *(("coin", 4 + step * 1.1, 3 + step * (6 - step) * 0.12, 0, 0.35, 0) for step in range(7)),
        *(
            (kind, 13 + 2.5 * n, 4.5, 0, 0.7, 0)
            for n, kind in enumerate(("fuel", "magnet", "boost", "shield"))
        ),
        ("boulder", 5, -1.05, 0, 1.45, 0),
        ("boulder", 8, 0.1, 0, 0.7, 0),
        ("log", 9.6, 0.35, 1, 0.35, 0),
        ("crate", 11, 0.5, 0.1, 0.5, 0),
        ("ramp", 14.5, 0, 0, 2.2, 0.25),
        ("post", 18, 1.2, 0, 1.2, 0),
        *(("plank", 19 + 2 * step, 0.8, 0.2, 1, 0) for step in range(2)),
        ("ice", -6, 0, 0, 2.5, 0),
        ("mud", 1, 0, 0, 3, 0),
        ("sand", 21.5, 0, 0, 3, 0),
        ("seesaw", 0, 8, 0.2, 7, 0),
        ("crumbling", 12, 8, 0, 1.7, 0),
    ],
    "invasion": [
        ("drifter", 3, 9, 0, 1.4, 0),
        ("raider", 10, 10, 0, 1.2, 0.8),
        ("dart", 17, 9, 0.3, 1.0, 0),
        ("dart", 12, 30, 0, 0.9, 0.5),
        ("orb", 4, 5, 0, 0.4, 0),
        ("rocket", 9, 6, -1.9, 0.4, 0),
        ("bolt", 14, 6, -2.3, 0.35, 0),
        ("shot", 0, 6, 1.57, 0.25, 0),
        ("marker", 5, 0, 0, 1, 0.5),
        ("bomb", -4, 0.3, 0, 0.3, 0.1),
        ("bomb", -6, 0.3, 0, 0.3, 0.9),
        ("crate", 8, 0.55, 0, 0.55, 0),
        ("seesaw", -4, 8, -0.1, 4, 0),
        ("crumbling", -5, 5, 0.3, 1.7, 1),
        ("coin", 6.5, 3, 0, 0.35, 0),
        ("mothership", 21, 12, 0, 3, 0),
        ("core", 21, 11, 0, 0.7, 0.5),
        ("beam", 23, 0, 0, 1, 0.5),
        ("shell", 18, 6.5, -2, 0.4, 0),
        *(
            (kind, 10.5 + 4.6 * n + 2.3 * mood, 0.7, 0, 0.7, mood)
            for n, kind in enumerate(("crawler", "hopper", "stalker"))
            for mood in (0, 1)
        ),
        *(
            (kind, 16 + 2.5 * n, 4, 0, 0.6, 0)
            for n, kind in enumerate(("rapid_fire", "wide_blast", "spare_car"))
        ),
    ],
    "race": [
        ("start_gantry", -2, 0, 0, 1, 0.67),
        ("checkpoint_flag", 8, 0, 0, 1, 1),
        ("finish_gantry", 16, 0, 0, 1, 0),
        ("seesaw", 0, 8, 0.2, 7, 0),
        ("crumbling", 12, 8, 0, 1.7, 0),
    ],
}
STATUSES = {
    "race": Status(
        clock=12.5, place=2, splits=(11.5,), gates=(0, 280, 400, 550, 700), medal_times=(30, 35, 40)
    ),
    "rally": Status(12480, 137, 0.62, 3, powers=(("magnet", 0.7), ("boost", 0.4), ("shield", 1))),
    "invasion": Status(535, spare_cars=3, wave=3, powers=(("rapid_fire", 0.7), ("wide_blast", 0.3))),
}


def staged(theme, mode, viewport, overrides=Overrides(), crowded=True, scene_sprites=None):
    loaded = find_theme(theme)
    drive, scene = drive_to(
        BANK,
        scene_sprites or SceneSprites(loaded, viewport, art=find_mode(mode).art()),
        loaded.theme.home_seed,
        AT,
        overrides,
    )
    if crowded:
        things = tuple(
            Thing(number, kind, AT + ahead, drive.ground.height(AT + ahead) + up, *rest)
            for number, (kind, ahead, up, *rest) in enumerate(LAYOUTS[mode])
        )
        scene.follow(scene.state._replace(things=things, status=STATUSES[mode]))
    return scene
