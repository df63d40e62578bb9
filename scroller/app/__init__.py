"""The window, the loop, input, sound and saved data."""
