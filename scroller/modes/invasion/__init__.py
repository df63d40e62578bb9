"""Invasion: saucers overhead, creatures on the road, a gun and bombs."""
