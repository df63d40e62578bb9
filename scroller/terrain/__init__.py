"""The ground that the art, the physics and the replays share."""
