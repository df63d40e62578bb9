"""The game in its window: the loop, the session, input and screens."""
