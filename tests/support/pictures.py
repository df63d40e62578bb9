"""Comparing pictures, with each other and with the golden ones."""

from pathlib import Path

import numpy as np
import pygame

TESTS = Path(__file__).parents[1]
MEAN_TOLERANCE = 0.1
VISIBLE = 8
VISIBLE_SHARE = 0.0003


def pixels(surface):
    """Rows, columns, and red, green and blue."""
    return pygame.surfarray.array3d(surface).swapaxes(0, 1).astype(int)


def difference(one, other):
    return np.abs(pixels(one) - pixels(other))


class Golden:
    def __init__(self, update, folder=TESTS / "golden", failures=TESTS / "failures"):
        self.update, self.folder, self.failures = update, folder, failures

    def check(self, name, actual):
        path = self.folder / f"{name}.png"
        if self.update:
            pygame.image.save(actual, path)
        assert path.exists(), f"{path} is missing; make it with --update-snapshots"
        expected = pygame.image.load(path)
        assert actual.get_size() == expected.get_size()
        gap = difference(expected, actual)
        share = (gap.max(axis=2) > VISIBLE).mean()
        if gap.mean() >= MEAN_TOLERANCE or share >= VISIBLE_SHARE:
            self.failures.mkdir(exist_ok=True)
            shown = pygame.surfarray.make_surface(np.minimum(gap * 8, 255).swapaxes(0, 1))
            for kind, picture in (("expected", expected), ("actual", actual), ("difference", shown)):
                pygame.image.save(picture, self.failures / f"{name}.{kind}.png")
            raise AssertionError(
                f"{name}: {share:.3%} of pixels differ, mean {gap.mean():.3f}; see {self.failures}"
            )
