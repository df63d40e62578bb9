"""The ways to play, a folder each."""
