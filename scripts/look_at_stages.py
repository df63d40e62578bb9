"""A row of frames from the autopilot's run of each stage, for judging it by eye.

python scripts/look_at_stages.py desert -o desert.png
python scripts/look_at_stages.py forest --stage 5 --frames 12 --size 640x360 -o fairy.png
"""

from __future__ import annotations

import argparse

import pygame
from look_at_pieces import contact_sheet

from scroller.base.maths import lerp
from scroller.catalogue.loading import LoadedTheme, find_theme
from scroller.export.still import paint_still
from scroller.headless import DRIVERS, TICK, start
from scroller.modes.registry import STAGED_MODE
from scroller.pages.bank import Bank
from scroller.render.viewport import Viewport
from scroller.scene.active_scene import ActiveScene
from scroller.scene.drive import Drive
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.weather_clock import Overrides
from scroller.terrain.stages import ThemeStage, stage_in, stages_of

_LONGEST_SECONDS = 300


def frames_of(loaded: LoadedTheme, stage: ThemeStage, viewport: Viewport, count: int) -> list[pygame.Surface]:
    """Evenly spaced from the start to the finish."""
    world = start(loaded.theme, stage=stage.number)
    sprites = SceneSprites(loaded, viewport, world.car.vehicle, STAGED_MODE.art())
    active = ActiveScene.start(Bank(), sprites, Drive(loaded, world, DRIVERS["autopilot"]), Overrides())
    frames = []
    for number in range(count):
        x = lerp(stage.road.start + 1, stage.road.finish - 8, number / max(count - 1, 1))
        while world.car.x < x and world.ticks * TICK < _LONGEST_SECONDS:
            active.advance(TICK)
        frames.append(paint_still(active.scene.draw(), viewport))
    return frames


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("theme")
    parser.add_argument("-o", "--output", required=True)
    parser.add_argument("--stage", help="by default, all of them")
    parser.add_argument("--frames", type=int, default=6)
    parser.add_argument("--columns", type=int, default=6)
    parser.add_argument("--size", default="320x180")
    options = parser.parse_args()
    loaded, viewport = find_theme(options.theme), Viewport(*map(int, options.size.split("x")))
    stages = [stage_in(loaded.theme, options.stage)] if options.stage else stages_of(loaded.theme)
    frames = [frame for stage in stages for frame in frames_of(loaded, stage, viewport, options.frames)]
    pygame.image.save(contact_sheet(frames, options.columns), options.output)


if __name__ == "__main__":
    main()
