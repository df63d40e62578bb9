"""What every desert landmark has in common."""

from scroller.art import Figure, Pen
from scroller_themes.desert.materials import DesertMaterial


class DesertLandmark:
    """A landmark on level sand at (0, 0). Each method draws one material, from back to front."""

    def rock(self, pen: Pen) -> None:
        """Red stone, and walls in shade."""

    def lit_rock(self, pen: Pen) -> None:
        """The parts of it that face east."""

    def plaster(self, pen: Pen) -> None:
        """Anything pale: adobe, paint, steam and bone."""

    def iron(self, pen: Pen) -> None:
        """Anything dark: metal, timber and doorways."""

    def lamps(self, pen: Pen) -> None:
        """What shines after dark."""

    def figure(self) -> Figure:
        return Figure(
            {
                DesertMaterial.ROCK: self.rock,
                DesertMaterial.EAST_FACE: self.lit_rock,
                DesertMaterial.PLASTER: self.plaster,
                DesertMaterial.DARK: self.iron,
                DesertMaterial.LAMP: self.lamps,
            }
        )
