"""Rows, pictures and sounds that several modes use."""
