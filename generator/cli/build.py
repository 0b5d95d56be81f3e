"""playpress build"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli import options
from generator.cli.reporting import progress_bar, report, say, tally
from generator.model import limits
from generator.model.names import counted
from generator.model.paper import PAPER_NAMES

if TYPE_CHECKING:
    from generator.pipeline.request import Outcome, Request


def _copies(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    pairs = [value.rpartition("=") for value in values]
    for name, _equals, count in pairs:
        if not name or not count.isdecimal() or int(count) > limits.COPIES:
            raise click.BadParameter(f"write it like basic-moves=2, with at most {limits.COPIES} copies.")
    return tuple((name, int(count)) for name, _, count in pairs)


@click.command()
@options.sources
@options.output
@options.paper
@click.option(
    "--players", type=click.IntRange(1, 100), metavar="N", help="Not counting the GM. [default: the game's usual]"
)
@options.only
@click.option("--bundle", metavar="NAME", help="Which of the game's bundles. [default: table]")
@click.option(
    "--with",
    "added",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Add a lone file to the bundle.",
)
@click.option(
    "--copies", multiple=True, metavar="ID=N", callback=_copies, help="Print N of one document; 0 leaves it out."
)
@click.option("--single-sided", is_flag=True, help="For a printer that prints one side.")
@click.option("--flip", type=click.Choice(["long", "short"]), help="The edge that your printer flips on.")
@options.strict
@options.jobs
@options.no_cache
@options.report_format("github", "sarif")
def build(style: str, **given: Any) -> None:
    """Check, then print.

    SOURCE is a bundled game's id, a pack's folder or a file. With none, it is the pack in this folder.
    """
    from generator.pipeline.run import Run

    request = _request(given)
    with progress_bar() as progress:
        outcome = Run(request, progress).build()
    finish(outcome, request, style)


def _request(given: dict[str, Any]) -> "Request":
    from generator.model.parts import Format
    from generator.model.printing import Printing
    from generator.pipeline.request import Request

    if given["single_sided"] and given["flip"]:
        raise click.UsageError("--flip is for printing on both sides, so it cannot go with --single-sided.")
    return Request(
        format=Format(given.pop("paper")),
        printing=Printing(given.pop("single_sided"), given.pop("flip")),
        use_cache=not given.pop("no_cache"),
        **given,
    )


def finish(outcome: "Outcome", request: "Request", style: str) -> None:
    report(outcome, style)
    failed = outcome.failed(request.strict)
    if style == "text" and failed:
        say(f"{tally(outcome)}. Nothing was written.")
    elif style == "text":
        _summarise(outcome, request)
    raise SystemExit(int(failed))


def _summarise(outcome: "Outcome", request: "Request") -> None:
    for product in (product for product in outcome.products if product.is_main):
        say(f"Wrote {product.path} ({counted(product.pages, 'page')}).")
        sides = (
            f"double-sided, flipping on the {product.edge} edge"
            if product.edge and product.pages > 1
            else "single-sided"
        )
        say(f"  Print it on {PAPER_NAMES[request.format.paper]} at 100%, {sides}.")
    others = [product.path.parent for product in outcome.products if not product.is_main]
    for folder in dict.fromkeys(others):
        say(f"Each document is also on its own in {folder}/ ({counted(others.count(folder), 'file')}).")
    if outcome.diagnostics:
        say(f"{tally(outcome)}.")
