"""Recorded runs for tests."""

import math
from dataclasses import replace

from scroller.catalogue.loading import find_theme
from scroller.modes.cruise.mode import CRUISE
from scroller.modes.registry import find_mode
from scroller.replay.pieces import pack_piece
from scroller.replay.recorder import Recorder
from scroller.replay.replay import Replay
from scroller.sim.drivers import DRIVERS
from scroller.sim.state import Controls, Happening, Landing, Rescue, State, Status, Thing, Wheel
from scroller.sim.world import World
from scroller.theme import features


def driven(seconds, loaded=None, seed=3, at=0.0, mode="cruise", vehicle=None, **labels):
    """The autopilot's replay, with the state and the events of each of its ticks."""
    loaded = loaded or find_theme("desert")
    world = World(loaded.theme, seed, at, mode=find_mode(mode), vehicle=vehicle)
    drive, recorder = DRIVERS["autopilot"](world), Recorder(world, theme=loaded, **labels)
    states, events = [world.state], []
    for _ in range(round(seconds * 60)):
        happened = world.step(drive())
        recorder.record(happened)
        states.append(world.state)
        events += happened
    return recorder.finish(), states, events


def scripted_state(tick):
    """Uses every field. It depends on no physics, so the fixtures can be held to it for ever."""
    t = tick / 60
    x, y = 12 * t, 2 + math.sin(t)
    wheels = tuple(Wheel(x + side, y - 0.5, -20 * t, tick % 7 < 4, side * 2.0) for side in (-1, 0, 1))
    things = [Thing(2**40 + 1, "dart", x + 9 * math.cos(t), 11.0, t / 4, 1.5, t % 1)]
    things += [Thing(-n, "coin", 5.0 * n, 3.0, 0.0, 0.5) for n in range(1, 40) if 0 < 5 * n - x < 40]
    powers = (("magnet", 1 - t / 5), ("shield", 0.5)) if t < 5 else ()
    ended = "fuel" if t >= 9 else None
    status = Status(tick * 3, tick // 25, max(1 - t / 9, 0), tick // 200, 3, 2, powers, ended)
    status = status._replace(cause="wall" if ended else None, clock=t, chain=t / 3 % 1, next_fuel=300 - x)
    controls = Controls(t % 1, 0.25, tick % 20 == 0, tick % 50 == 0)
    things = tuple(things)
    return State(t, x, y, t, 12.0, math.cos(t), wheels, controls, 0.5, t % 2, t > 8, things, status, 1.0)


SCRIPTED_EVENTS = {
    1: [Happening("wave", 0.0, 2.0, 1.0)],
    240: [Landing(48.0, 1.5, 6.25, 1.5), Happening("backflip", 48.0, 1.5, 100.0)],
    241: [Rescue(48.25, True)],
    545: [Happening("ended", 109.0, 2.5)],
}
SCRIPTED_TICKS = 545


def scripted_recorder(state_of=scripted_state, ticks=SCRIPTED_TICKS, mode="rally", seed=3, loaded=None):
    loaded = loaded or find_theme("desert")
    world = World(loaded.theme, seed, mode=CRUISE)
    world.mode, world._state = find_mode(mode), state_of(0)
    recorder = Recorder(world, theme=loaded, driver_name="Zoë", hour=18.5, weather="clear")
    for tick in range(1, ticks + 1):
        world._state = state_of(tick)
        recorder.record(SCRIPTED_EVENTS.get(tick, ()))
    return recorder


def scripted(*arguments, **options):
    return scripted_recorder(*arguments, **options).finish()


SCRIPTED_PIECE = features.Feature(
    kind="everything",
    name="Zoë's folly",
    left=40.0,
    hardness=0.25,
    floor=(1.0,) * 20 + (-10.0,) * 20 + (0.5,) * 81,
    line=(1.0,) * 40 + (0.5,) * 81,
    hazard=(45.0, 95.0),
    slabs=(
        features.Slab("roof", ((60.0, 8.0), (64.0, 9.5), (70.0, 8.0)), ((60.0, 5.0), (70.0, 5.25)), True),
        features.Slab("deck", ((72.0, 4.0), (80.0, 4.0)), ((72.0, 3.2), (80.0, 3.2))),
    ),
    stones=(features.Stone(62.125, 0.1, 0.7),),
    waters=(features.Water(50.0, 59.5, -4.0, 2.0),),
    loops=(features.LoopTrack(((84.0, 0.5), (90.0, 5.0), (86.0, 9.0), (82.0, 5.0), (88.0, 0.5))),),
    surfacings=(features.Surfacing(64.0, 68.0, 0.5, 3.0),),
    moving_parts=(
        features.MovingPart("crumbling", 52.0, 1.0, 1.75, holds=0.3),
        features.MovingPart("seesaw", 93.0, 1.5, 2.0, 0.25),
    ),
    pits=(features.Pit(49.5, 60.0, -2.0),),
    paces=(features.Pace(44.0, 49.0, 12.0), features.Pace(60.0, 70.0, 0.0, 9.0, 4.5, 0.3, True)),
    prizes=(features.Prize(55.0, 2.0), features.Prize(75.0, 4.0, True)),
)
"""Has a part of every kind. The version 2 fixture holds it, so its values never change."""


def with_pieces(replay, *pieces, **header):
    """The replay with these set pieces in place of its own, and these fields of its header replaced."""
    road = replay.packed_road()._replace(pieces=list(map(pack_piece, pieces)))
    return Replay(replace(replay.header, **header), replay.chunks, lambda: road)
