"""Keys, gamepads, the mouse and fingers."""
