"""Stages as a theme declares them, and the roads that are laid for them."""

import json
import pickle
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from support.command import refusal, succeed
from support.themes import plain_theme

from scroller.authoring.stage_trials import blockage_on, unfinishable
from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import find_theme
from scroller.modes.stage_lookup import find_stage
from scroller.pages.bank import Bank
from scroller.pages.keys import PageLayout
from scroller.pages.source import fresh_page
from scroller.pages.tiler import Tiler
from scroller.terrain.ground import Ground
from scroller.terrain.stages import MedalTimes, cups_of, stage_in, stages_of
from scroller.theme import Leg, Stage, pieces
from scroller.theme.installed import installed_names

MOON = str(Path(__file__).with_name("release_0_2_0") / "moon.py")


def ground_of(stage):
    return Ground(stage.theme, stage.seed, stage.stakes)


def only_stage(theme, **fields):
    [stage] = stages_of(replace(theme, stages=(Stage(name="Trial", **fields),)))
    return stage


def declaring(folder, stage):
    imports = "from scroller.theme import Leg, Stage, pieces\nNOON ="
    return plain_theme(folder, ("NOON =", imports), ("    vehicle=", f"    stages=[{stage}], vehicle="))


def assert_is_well_laid(stage):
    ground, road = ground_of(stage), stage.road
    gates = road.start, *road.checkpoints, road.finish
    assert road.checkpoints and all(100 <= end - start <= 450 for start, end in pairwise(gates))
    level = [road.start - 25, road.start + 15, road.finish + 60, *gates]
    assert [ground.slope(x) for x in level] == pytest.approx([0] * len(level), abs=0.02)
    assert [ground.parking_place(x) for x in gates] == list(gates)
    for feature in road.features:
        assert ground.height(feature.left - 1e-6) == pytest.approx(feature.floor[0], abs=1e-4)
        assert ground.height(feature.right) == pytest.approx(feature.floor[-1], abs=1e-4)
    run_out = [road.finish + far + x for far in (0, 1e9) for x in range(0, 600, 7)]
    assert max(abs(ground.slope(x)) for x in run_out) < 0.2
    assert ground.features(road.finish, road.finish + 1e9) == ground.features(-1e9, road.start) == []


def test_a_world_declares_two_cups_of_well_laid_stages(loaded):
    theme, stages = loaded.theme, stages_of(loaded.theme)
    assert [stage.id for stage in stages] == [f"{loaded.address}-{number}" for number in range(1, 7)]
    assert cups_of(theme) == (stages[:3], stages[3:]) and [each.cup for each in stages] == [1, 1, 1, 2, 2, 2]
    assert len({stage.hour for stage in stages}) == 6
    for stage, declared in zip(stages, theme.stages, strict=True):
        laid = [(each.kind, each.hardness) for each in ground_of(stage).features(0, 10_000)]
        assert laid == [(leg.piece.kind, leg.hardness) for leg in declared.legs]
        assert_is_well_laid(stage)


def test_a_theme_that_declares_none_gets_six_from_its_own_pieces(desert):
    stages = stages_of(replace(desert, stages=()))
    kinds = {feature.kind for stage in stages for feature in stage.road.features}
    assert len(stages) == 6 and kinds == {piece.kind for piece in desert.terrain.pieces}
    assert {stage.weather for stage in stages} == {"clear", "sandstorm", "shower"}
    assert all(30 <= stage.medals.gold < stage.medals.silver <= 75 for stage in stages)


def test_a_theme_with_no_pieces_gets_six_on_plain_ground():
    stages = stages_of(find_theme(MOON).theme)
    assert [stage.id for stage in stages] == [f"moon-{number}" for number in range(1, 7)]
    for stage in stages:
        assert stage.road.features == () and 30 <= stage.medals.gold <= 75
        assert_is_well_laid(stage)
    assert blockage_on(stages[-1], stages[-1].theme.vehicle) is None


def test_a_checkpoint_is_left_out_where_the_next_piece_needs_a_run_up(desert):
    def checkpoints(then):
        legs = Leg(pieces.ROCKS, then=then), Leg(pieces.GAP, 0.44, then=0)
        road = only_stage(desert, legs=legs).road
        return [x - road.features[0].right for x in road.checkpoints]

    assert checkpoints(then=0) == [] and checkpoints(then=120) == [0]


def test_taller_hills_make_a_steeper_road(desert):
    def steepest(hills):
        ground = ground_of(only_stage(desert, lead_in=1000, hills=hills))
        return max(abs(ground.slope(x)) for x in range(1000))

    assert 0.1 < steepest(0) < 0.8 * steepest(1)


