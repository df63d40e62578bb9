"""The ways to play. Each is a folder behind `interface.GameMode`, and `registry` lists them."""
