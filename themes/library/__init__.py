"""Shapes, plants and helpers that any world may use."""
