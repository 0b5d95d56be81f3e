"""A game's outcomes, and their chances for each roll by modifier or by target."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from generator.model.dice import HIGHEST_TOTAL, Outcome, is_within
from generator.model.names import fold
from generator.model.pack import Pack
from generator.model.ranges import Range
from generator.odds.chances import chances


@dataclass(frozen=True)
class Cell:
    """`number` is the target if the dice have targets, and otherwise the modifier."""

    roll: str
    number: int
    chances: dict[str, Fraction]


def game_outcomes(pack: Pack) -> dict[str, Outcome]:
    """Those that the dice list; or else the ranges that a third or more of the moves use, then the game's results."""
    assert pack.game.dice
    if pack.game.dice.outcomes:
        return {str(name): outcome for name, outcome in pack.game.dice.outcomes.items()}
    named = {found: _named(name, found, pack) for name, found in pack.game.results.items() if found}
    by_move = [{result.range for result in move.results if result.range} for move in pack.moves if move.results]
    uses = Counter(found for ranges in by_move for found in ranges if found not in named)
    usual = [found for found, count in uses.items() if 3 * count >= len(by_move)]
    usual.sort(key=lambda found: (found.low is None, -(found.low or 0), _as_typed(found)))
    names = {found: _as_typed(found) for found in usual} | named
    return {
        name: Outcome.model_construct(total=found) for found, name in names.items() if is_within(found, HIGHEST_TOTAL)
    }


def _named(name: str, found: Range, pack: Pack) -> str:
    word = pack.look.labels.miss if fold(name) == "miss" else name[:1].upper() + name[1:]
    return f"{word} ({_as_typed(found)})"


def _as_typed(found: Range) -> str:
    if found.low is None or found.high is None:
        return f"{found.high}-" if found.low is None else f"{found.low}+"
    return str(found.low) if found.low == found.high else f"{found.low}-{found.high}"


def cells(pack: Pack) -> list[Cell]:
    dice, outcomes = pack.game.dice, game_outcomes(pack)
    assert dice
    varying = "target" if dice.targets else "modifier"
    return [
        Cell(str(roll), number, chances(dice, roll, outcomes, **{varying: number}))
        for roll in dice.roll
        for number in dice.columns
    ]


def column_heading(pack: Pack, number: int) -> str:
    assert pack.game.dice
    return pack.look.labels.target.replace("{n}", str(number)) if pack.game.dice.targets else f"{number:+}"
