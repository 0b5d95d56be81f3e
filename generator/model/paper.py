"""Sizes of paper and cards, in points."""

import re
from typing import Literal, NamedTuple

from generator.model.names import fold

Orientation = Literal["portrait", "landscape"]
POINTS_PER = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72.0, "pt": 1.0}


class Size(NamedTuple):
    width: float
    height: float

    @property
    def orientation(self) -> Orientation:
        return "landscape" if self.width > self.height else "portrait"

    def facing(self, orientation: Orientation) -> "Size":
        return self if self.orientation == orientation else Size(self.height, self.width)


PAPERS = {"letter": Size(612, 792), "a4": Size(210 * POINTS_PER["mm"], 297 * POINTS_PER["mm"])}
PAPER_NAMES = {"letter": "Letter", "a4": "A4"}
CARD_SIZES = {
    "poker": Size(180, 252),
    "bridge": Size(162, 252),
    "tarot": Size(198, 342),
    "mini": Size(126, 180),
    "square": Size(252, 252),
}
_NUMBER = r"(\d{1,5}(?:\.\d+)?|\.\d+)"
_UNIT = f"({'|'.join(POINTS_PER)})"


def parse_length(typed: str) -> float | None:
    match = re.fullmatch(f"{_NUMBER}{_UNIT}", fold(typed).replace(" ", ""))
    return float(match[1]) * POINTS_PER[match[2]] if match else None


def parse_card_size(typed: str) -> Size | None:
    text = fold(typed).replace(" ", "")
    if match := re.fullmatch(f"{_NUMBER}{_UNIT}?[x×]{_NUMBER}{_UNIT}", text):
        return Size(float(match[1]) * POINTS_PER[match[2] or match[4]], float(match[3]) * POINTS_PER[match[4]])
    return CARD_SIZES.get(text)
