"""The built-in worlds, one to a folder. What they share is in `library` and `vehicles`."""
