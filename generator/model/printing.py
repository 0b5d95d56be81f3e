"""How the result is to be printed."""

from dataclasses import dataclass
from typing import Literal

from generator.model.paper import Orientation

Edge = Literal["long", "short"]
CardMode = Literal["duplex", "fold", "fronts", "pages"]


@dataclass(frozen=True)
class Printing:
    """With no `flip`, the edge is the one that keeps backs upright on screen. `offset` moves backs right and down."""

    single_sided: bool = False
    flip: Edge | None = None
    cards: CardMode = "duplex"
    offset: tuple[float, float] = (0, 0)

    def edge(self, orientation: Orientation) -> Edge | None:
        return None if self.single_sided else self.flip or natural_edge(orientation)


def natural_edge(orientation: Orientation) -> Edge:
    return "long" if orientation == "portrait" else "short"


# What print services want round a card, in points: 1/8 in, and 36 pixels at 300 to the inch.
SERVICE_BLEEDS = {"thegamecrafter": 9.0, "makeplayingcards": 8.64}
