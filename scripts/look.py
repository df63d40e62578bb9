"""Contact sheets, for judging art by eye.

python scripts/look.py desert -o sheet.png --hours 6.3 12 17.8 0 --at 0 900
python scripts/look.py forest -o rain.png --weather rain mist --size 1280x720
python scripts/look.py alpine -o landmarks.png --landmarks
python scripts/look.py desert -o car.png --car --hours 12 0
python scripts/look.py forest --cost
"""

from __future__ import annotations

import argparse
import itertools
import math
import time

import pygame

from scroller.catalogue.loading import LoadedTheme, find_theme
from scroller.export.still import drive_to, paint_still, still_commands
from scroller.pages.bank import Bank
from scroller.pages.raster import draw_page
from scroller.render.cpu.tiling import RAGGED, tiling_of
from scroller.render.viewport import Viewport
from scroller.scene.landscape import cut_for
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.weather_clock import Overrides
from scroller.theme.route import LANDMARK_SPACING, Route


def close_up(loaded: LoadedTheme, seed: int, at: float, overrides: Overrides) -> pygame.Surface:
    viewport = Viewport(3840, 2160)
    drive, scene = drive_to(Bank(), SceneSprites(loaded, viewport), seed, at, overrides)
    area = pygame.Rect(0, 0, 800, 500)
    area.center = scene.camera.to_view(drive.state.x, drive.state.y)
    return paint_still(scene.draw(), viewport).subsurface(area.clamp((0, 0, *viewport)))


def print_cost(loaded: LoadedTheme, seed: int) -> None:
    """Each depth at 1080p, over pages spread along the road. Pixels are for one view's width."""
    print("depth           layers  draw ms (mean, worst)  mask kpx  blended kpx (mean, worst)")
    for depth in loaded.theme.depths:
        cut, times, masks, blended = cut_for(depth, Viewport(1920, 1080)), [], [], []
        for number in range(0, 36, 3):
            start = time.process_time()
            page = draw_page(loaded.theme, seed, depth, cut, number)
            times.append((time.process_time() - start) * 1000)
            share = 1920 / cut.page_width / 1000
            masks.append(share * sum(mask.width * mask.height for strip in page for mask in strip.masks))
            tiles = [tile for strip in page for tile in tiling_of(strip).tiles.tolist() if tile[1] == RAGGED]
            blended.append(
                share * sum((right - left) * (bottom - top) for *_, left, top, right, bottom in tiles)
            )
        count = len(times)
        print(
            f"{depth.name:16}{len(depth.layers):6}{sum(times) / count:12.0f}{max(times):11.0f}"
            f"{sum(masks) / count:10.0f}{sum(blended) / count:16.0f}{max(blended):11.0f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("theme")
    parser.add_argument("-o", "--output", default="sheet.png")
    parser.add_argument("--hours", type=float, nargs="+", default=[None])
    parser.add_argument("--at", type=float, nargs="+", default=[0.0])
    parser.add_argument("--weather", nargs="+", default=[None])
    parser.add_argument("--seed", type=int)
    parser.add_argument("--size", default="960x540", help="of each frame")
    parser.add_argument("--columns", type=int, default=2)
    parser.add_argument("--landmarks", action="store_true", help="stop at the first of each landmark")
    parser.add_argument("--car", action="store_true", help="close-ups of the vehicle")
    parser.add_argument("--cost", action="store_true", help="print what each depth costs instead")
    options = parser.parse_args()
    loaded = find_theme(options.theme)
    theme = loaded.theme
    seed = loaded.seed(options.seed)
    if options.cost:
        print_cost(loaded, seed)
        return
    if options.landmarks:
        route, end = Route(theme.regions, theme.landmarks, seed), LANDMARK_SPACING * len(theme.landmarks)
        options.at = [next(route.landmarks(name, 0, end))[1] - 10 for name in theme.landmarks]
    viewport, bank, frames = Viewport(*map(int, options.size.split("x"))), Bank(), []
    for at, weather, hour in itertools.product(options.at, options.weather, options.hours):
        overrides = Overrides(hour, weather)
        if options.car:
            frames.append(close_up(loaded, seed, at, overrides))
        else:
            frames.append(
                paint_still(still_commands(loaded, seed, viewport, at, overrides, bank=bank), viewport)
            )
    (width, height), columns = frames[0].get_size(), min(options.columns, len(frames))
    sheet = pygame.Surface((width * columns, height * math.ceil(len(frames) / columns)))
    for index, frame in enumerate(frames):
        sheet.blit(frame, (index % columns * width, index // columns * height))
    pygame.image.save(sheet, options.output)


if __name__ == "__main__":
    main()
