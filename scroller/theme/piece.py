"""A kind of set piece, as a theme asks for it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

from scroller.theme.fields import Checked
from scroller.theme.limits import require_within
from scroller.theme.site import Site


@dataclass(frozen=True)
class Piece(Checked):
    kind: str
    build: Callable[[Site], None] = field(repr=False)  # pages are filed under a repr, which must not vary
    """Lays one out, to suit the site's hardness."""
    _: KW_ONLY
    name: str = ""
    """What this theme calls it, if not its kind."""
    severity: float = 1.0
    """Multiplies its hardness, so that it reaches its hardest sooner or never."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, severity=(0, 3))
        if not (0 < len(self.kind) <= 40 and len(self.name) <= 40 and (self.kind + self.name).isprintable()):
            raise ValueError("Piece.kind and Piece.name must each be one line of up to 40 characters")
