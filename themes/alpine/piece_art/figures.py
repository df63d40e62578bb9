"""Gathers the parts of each set piece into one figure, and says where nothing else may stand."""

from __future__ import annotations

from collections.abc import Iterator

from scroller.art import Figure, dice
from scroller.theme import Feature, Page, Placed
from scroller_themes.alpine.piece_art import crevasses, lakes, slabs, structures, surfaces
from scroller_themes.alpine.pieces import SKI_JUMP


def set_pieces(page: Page) -> Iterator[Placed]:
    for feature in page.features(reach=slabs.HILL_REACH):
        yield Placed(_figure_of(page, feature), 0, 0)


def _figure_of(page: Page, feature: Feature) -> Figure:
    figure, rng = Figure(), dice(page.seed, "set piece", round(feature.left))
    for pit in feature.pits:
        crevasses.crevasse(figure, rng, feature, pit)
    if feature.kind == SKI_JUMP.kind:
        structures.ski_jump(figure, rng, feature)
    else:
        for face in crevasses.sheer_faces(feature):
            if not feature.pits:
                crevasses.veins(figure, rng, feature, face)
            if not any(each.left <= face[-1][0] <= each.right for each in feature.surfacings):
                crevasses.line_with_ice(figure, rng, feature, face)
    for slab in feature.slabs:
        if slab.dark:
            slabs.cave(figure, rng, feature, page.ground, slab)
        else:
            slabs.props(figure, rng, feature, slab)
        (slabs.roof if slab.kind == "roof" else slabs.shelf)(figure, rng, slab)
    for water in feature.waters:
        lakes.lake(figure, rng, feature, water)
    for surfacing in feature.surfacings:
        surfaces.bare_ice(figure, rng, page.ground, surfacing)
    for stone in feature.stones:
        surfaces.stone(figure, rng, stone)
    for track in feature.loops:
        structures.loop(figure, track)
    for part in feature.moving_parts:
        if part.kind == "seesaw":
            structures.pivot(figure, feature, part)
    return figure


def clearings(page: Page, reach: float) -> list[tuple[float, float]]:
    """The ends of each stretch within `reach` of the page that a set piece keeps free of trees and fences."""
    stretches = []
    for feature in page.features(reach=reach + slabs.HILL_REACH):
        stretches.append(feature.hazard)
        stretches += [
            (slab.left - slabs.HILL_REACH, slab.right + slabs.HILL_REACH)
            for slab in feature.slabs
            if slab.dark
        ]
        if feature.kind == SKI_JUMP.kind:
            stretches.append(structures.JumpTrestle.of(feature).clearing)
        elif feature.kind == "crater":
            stretches.append((feature.left, feature.right))
    return stretches
