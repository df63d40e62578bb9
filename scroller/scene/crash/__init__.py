"""What a crash looks like. None of it touches the simulation."""
