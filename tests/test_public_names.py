"""Every name that the docs of a release have shown. Add to these lists, and never take from them."""

import importlib
from operator import attrgetter

import pytest

NAMES = {
    "scroller.theme": """
        Axle Birds ContentProvider Course Depth Disc Driver Engine ForHire ForSale Instrument Layer Light
        Link Livery Music Page Particles Picture Placed Profile Soundscape Spot Spray Stand Surface Terrain
        Theme Vehicle Weather daylight draw_stand parts_of with_driver
        Page.noise Page.below Page.between Page.trace
        Page.scatter Page.landmarks Page.region Page.features Page.brim Page.is_plain
        Feature LoopTrack MovingPart Piece Pit Site Slab Stone Surfacing Water pieces
        pieces.CAVE pieces.CLIFF pieces.CRATER pieces.CRUMBLING pieces.FORK pieces.GAP pieces.LOOP
        pieces.ROCKS pieces.SEESAW pieces.WALL pieces.WATER
        Site.x Site.y Site.floor Site.between Site.jump_length Site.approach Site.straight Site.bend Site.ease
        Site.shape Site.step Site.pit Site.loop Site.seesaw Site.roof Site.deck Site.stone Site.water
        Site.surface Site.crumbling Site.take_off Site.pace Site.coins
        Feature.right Feature.floor_at Feature.line_at Feature.brim_at LoopTrack.apex
        Slab.left Slab.right Slab.outline Slab.top_at Slab.underside_at
        Theme.draws_pieces Course.water Livery.upgrades
        Leg Stage Leg.hardness Leg.then Stage.idea Stage.legs Stage.lead_in Stage.hills Stage.hour
        Stage.weather Stage.at Terrain.piece Theme.stages Theme.rival_vehicles
        PAINTS with_paint Livery.bodywork Livery.accent ForSale.best_at ForHire.rank
    """,
    "scroller.art": """
        Brush Colour ColourLike Figure Noise Outline Pen Point chance clamp curve dice key lerp mix multiply
        rgba smoothstep with_opacity Pen.at Pen.polygon Pen.blob Pen.rectangle Pen.circle Pen.ellipse
        Pen.limb Pen.blade Brush.fill Brush.fill_linear Brush.fill_radial Brush.erase Brush.inside
        Figure.add Figure.box Figure.line Figure.place Figure.draw
    """,
    "scroller.scenery": """
        Scenery ScrollerError Scenery.draw Scenery.to_screen Scenery.close
    """,
    "scroller.headless": """
        DRIVERS TICK Controls Event Happening Landing Mode Rescue ScrollerError State Status Thing Wheel
        World start World.step World.state World.ended World.can_revive World.revive
        State.spin Status.cause Status.clock Status.chain Status.next_fuel
        RivalState State.rivals Status.countdown Status.place Status.gates Status.splits Status.finish_time
        Status.medal Status.medal_times Status.best_splits Status.opponent_x
    """,
    "scroller_themes.stock": """
        BUGGY DIRT_BIKE JEEP LOG_TRUCK MONSTER_TRUCK RACER RALLY_CAR ACE FOX GRAN NOMAD RANGER YETI
        BOLT PIP HOPPER COMET
    """,
}


@pytest.mark.parametrize("module", NAMES)
def test_every_documented_name_is_still_there(module):
    imported = importlib.import_module(module)
    for name in NAMES[module].split():
        assert attrgetter(name)(imported) is not None
        assert name.partition(".")[0] in imported.__all__
