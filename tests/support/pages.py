import dataclasses


def contents(page):
    """A page as plain values that can be compared."""
    return [dataclasses.astuple(strip) for strip in page]
