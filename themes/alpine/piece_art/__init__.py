"""The pictures of set pieces. Each is drawn from its parts, so that any kind of piece shows."""
