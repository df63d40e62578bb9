"""The built-in drivers, one to a file, and the body that they share."""
