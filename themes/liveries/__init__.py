"""How the built-in vehicles look."""
