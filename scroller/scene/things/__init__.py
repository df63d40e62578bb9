"""How a mode's things, happenings and powers are described, and how they are drawn."""
