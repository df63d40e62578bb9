"""Synthesized sound."""
