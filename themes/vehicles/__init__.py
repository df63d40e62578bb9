"""The built-in vehicles, each with its looks, engine and handling in one file."""
