"""How the built-in vehicles handle. A theme's own is beside the terrain it is tuned for."""
