"""The chance of each outcome of one roll, as a fraction."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from math import prod
from typing import TYPE_CHECKING

from generator.model.dice import Dice, Outcome, count_and_sides
from generator.model.ranges import Range

if TYPE_CHECKING:
    from icepool import Die

_Pools = tuple[tuple[int, int], ...]


def chances(
    dice: Dice, roll: str, outcomes: Mapping[str, Outcome], modifier: int = 0, target: int = 0
) -> dict[str, Fraction]:
    """A natural, where every die shows one face, counts as that outcome and as no other."""
    pools = tuple(count_and_sides(each) for each in (roll, dice.beside) if each)
    naturals = {each.natural: _all_show(pools, each.natural) for each in outcomes.values() if each.natural}

    def chance(outcome: Outcome) -> Fraction:
        if outcome.natural:
            return naturals[outcome.natural]
        totals = outcome.total or Range(target * (outcome.multiple or 1), None)
        wanted = Range(*(None if end is None else end - modifier for end in (totals.low, totals.high)))
        taken = (share * _within(wanted, pools, dice.explode, face) for face, share in naturals.items() if share)
        return _within(wanted, pools, dice.explode, None) - sum(taken)

    return {name: chance(outcome) for name, outcome in outcomes.items()}


def _all_show(pools: _Pools, face: int) -> Fraction:
    return prod((Fraction(face <= sides, sides**count) for count, sides in pools), start=Fraction(1))


def _within(wanted: Range, pools: _Pools, explode: bool, first_face: int | None) -> Fraction:
    # Totals past the range's ends are all alike to it, so cutting an endless explosion off there loses nothing.
    beyond = max(wanted.low or 0, wanted.high or 0, 0) + 1
    totals = _totals(pools, first_face, 2 ** beyond.bit_length() if explode else None)
    return Fraction(sum(ways for total, ways in totals.items() if total in wanted), totals.denominator())


@cache
def _totals(pools: _Pools, first_face: int | None, ceiling: int | None) -> "Die[int]":
    """The highest of the pools' sums. With a `ceiling`, the dice explode, and are followed that far."""
    import icepool

    def one(sides: int) -> "Die[int]":
        die = icepool.d(sides)
        if ceiling:
            die = die.explode(depth=ceiling // sides)
        if first_face is None:
            return die
        return die + sides if ceiling and first_face == sides else icepool.Die([first_face])

    sums = [count @ one(sides) for count, sides in pools]
    return icepool.highest(*sums) if len(sums) > 1 else sums[0]


def percent(chance: Fraction, places: int = 0) -> str:
    """Halves round up, and only the impossible and the certain read as 0 and 100."""
    scale = 10**places
    steps = int(chance * 100 * scale + Fraction(1, 2))
    kept = min(max(steps, 1), 100 * scale - 1) if 0 < chance < 1 else steps
    sign = "<" if kept > steps else ">" if kept < steps else ""
    return f"{sign}{kept / scale:.{places}f}"
