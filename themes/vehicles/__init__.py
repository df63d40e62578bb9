"""How the built-in vehicles handle, each beside the terrain it is tuned for."""
