"""Turns the simulation's state into a draw list: camera, light, landscape, cars and particles."""
