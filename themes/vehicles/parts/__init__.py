"""Paints, shapes and parts that the vehicles share."""
