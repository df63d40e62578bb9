"""The simulation: metres and ticks, no pixels."""
