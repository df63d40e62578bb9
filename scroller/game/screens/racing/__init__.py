"""Choosing a stage, and how a stage or a cup went."""
