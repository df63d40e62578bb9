"""Two players on a split screen."""
