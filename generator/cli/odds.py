"""playpress odds"""

import textwrap
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import click

from generator.cli import options
from generator.cli.reporting import pack_or_exit, print_json, say
from generator.diagnostics import CannotRun

if TYPE_CHECKING:
    from generator.model.pack import Pack

_Table = tuple[str, list[list[str]]]


@click.command()
@options.sources
@options.report_format()
def odds(sources: tuple[str, ...], style: str) -> None:
    """Show the exact chances of a game's dice.

    SOURCE is a bundled game's id, a pack's folder, or a playbook of your own to set beside its game's.
    """
    pack = _pack_with_dice(sources, style)
    if style == "json":
        print_json(_as_json(pack))
        return
    assert pack.game.dice
    passages = [_aligned(*table) for table in (*_dice_tables(pack), *_playbook_tables(pack))]
    if reading := pack.game.dice.reading:
        passages.insert(0, textwrap.wrap(reading.plain, 100))
    for line in [line for passage in passages for line in ("", *passage)][1:]:
        say(line)


def _pack_with_dice(sources: tuple[str, ...], style: str) -> "Pack":
    from generator.pipeline.sources import load_projects

    projects = load_projects(sources)
    pack = pack_or_exit(projects, style)
    if len(projects) > 1:
        raise CannotRun("These sources are for different games.", "Ask for one game's odds at a time.")
    if lack := pack.game.lack_for_odds:
        raise CannotRun(*lack)
    return pack


def _as_json(pack: "Pack") -> dict[str, Any]:
    from generator.odds.playbooks import attempts
    from generator.odds.tables import cells

    def exactly(chances: dict[str, Fraction]) -> dict[str, Any]:
        return {name: {"fraction": str(chance), "probability": float(chance)} for name, chance in chances.items()}

    dice = pack.game.dice
    assert dice
    varying = "target" if dice.targets else "modifier"
    return {
        "game": pack.id,
        "reading": dice.reading.plain if dice.reading else None,
        "rolls": [{"roll": cell.roll, varying: cell.number, "chances": exactly(cell.chances)} for cell in cells(pack)],
        "playbooks": [vars(attempt) | {"chances": exactly(attempt.chances)} for attempt in attempts(pack)],
    }


def _dice_tables(pack: "Pack") -> Iterator[_Table]:
    from generator.odds.tables import cells, column_heading, game_outcomes

    dice, outcomes, found = pack.game.dice, game_outcomes(pack), cells(pack)
    assert dice
    headings = ["", *(column_heading(pack, number) for number in dice.columns)]

    def row(roll: str, outcome: str) -> list[str]:
        return [_shown(cell.chances[outcome]) for cell in found if cell.roll == roll]

    if len(dice.roll) == 1:
        title = f"{dice.roll[0]}, by {'target' if dice.targets else 'modifier'}"
        yield title, [headings, *([name, *row(dice.roll[0], name)] for name in outcomes)]
        return
    for name, outcome in outcomes.items():
        rows = [[roll, *row(roll, name)] for roll in dice.roll]
        yield name, [each[:2] for each in rows] if outcome.natural else [headings, *rows]


def _playbook_tables(pack: "Pack") -> Iterator[_Table]:
    """A table for each outcome that a higher stat always helps."""
    from generator.odds.playbooks import attempts
    from generator.odds.tables import game_outcomes

    found = {(each.move, each.playbook): each for each in attempts(pack)}
    moves, playbooks = (list(dict.fromkeys(key[part] for key in found)) for part in (0, 1))
    outcomes = game_outcomes(pack)
    rising = [name for name, outcome in outcomes.items() if outcome.total and outcome.total.high is None]
    for name in (rising or outcomes) if found else ():
        chances = {key: attempt.chances[name] for key, attempt in found.items()}
        rows = [[move, *(_shown(chances.get((move, playbook))) for playbook in playbooks)] for move in moves]
        columns = ([chance for (_, whose), chance in chances.items() if whose == playbook] for playbook in playbooks)
        means = ["Mean", *(_shown(sum(column, Fraction()) / len(column)) for column in columns)]
        yield f"{name}, by playbook, from the printed stats alone", [["", *playbooks], *rows, means]


def _shown(chance: Fraction | None) -> str:
    from generator.odds.chances import percent

    return "-" if chance is None else f"{percent(chance, 1)}%"


def _aligned(title: str, rows: list[list[str]]) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ("  ".join([label.ljust(first), *map(str.rjust, rest, widths)]) for label, *rest in rows)
    return [title, *(f"  {line}" for line in lines)]