@pytest.mark.parametrize("name", ["desert", MOON])
def test_a_page_follows_its_stage_even_with_the_same_seed(name):
    loaded = find_theme(name)
    depth = next(index for index, each in enumerate(loaded.theme.depths) if each.is_road)
    stakes = [pickle.loads(pickle.dumps(stage.stakes)) for stage in stages_of(loaded.theme)[:2]]
    keys = [Tiler(Bank(), loaded, 5, depth, PageLayout(4, 128, 1), each).key(4) for each in stakes]
    assert repr(keys[0]) != repr(keys[1])  # the disk cache files pages under these
    assert fresh_page(loaded, keys[0]) != fresh_page(loaded, keys[1])


def test_a_stages_pieces_are_drawn_though_the_terrain_has_none(tmp_path):
    loaded = declaring(tmp_path, "Stage(name='Dark', legs=[Leg(pieces.CAVE)])")
    assert len(loaded.theme.depths[-1].layers) > 1


@pytest.mark.parametrize(
    ("seconds", "medal"), [(29, "gold"), (30, "gold"), (30.01, "silver"), (50, "bronze"), (50.01, None)]
)
def test_a_time_takes_the_best_medal_that_it_meets(seconds, medal):
    assert MedalTimes(bronze=50, silver=40, gold=30).medal_for(seconds) == medal


def test_a_stage_is_found_by_id_number_or_name():
    forest = find_theme("forest")
    third = stages_of(forest.theme)[2]
    for wanted in ("forest-3", " FOREST-3", third.name.upper(), third.name.replace(" ", "_")):
        assert find_stage(wanted) == find_stage(wanted, forest) == (forest, third)
    assert stage_in(forest.theme, 3) == stage_in(forest.theme, "3") == third
    assert find_stage(None)[1].id == "desert-1" and find_stage("2")[1].id == "desert-2"


@pytest.mark.parametrize(
    ("wanted", "theme", "words"),
    [
        ("desert-7", None, "Stages: desert-1 to desert-6"),
        (MOON + "-1", None, "Unknown stage"),
        ("", None, "Unknown stage"),
        ("0", None, "has no stage '0'"),
        ("desert-1", "forest", "'forest' has no stage 'desert-1'.\nIts stages: forest-1"),
    ],
)
def test_an_unknown_stage_is_refused_with_the_known_ones(wanted, theme, words):
    with pytest.raises(ScrollerError, match=words):
        find_stage(wanted, theme and find_theme(theme))


def test_ids_follow_the_installed_name_so_that_namesakes_differ(desert):
    assert installed_names[desert] == "desert"
    namesake = replace(desert)
    installed_names[namesake] = "dunes"
    assert stages_of(namesake)[0].id == "dunes-1"


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: [Stage(name="A", weather="fog")], "'fog', which is not one of the weathers: clear, sand"),
        (lambda: [Stage(name="A"), Stage(name="a")], "a name of its own"),
        (lambda: [Stage(name=str(number)) for number in range(13)], "up to 12 stages"),
        (lambda: [Stage(name="A\nB")], "Stage.name"),
        (lambda: [Stage(name="A", hour=25)], "Stage.hour"),
        (lambda: [Stage(name="A", medals=(30, 40, 50))], "slowest first"),
        (lambda: [Stage(name="A", legs=[pieces.GAP])], r"Stage.legs\[0\] must be a Leg"),
        (lambda: [Stage(name="A", legs=[Leg("gap")])], "Leg.piece"),
        (lambda: [Stage(name="A", legs=[Leg(pieces.GAP, 2)])], "Leg.hardness"),
        (lambda: find_theme("desert").theme.terrain.piece("cave"), "pieces: slot canyon"),
    ],
)
def test_a_mistake_in_a_stage_is_named(desert, make, words):
    with pytest.raises(ValueError, match=words):
        replace(desert, stages=make())


def test_the_checker_names_the_leg_that_cannot_be_passed(tmp_path):
    legs = "Leg(pieces.GAP, 0.1), Leg(pieces.GAP, 1)"
    [finding] = unfinishable(declaring(tmp_path, f"Stage(name='Too Far', legs=[{legs}])"))
    assert finding.fault == "unfinishable"
    assert all(words in finding.what for words in ("'Too Far'", "leg 2 (gap", "--stage 1 --autopilot"))


def test_the_command_lists_stages():
    listed = json.loads(succeed("stages", "--json"))
    assert len({each["id"] for each in listed}) == len(listed) >= 18
    assert listed[0]["medals"] == find_stage("desert-1")[1].medals._asdict()
    assert len(succeed("stages", "--theme", MOON).splitlines()) == 7
    assert "Unknown theme" in refusal("stages", "--theme", "nowhere")
