"""Frames a picture that is far wider than any screen."""

from __future__ import annotations

import math

from scroller.render.viewport import Viewport
from scroller.scene.camera import Camera
from scroller.scene.pieces.framing import heights_to_show
from scroller.terrain.road import Road

_WIDEST_SCREEN = 2.5
_HIGHEST, _LOWEST = 0.36, 0.9
"""The road's limits down the picture."""
_PULL_BACK = 0.95
_LEAST_ZOOM = 0.15


def is_panorama(viewport: Viewport) -> bool:
    return viewport.width > _WIDEST_SCREEN * viewport.height


def _heights(road: Road, x: float) -> tuple[float, ...]:
    return heights_to_show(road, x) if road.feature_at(x) else (road.height(x),)


def frame_panorama(camera: Camera, road: Road, car_x: float) -> None:
    """Pull back until every hill, valley and loop is in view, and not only those near the car."""
    viewport = camera.viewport
    if not is_panorama(viewport):
        return
    across = camera.to_view(car_x, 0)[0]
    while True:
        camera.left, span = car_x - across / camera.scale, viewport.width / camera.scale
        heights = [y for metre in range(math.ceil(span) + 1) for y in _heights(road, camera.left + metre)]
        relief = (max(heights) - min(heights)) * camera.scale
        if relief <= (_LOWEST - _HIGHEST) * viewport.height or camera.scale < _LEAST_ZOOM * viewport.unit:
            break
        camera.scale *= _PULL_BACK
    camera.x = camera.left + span / 2
    camera.y = min(heights) + (_LOWEST * viewport.height - viewport.horizon) / camera.scale
