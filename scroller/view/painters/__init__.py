"""Painters carry out a draw list."""
