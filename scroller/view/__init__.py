"""From the simulation's state to a picture."""
