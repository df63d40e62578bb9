"""What a theme is made of."""

from scroller.theme import pieces
from scroller.theme.air import Birds, Particles, Spray, Weather
from scroller.theme.course import Course
from scroller.theme.daylight import daylight
from scroller.theme.features import Feature, LoopTrack, MovingPart, Pit, Slab, Stone, Surfacing, Water
from scroller.theme.garage import ForHire, ForSale, with_driver
from scroller.theme.layers import ContentProvider, Depth, Layer
from scroller.theme.light import Light
from scroller.theme.livery import Driver, Link, Livery, Picture
from scroller.theme.page import Page, Profile, Spot
from scroller.theme.paints import PAINTS, with_paint
from scroller.theme.piece import Piece
from scroller.theme.site import Site
from scroller.theme.sound import Engine, Instrument, Music, Soundscape, Surface
from scroller.theme.stage import Leg, Stage
from scroller.theme.stand import Placed, Stand, draw_stand, parts_of
from scroller.theme.terrain import Terrain
from scroller.theme.theme import Disc, Theme
from scroller.theme.vehicle import Axle, Vehicle

__all__ = [
    "PAINTS",
    "Axle",
    "Birds",
    "ContentProvider",
    "Course",
    "Depth",
    "Disc",
    "Driver",
    "Engine",
    "Feature",
    "ForHire",
    "ForSale",
    "Instrument",
    "Layer",
    "Leg",
    "Light",
    "Link",
    "Livery",
    "LoopTrack",
    "MovingPart",
    "Music",
    "Page",
    "Particles",
    "Picture",
    "Piece",
    "Pit",
    "Placed",
    "Profile",
    "Site",
    "Slab",
    "Soundscape",
    "Spot",
    "Spray",
    "Stage",
    "Stand",
    "Stone",
    "Surface",
    "Surfacing",
    "Terrain",
    "Theme",
    "Vehicle",
    "Water",
    "Weather",
    "daylight",
    "draw_stand",
    "parts_of",
    "pieces",
    "with_driver",
    "with_paint",
]
