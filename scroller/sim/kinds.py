"""The names that the simulation shares with the view and with replays, and what their numbers mean."""

from __future__ import annotations

from typing import Literal, TypeAlias

Mode: TypeAlias = Literal["cruise", "rally", "invasion"]
MODES: tuple[Mode, ...] = ("cruise", "rally", "invasion")

THINGS = {
    "coin": "size is its radius, as for every kind that says nothing else",
    "fuel": "a can",
    "magnet": "a pickup",
    "boost": "a pickup",
    "shield": "a pickup",
    "boulder": "round and fixed; most of it may be buried",
    "log": "round and loose, seen end on",
    "crate": "loose; size is half its side",
    "ramp": "a wedge that rises forwards from its base, whose middle is (x, y); size is half the base's"
    " length, and mood its height over its length",
    "plank": "part of a bridge; size is half its length, and it is 0.2 m thick",
    "post": "holds a bridge up; (x, y) is its top, and size its height",
    "ice": "a patch that follows the ground for size to either side of x",
    "mud": "a patch",
    "sand": "a patch",
    "drifter": "the slow saucer, 10 points; mood rises to 1 as it is about to shoot",
    "raider": "the middling saucer, 15 points; mood likewise",
    "dart": "the fast saucer, 20 points; mood likewise",
    "orb": "the drifter's missile",
    "rocket": "the raider's missile, pointing along its angle",
    "bolt": "the dart's missile, pointing along its angle",
    "marker": "on the ground where a missile will land; mood rises to 1 as it nears",
    "crawler": "a ground creature; mood is 1 while it gives chase",
    "hopper": "a ground creature; mood likewise",
    "stalker": "a ground creature; mood likewise",
    "shot": "the player's, pointing along its angle",
    "bomb": "mood is the share of its fuse that has burnt",
    "rapid_fire": "a bonus",
    "wide_blast": "a bonus",
    "spare_car": "a bonus",
}

POWERS = {
    "magnet": "draws coins in",
    "boost": "more speed, from the pickup or from a stunt",
    "shield": "saves the driver once",
    "safe": "a moment in which nothing can do harm",
    "rapid_fire": "shoots faster",
    "wide_blast": "bombs reach further",
}

STUNTS = ("air", "backflip", "frontflip", "wheelie", "clean_landing")

HAPPENINGS = {
    **dict.fromkeys(STUNTS, "value is its points"),
    "coin": "taken; value is its worth",
    **dict.fromkeys(("fuel", "magnet", "boost", "shield", "rapid_fire", "wide_blast", "spare_car"), "taken"),
    "combo": "a chain has grown; value is its length",
    "low_fuel": "the tank has fallen to its last fifth",
    "knock": "the car has hit an obstacle; value is the speed in m/s",
    "shield_spent": "the shield has saved the driver",
    "revived": "the run goes on",
    "ended": "the run is over",
    "fired": "the player has shot",
    "bomb_dropped": "at its place",
    "blast": "a bomb has gone off; value is its radius",
    "crate_broken": "at its place",
    "saucer_warning": "a saucer has begun to aim",
    "saucer_fired": "at the saucer",
    "missile_burst": "a missile has hit the ground or been shot down",
    "saucer_down": "value is its points",
    "creature_down": "value is its points",
    "car_lost": "value is the spare cars left",
    "wave": "one begins; value is its number, from 1",
}

SAUCER_CEILING = 22.0
"""Metres above the car at which saucers come into being, and are gone when they leave."""

LOW_FUEL = 0.2
"""The share of a tank at which the player is warned."""
