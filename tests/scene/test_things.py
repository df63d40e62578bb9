"""All that a mode's rules can hold or announce is seen, and nothing from a damaged replay does harm."""

import math
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scene.staging import AT, LAYOUTS, staged
from support.pictures import difference

from scroller.export.still import paint_still
from scroller.modes import registry
from scroller.modes.invasion.tables import SAUCER_CEILING
from scroller.render import sprites
from scroller.render.drawlist import Backdrop, DepthStrips, Fill, Pose, Stamps
from scroller.render.viewport import Viewport
from scroller.scene.things.kinds import ROAD_THINGS
from scroller.scene.weather_clock import Overrides
from scroller.sim.state import Happening, Status, Thing
from scroller.ui.ui_sprites import UiSprites

FRAME = Viewport(640, 360)
ARTS = {name: mode.art() for name, mode in registry.MODES.items() if mode.art().things}
MODES = tuple(ARTS)
THINGS = {kind for art in ARTS.values() for kind in art.all_things}
HAPPENINGS = {kind for art in ARTS.values() for kind in art.all_happenings}
POWERS = {kind for art in ARTS.values() for kind in art.powers}
kit_of = cache(lambda mode: staged("desert", mode, FRAME, crowded=False).scene_sprites)


def new_hud(ui, mode):
    return registry.find_mode(mode).hud(ui)


def bare(mode):
    return staged("desert", mode, FRAME, crowded=False, scene_sprites=kit_of(mode))


def picture(scene, hud=None, gap=None):
    """Without the scenery, which is slow to paint and has tests of its own."""
    commands = [each for each in scene.draw() if not isinstance(each, DepthStrips | Backdrop)]
    if hud:
        hud.draw(commands, scene.state, scene.camera, gap)
    viewport = scene.scene_sprites.viewport
    return paint_still([Fill(0, 0, *viewport, (90, 90, 110, 255)), *commands], viewport)


def changed(one, other):
    return (difference(one, other).max(axis=2) > 24).sum()


def wait(scene, seconds, **changes):
    scene.state = scene.state._replace(seconds=scene.state.seconds + seconds, **changes)


@pytest.mark.parametrize(("theme", "mode", "hour"), [("desert", "rally", 12), ("forest", "invasion", 0)])
def test_a_crowded_moment(theme, mode, hour, golden):
    viewport = Viewport(960, 540)
    scene, hud = staged(theme, mode, viewport, Overrides(hour)), new_hud(UiSprites(viewport), mode)
    state, scene.flag = scene.state, AT + 24.5
    for kind, value in {"rally": [("backflip", 250)], "invasion": [("saucer_down", 15), ("wave", 3)]}[mode]:
        happening = Happening(kind, state.x + 22, state.y + 8, value)
        scene.show(happening)
        hud.show(happening)
    wait(scene, 0.2)
    hud.update(0.4)
    golden.check(f"things-{mode}", picture(scene, hud, -12.5))


def test_every_kind_of_thing_is_seen_where_it_is_and_only_in_view():
    for mode in MODES:
        assert {row[0] for row in LAYOUTS[mode]} == set(ARTS[mode].all_things)
        scene = bare(mode)
        empty, commands = picture(scene), len(scene.draw())
        for thing in {each.kind: each for each in staged("desert", mode, FRAME).state.things[::-1]}.values():
            wait(scene, 0, things=(thing,))
            columns = (difference(empty, picture(scene)).max(axis=2) > 24).any(axis=0).nonzero()[0]
            assert columns[0] <= scene.camera.to_view(thing.x, 0)[0] <= columns[-1], thing.kind
            wait(scene, 0, things=(thing._replace(x=AT + 200),))
            assert len(scene.draw()) == commands, thing.kind


def test_a_saucer_shows_that_it_aims_and_is_pointed_out_when_above_the_view():
    scene = bare("invasion")
    saucer, pictures = Thing(1, "raider", AT + 6, scene.state.y + 6, 0, 1.2), []
    for things in ((saucer,), (saucer._replace(mood=0.5),), (), (saucer._replace(y=saucer.y + 20),)):
        wait(scene, 0, things=things)
        pictures.append(picture(scene))
    assert changed(*pictures[:2]) > 60
    assert changed(*pictures[2:]) > 20


def test_a_saucer_grows_from_a_speck_in_a_window_tall_enough_to_show_it_arrive():
    scene = staged("desert", "invasion", Viewport(360, 800), crowded=False)
    empty, areas = picture(scene), []
    for below in (0, 3, 8):
        wait(scene, 0, things=(Thing(1, "raider", AT + 6, scene.state.y + SAUCER_CEILING - below, 0, 1.2),))
        areas.append(changed(empty, picture(scene)))
    assert areas[0] < 5 < areas[1] < areas[2] / 2


def soon_and_long_after(mode, *kinds):
    scene, hud, pictures = bare(mode), new_hud(UiSprites(FRAME), mode), []
    for kind in kinds:
        happening = Happening(kind, scene.state.x + 5, scene.state.y + 2, 3)
        scene.show(happening)
        hud.show(happening)
    for seconds in (0.06, 3):
        wait(scene, seconds)
        hud.update(seconds)
        pictures.append(picture(scene, hud))
    return pictures


uneventful = cache(soon_and_long_after)


