"""A strip of frames of the autopilot on one set piece, for judging it by eye.

python scripts/look_at_pieces.py desert gap -o gap.png
python scripts/look_at_pieces.py forest cave --after 6000 --hour 0 --vehicle "monster truck" -o cave.png
python scripts/look_at_pieces.py alpine all --frames 3 -o all.png
"""

from __future__ import annotations

import argparse

import pygame

from scroller.catalogue.loading import LoadedTheme, find_theme
from scroller.export.still import paint_still
from scroller.headless import DRIVERS, TICK, start
from scroller.modes.registry import find_mode
from scroller.pages.bank import Bank
from scroller.render.viewport import Viewport
from scroller.scene.active_scene import ActiveScene
from scroller.scene.drive import Drive
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.weather_clock import Overrides
from scroller.terrain.ground import Ground

_RUN_UP = 70.0
_LONGEST_SECONDS = 40


def frames_of(loaded: LoadedTheme, kind: str, options: argparse.Namespace) -> list[pygame.Surface]:
    """Evenly spaced from a little before the piece's hazard to its end."""
    seed, mode = loaded.seed(options.seed), find_mode(options.mode)
    ahead = Ground(loaded.theme, seed, mode.stakes).features(options.after, options.after + 9000)
    feature = next(each for each in ahead if each.kind == kind)
    print(f"{feature.name}: {feature.left:.0f} to {feature.right:.0f} m, hardness {feature.hardness:.2f}")
    world = start(loaded.theme, seed, feature.left - _RUN_UP, options.mode, options.vehicle, options.upgrades)
    viewport = Viewport(*map(int, options.size.split("x")))
    sprites = SceneSprites(loaded, viewport, world.car.vehicle, mode.art())
    overrides = Overrides(options.hour or loaded.theme.start_hour, options.weather)
    active = ActiveScene.start(Bank(), sprites, Drive(loaded, world, DRIVERS[options.driver]), overrides)
    first, last = feature.hazard[0] - options.before, feature.hazard[1] - 4
    frames = []
    for number in range(options.frames):
        x = first + (last - first) * number / max(options.frames - 1, 1)
        while world.car.x < x and world.ticks * TICK < _LONGEST_SECONDS:
            active.advance(TICK)
        frames.append(paint_still(active.scene.draw(), viewport))
    return frames


def contact_sheet(frames: list[pygame.Surface], columns: int) -> pygame.Surface:
    width, height = frames[0].get_size()
    sheet = pygame.Surface((width * columns, height * -(-len(frames) // columns)))
    for index, frame in enumerate(frames):
        sheet.blit(frame, (index % columns * width, index // columns * height))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("theme")
    parser.add_argument("kinds", nargs="+", help="kinds of piece, or `all`")
    parser.add_argument("-o", "--output", required=True)
    parser.add_argument("--after", type=float, default=0, help="take the first past this many metres")
    parser.add_argument("--before", type=float, default=14, help="metres before the hazard to begin at")
    parser.add_argument("--frames", type=int, default=6)
    parser.add_argument("--columns", type=int, default=3)
    parser.add_argument("--size", default="640x360")
    parser.add_argument("--mode", default="rally")
    parser.add_argument("--driver", default="autopilot")
    parser.add_argument("--weather", default="clear")
    parser.add_argument("--vehicle")
    parser.add_argument("--upgrades", type=int, default=0)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--hour", type=float)
    options = parser.parse_args()
    loaded = find_theme(options.theme)
    every_kind = dict.fromkeys(piece.kind for piece in loaded.theme.terrain.pieces)
    kinds = every_kind if options.kinds == ["all"] else options.kinds
    frames = [frame for kind in kinds for frame in frames_of(loaded, kind, options)]
    pygame.image.save(contact_sheet(frames, options.columns), options.output)


if __name__ == "__main__":
    main()
