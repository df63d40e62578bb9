"""What a scene works out from set pieces: their framing, their signs, and where light stops."""
