"""Each theme's rare sights."""
