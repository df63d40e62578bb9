"""What must hold of every mode, and of the engine's ignorance of them."""

import ast
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest
from support.replays import driven, scripted_recorder, scripted_state

import scroller
from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import find_theme
from scroller.export.still import drive_to
from scroller.modes.common.rows import CRATE
from scroller.modes.registry import MODES, Mode, find_mode
from scroller.modes.replays import read_playable_replay
from scroller.pages.bank import Bank
from scroller.render.viewport import Viewport
from scroller.replay.file import read_replay, write_replay
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.things import kinds
from scroller.scene.things.action import ModeSprites
from scroller.scene.weather_clock import Overrides
from scroller.sim.state import Happening, Thing

PACKAGE = Path(scroller.__file__).parent
VIEW = Viewport(320, 180)


def words_in_code(path):
    """Those in its names and strings. Docstrings and comments are prose, and may give examples."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value = ast.Constant(None)
    return {word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])", ast.unparse(tree))}


def test_the_engine_names_no_mode():
    naming = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if PACKAGE / "modes" not in path.parents and words_in_code(path) & set(MODES)
    }
    assert naming == {"saves/migration.py"}


def test_the_type_lists_every_mode_and_an_unknown_one_is_an_error():
    assert get_args(Mode) == tuple(MODES)
    with pytest.raises(ScrollerError, match="Unknown mode 'golf'"):
        find_mode("golf")


def test_a_replay_of_an_unknown_mode_is_refused(tmp_path):
    replay = scripted_recorder(ticks=5).finish()
    replay.header = replace(replay.header, mode="dragons")
    write_replay(replay, tmp_path / "run")
    with pytest.raises(ScrollerError, match="unknown mode, 'dragons'"):
        read_playable_replay(tmp_path / "run")


def test_listing_the_modes_loads_no_rules_and_no_art():
    code = "import sys, scroller.modes.registry; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "scroller.modes.registry" in loaded
    assert not loaded & {"pygame", "numpy", "pymunk", "scroller.scene", "scroller.sim.rules"}


@pytest.mark.parametrize("mode", MODES)
def test_every_kind_has_a_sprite_in_every_theme(mode, theme):
    art = MODES[mode].art()
    frames = ModeSprites(theme, theme.vehicle, art, VIEW).atlas.frames
    for name, kind in art.all_things.items():
        assert kind.meaning
        assert frames[name].sprites and all(sprite.width > 1 for sprite in frames[name].sprites), name


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if mode.art().all_things])
def test_every_kind_survives_a_replay(mode, tmp_path):
    art = MODES[mode].art()
    things = tuple(Thing(n, kind, 2.0 * n, 3.0, 0.5, 0.75, 0.25) for n, kind in enumerate(art.all_things))
    powers = tuple((name, 0.5) for name in art.powers)

    def state_of(tick):
        state = scripted_state(tick)
        return state._replace(things=things, status=state.status._replace(powers=powers))

    recorder = scripted_recorder(state_of, ticks=0, mode=mode)
    happenings = [Happening(kind, 1.0, 2.0, 3.0) for kind in art.all_happenings]
    recorder.record(happenings)
    write_replay(recorder.finish(), tmp_path / "run")
    replay = read_replay(tmp_path / "run")
    assert (replay.state_at(0).things, replay.state_at(0).status.powers) == (things, powers)
    assert replay.events_between(0, 1) == happenings


@pytest.mark.parametrize("mode", MODES)
def test_all_that_the_rules_make_has_a_row(mode):
    art = MODES[mode].art()
    _, states, events = driven(20, at=300, mode=mode)
    assert {thing.kind for state in states for thing in state.things} <= set(art.all_things)
    assert {name for state in states for name, _ in state.status.powers} <= set(art.powers)
    assert {event.kind for event in events if isinstance(event, Happening)} <= set(art.all_happenings)


@pytest.mark.parametrize("mode", MODES)
def test_a_thing_of_the_road_is_drawn_in_every_mode(mode, monkeypatch):
    monkeypatch.setitem(kinds.ROAD_THINGS, "slab", CRATE)
    sprites = SceneSprites(find_theme(), VIEW, art=MODES[mode].art())
    _, scene = drive_to(Bank(), sprites, 1, 0, Overrides())
    before, state = len(scene.draw()), scene.state
    scene.state = state._replace(things=(Thing(1, "slab", state.x + 4, state.y, 0, 0.5),))
    assert len(scene.draw()) == before + 1
