"""The window, its painter and its frame rate."""
