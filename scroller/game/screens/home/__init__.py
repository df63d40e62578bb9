"""The title, the settings and the pause menu."""
