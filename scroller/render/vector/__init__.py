"""The painter that makes shapes, for SVG, PDF and very large pictures."""
