"""What grows and lies on the land."""