@pytest.mark.parametrize(
    ("mode", "kind"), [(mode, kind) for mode in MODES for kind in ARTS[mode].all_happenings]
)
def test_every_happening_is_seen_and_then_gone(mode, kind):
    soon, long_after = map(changed, uneventful(mode), soon_and_long_after(mode, kind))
    assert soon > 10
    assert long_after == 0


def test_a_creature_that_is_run_into_shows_no_points():
    scene, hud = bare("invasion"), new_hud(UiSprites(FRAME), "invasion")
    plain = picture(scene, hud)
    hud.show(Happening("creature_down", scene.state.x + 3, scene.state.y, 0))
    assert changed(plain, picture(scene, hud)) == 0


@pytest.mark.parametrize(("mode", "power"), [(mode, kind) for mode in MODES for kind in ARTS[mode].powers])
def test_every_power_shows_on_the_car_and_runs_down_in_the_hud(mode, power):
    scene, hud = bare(mode), new_hud(UiSprites(FRAME), mode)
    plain = picture(scene)
    wait(scene, 0, status=Status(powers=((power, 0.9),)))
    assert changed(plain, picture(scene)) > 15
    fresh = picture(scene, hud)
    wait(scene, 0, status=Status(powers=((power, 0.4),)))
    assert changed(fresh, picture(scene, hud)) > 15


@pytest.mark.parametrize("calm", [False, True])
def test_calm_stops_the_shake_and_the_blinking(calm):
    scene = bare("invasion")
    scene.calm, counts = calm, set()
    scene.camera.follow(scene.state, math.inf)
    level = scene.camera.y
    scene.show(Happening("blast", scene.state.x + 4, scene.state.y, 3))
    scene.camera.follow(scene.state, 0.05)
    assert (abs(scene.camera.y - level) < 0.01) == calm
    wait(scene, 2)
    for _ in range(6):
        wait(scene, 0.1, status=Status(powers=(("safe", 1),)))
        counts.add(len(scene.draw()))
    assert (len(counts) == 1) == calm


def test_the_flag_and_the_ghost_are_seen_only_when_near():
    scene = bare("rally")
    plain, state = picture(scene), scene.state
    for ahead, seen in ((8, True), (300, False)):
        scene.flag, scene.ghost = state.x + ahead, None
        assert (changed(plain, picture(scene)) > 200) == seen
        scene.flag, scene.ghost = None, (scene.scene_sprites.car, state._replace(x=state.x + ahead))
        assert (changed(plain, picture(scene)) > 200) == seen


@pytest.mark.parametrize("mode", MODES)
def test_the_hud_fits_a_portrait_window_and_makes_no_sprite_in_a_frame(mode, monkeypatch):
    viewport = Viewport(480, 900)
    scene, hud, commands = staged("desert", mode, viewport), new_hud(UiSprites(viewport), mode), []
    monkeypatch.setattr(sprites, "Sprite", None)
    for kind in HAPPENINGS:
        hud.show(Happening(kind, scene.state.x, scene.state.y, 999))
    hud.update(0.5)
    status = scene.state.status._replace(score=9_999_999, coins=99_999, combo=12, spare_cars=5)
    hud.draw(commands, scene.state._replace(status=status), scene.camera, -12345)
    spans = [(each.x - each.sprite.anchor_x, each.sprite.width) for each in commands if type(each) is Pose]
    for each in commands:
        if type(each) is Stamps:
            spans += [(x - each.book.layout[n][1], each.book.layout[n][3]) for n, x, _ in each.marks]
    assert len(spans) > 30
    assert all(left > -8 and left + width < viewport.width + 8 for left, width in spans)


def test_cruise_builds_and_shows_none_of_it():
    scene = bare("cruise")
    plain = picture(scene)
    scene.show(Happening("blast", AT, scene.state.y, 3))
    wait(scene, 0, things=(Thing(1, "coin", AT + 3, scene.state.y, 0, 0.4),))
    mode_sprites = scene.scene_sprites.mode_sprites
    assert set(mode_sprites.atlas.frames) == set(ROAD_THINGS)
    assert mode_sprites.books.sparks is mode_sprites.books.debris is mode_sprites.books.fire is None
    assert changed(plain, picture(scene)) == 0


WILD = st.one_of(
    st.floats(-3, 3), st.sampled_from([math.nan, math.inf, -math.inf, 1e300, -1e300, 1e-300, 500.0])
)


@pytest.mark.parametrize("mode", MODES)
def test_absurd_numbers_and_unknown_kinds_do_no_harm(mode):
    scene, hud = bare(mode), new_hud(UiSprites(FRAME), mode)
    state = scene.state

    @given(WILD, WILD, WILD, WILD, WILD, st.integers())
    def check(dx, dy, angle, size, mood, count):
        x, y = state.x + dx, state.y + dy
        things = tuple(Thing(1, kind, x, y, angle, size, mood) for kind in (*THINGS, "dragon", "flag"))
        powers = tuple((name, mood) for name in (*POWERS, "cannon", "flight"))
        wait(scene, 0.1, things=things, status=Status(count, count, mood, count, count, count, powers))
        for kind in (*HAPPENINGS, "eclipse"):
            scene.show(Happening(kind, x, y, size))
            hud.show(Happening(kind, x, y, size))
        hud.update(0.1)
        picture(scene, hud, angle)
        assert len(scene.draw()) < 250

    check()
