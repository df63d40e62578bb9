"""Rally: fuel, coins, obstacles and stunts."""
