"""Race: a stage against the clock and three rivals."""
