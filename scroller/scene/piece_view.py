"""The set pieces of one drive, as its scene shows them."""

from __future__ import annotations

from scroller.art.colour import rgba
from scroller.render.drawlist import Command, Fill, Stamps, tint
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.caves import cave_roofs, kept_out, shelter_at
from scroller.scene.drive_source import DriveSource
from scroller.scene.pieces.per_feature import PerFeature
from scroller.scene.pieces.sign_plan import signposts
from scroller.scene.resting_planks import draw_planks, draw_resting_planks
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.things.placing import Placer
from scroller.sim.state import State
from scroller.theme.features import SIGN_LEAD, Feature, Slab, Water

_NEAR_CAR = 15.0
_SIGN_REACH = SIGN_LEAD + 5
_CAVE_SHADE, _DEEPEST_SHADE = rgba("#080614"), 0.3


class PieceView:
    def __init__(self, sprites: SceneSprites, source: DriveSource, camera: Camera) -> None:
        self._sprites = sprites
        self._road = road = source.ground
        self._camera = camera
        mode_sprites = sprites.mode_sprites
        self._placer = Placer(mode_sprites.things, mode_sprites.atlas, road.height, camera, land=True)
        self._signposts = PerFeature(lambda feature: signposts(feature, road, source.vehicle))
        self._roofs_in_view: list[Slab] = []
        self.near_car: list[Feature] = []
        self.waters: list[Water] = []
        """Those near the car."""
        self.shelter = 0.0
        """0 while the car is in the open, and 1 when it is well inside a cave."""
        self.follow(source.state)

    def follow(self, state: State) -> None:
        self.near_car = near = self._road.features(state.x - _NEAR_CAR, state.x + _NEAR_CAR)
        self.waters = [water for feature in near for water in feature.waters]
        self.shelter = shelter_at(cave_roofs(near), state.x, state.y)

    def draw(self, out: list[Command], state: State, air: Atmosphere, scenery_only: bool) -> None:
        """Add what lies between the land and the car: planks, a cave's darkness, and signs."""
        camera = self._camera
        right = camera.left + camera.viewport.width / camera.scale
        features = self._road.features(camera.left, right + _SIGN_REACH)
        if scenery_only:
            draw_resting_planks(out, self._placer, features, state, air.on_land)
            return
        self._roofs_in_view = cave_roofs(features)
        draw_planks(out, self._placer, features, state, air.on_land)
        if self.shelter:
            # One fill, since new tints for the land would have the CPU painter colour every strip again.
            # It is weaker when the land is dark already, or the floor could not be made out.
            opacity = _DEEPEST_SHADE * self.shelter * (1 - 0.7 * max(air.dark, air.thickness))
            out.append(Fill(0, 0, *camera.viewport, tint(_CAVE_SHADE, opacity)))
        for feature in features:
            for post in self._signposts(feature):
                self._sprites.signs.draw(out, post, camera, air.on_signs)

    def outside_caves(self, particles: Stamps) -> Stamps:
        """Those of the weather's particles that are in the open. Call `draw` first."""
        return kept_out(particles, self._roofs_in_view, self._camera) if self._roofs_in_view else particles
