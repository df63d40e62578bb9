"""What moves on the land: the wind, figures and emitters."""
