"""The road, and the land behind it."""
