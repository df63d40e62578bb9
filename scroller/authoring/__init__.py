"""Tools for the author of a theme: a starter, a checker and a live preview."""
