"""A whole world, as its author declares it."""

from __future__ import annotations

from dataclasses import dataclass, field

from scroller.theme.air import Birds, Particles, Spray, Weather
from scroller.theme.course import Course
from scroller.theme.fields import Checked
from scroller.theme.garage import ForHire, ForSale
from scroller.theme.layers import Depth
from scroller.theme.light import Light
from scroller.theme.limits import require_within
from scroller.theme.livery import Picture
from scroller.theme.plain_pieces import layer_name, with_plain_pieces
from scroller.theme.sound import Soundscape
from scroller.theme.stage import Stage, check_stages
from scroller.theme.terrain import Terrain
from scroller.theme.vehicle import Vehicle

LONGEST_NAME = 40


@dataclass(frozen=True, kw_only=True)
class Disc(Checked):
    """The sun or the moon."""

    radius: float = 1.0
    """In metres, as seen beside the car."""
    halo: float = 11.0
    picture: Picture | None = None
    """Painted in white within a radius of 1 around (0, 0). The default is a plain disc."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, radius=(0.01, 12), halo=(0.1, 60))


@dataclass(frozen=True, kw_only=True, eq=False)
class Theme(Checked):
    name: str
    lights: tuple[Light, ...]
    depths: tuple[Depth, ...]
    """Back to front. Exactly one, the road, has a parallax of 1."""
    vehicle: Vehicle
    terrain: Terrain = field(default_factory=Terrain)
    order: int = 100
    """Its place in the picker, lowest first."""
    home_seed: int = 1
    start_hour: float = 12.0
    sun: Disc = field(default_factory=Disc)
    moon: Disc = field(default_factory=lambda: Disc(radius=0.7, halo=7.0))
    regions: tuple[str, ...] = ()
    landmarks: tuple[str, ...] = ()
    particles: tuple[Particles, ...] = ()
    """In the air with no weather to bring them."""
    weathers: tuple[Weather, ...] = ()
    breeze: float = -1.0
    """The wind in clear weather, in metres a second."""
    spray: Spray = field(default_factory=Spray)
    birds: Birds | None = None
    draws_pieces: bool = False
    """Whether its own layers draw its set pieces' roofs, decks, loops, stones and water."""
    course: Course = field(default_factory=Course)
    garage: tuple[ForSale | ForHire, ...] = ()
    """More vehicles and drivers. The theme's own vehicle is always free."""
    sound: Soundscape = field(default_factory=Soundscape)
    stages: tuple[Stage, ...] = ()
    """Easiest first. Each three in turn are a cup. With none, six are made from the terrain's pieces."""
    rival_vehicles: tuple[Vehicle, ...] = ()
    """What the three rivals on its stages drive, quickest first. By default its own vehicles, repainted."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, start_hour=(0, 24), breeze=(-100, 100), home_seed=(-(2**63), 2**63 - 1))
        has_pieces = bool(self.terrain.pieces) or any(stage.legs for stage in self.stages)
        is_plain = has_pieces and not self.draws_pieces
        depths = (with_plain_pieces(depth, self.course if is_plain else None) for depth in self.depths)
        object.__setattr__(self, "depths", tuple(depths))
        if not (self.name.strip() and self.name.isprintable() and len(self.name) <= LONGEST_NAME):
            raise ValueError(f"a theme's name must be one line of 1 to {LONGEST_NAME} characters")
        if not self.lights:
            raise ValueError("a theme needs at least one light")
        if sum(depth.is_road for depth in self.depths) != 1:
            raise ValueError("exactly one depth, the road, must have a parallax of 1")
        if len({depth.name for depth in self.depths}) != len(self.depths):
            raise ValueError("each depth needs a name of its own")
        check_stages(self.stages, [weather.name for weather in self.weathers])
        weathers = {None, *(weather.name for weather in self.weathers)}
        for depth in self.depths:
            for index, layer in enumerate(depth.layers):
                where = f"{layer_name(depth, index)} of depth {depth.name!r}"
                if layer.weather not in weathers:
                    raise ValueError(f"{where} shows in {layer.weather!r}, which is not one of the weathers")
                if layer.within not in (None, *(earlier.provider for earlier in depth.layers[:index])):
                    raise ValueError(f"{where} is within a provider that no earlier layer there has")
                if callable(layer.colour):
                    for light in self.lights:  # better to fail now than at dusk
                        layer.colour(light)
        for vehicle in (*self.vehicles, *self.rival_vehicles):
            if not all(
                0 <= link.axle < len(vehicle.axles) and link.length > 0 for link in vehicle.livery.links
            ):
                raise ValueError("each Link needs a length above 0, and the index of one of its axles")

    @property
    def vehicles(self) -> tuple[Vehicle, ...]:
        """Its own, and those that it sells."""
        sold = (offer.vehicle for offer in self.garage if isinstance(offer, ForSale))
        return self.vehicle, *(vehicle for vehicle in sold if vehicle is not self.vehicle)
