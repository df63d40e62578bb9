"""Finds and loads themes, and fingerprints the code that draws them."""
