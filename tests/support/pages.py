import dataclasses


def contents(page):
    """A page as plain values that can be compared."""
    return [
        (
            *dataclasses.astuple(strip)[:-1],
            strip.tiling.pitch,
            strip.tiling.columns.tolist(),
            strip.tiling.tiles.tolist(),
        )
        for strip in page
    ]
