"""What a theme is made of."""

from scroller.theme.air import Birds, Particles, Spray, Weather
from scroller.theme.course import Course
from scroller.theme.daylight import daylight
from scroller.theme.garage import ForHire, ForSale, with_driver
from scroller.theme.layers import ContentProvider, Depth, Layer
from scroller.theme.light import Light
from scroller.theme.livery import Driver, Link, Livery, Picture
from scroller.theme.page import Page, Profile, Spot
from scroller.theme.sound import Engine, Instrument, Music, Soundscape, Surface
from scroller.theme.stand import Placed, Stand, draw_stand, parts_of
from scroller.theme.terrain import Terrain
from scroller.theme.theme import Disc, Theme
from scroller.theme.vehicle import Axle, Vehicle

__all__ = [
    "Axle",
    "Birds",
    "ContentProvider",
    "Course",
    "Depth",
    "Disc",
    "Driver",
    "Engine",
    "ForHire",
    "ForSale",
    "Instrument",
    "Layer",
    "Light",
    "Link",
    "Livery",
    "Music",
    "Page",
    "Particles",
    "Picture",
    "Placed",
    "Profile",
    "Soundscape",
    "Spot",
    "Spray",
    "Stand",
    "Surface",
    "Terrain",
    "Theme",
    "Vehicle",
    "Weather",
    "daylight",
    "draw_stand",
    "parts_of",
    "with_driver",
]
