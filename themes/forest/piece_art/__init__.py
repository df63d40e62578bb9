"""How the forest draws set pieces. It goes by their parts, so any kind of piece shows."""
