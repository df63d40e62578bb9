"""Cruise: the open road, with no fuel, no clock and no way to lose."""
