"""How the built-in themes and their engines sound."""
