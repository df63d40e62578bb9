"""The built-in worlds, one to a folder. What they share is in `library` and `vehicles`."""

FIRST = "desert"
"""The one with the lowest `order`, so that a launch need not load the others to find it."""
