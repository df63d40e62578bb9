"""Small functions for limiting and blending numbers."""


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def smoothstep(start: float, end: float, value: float) -> float:
    """0 at `start`, 1 at `end`, and an S-curve between. `end` may be the lower."""
    share = clamp((value - start) / (end - start))
    return share * share * (3 - 2 * share)
