"""playpress check"""

import click

from generator.cli import options
from generator.cli.reporting import progress_bar, report, say, tally
from generator.model.names import counted


@click.command()
@options.sources
@options.strict
@click.option("--no-layout", is_flag=True, help="Skip the page, for speed. Overflow and missing glyphs are not found.")
@options.paper
@options.jobs
@options.no_cache
@options.report_format("github", "sarif")
def check(
    sources: tuple[str, ...], strict: bool, no_layout: bool, paper: str, jobs: int | None, no_cache: bool, style: str
) -> None:
    """Report everything that build would, and write nothing.

    SOURCE is a bundled game's id, a pack's folder or a file. With none, it is the pack in this folder.
    """
    from generator.model.parts import Format
    from generator.pipeline.request import Request
    from generator.pipeline.run import Run

    request = Request(sources, format=Format(paper), strict=strict, jobs=jobs, use_cache=not no_cache)
    with progress_bar() as progress:
        outcome = Run(request, progress).check(layout=not no_layout)
    report(outcome, style)
    if style == "text":
        say(f"{tally(outcome)}." if outcome.diagnostics else f"No faults in {counted(outcome.documents, 'document')}.")
    raise SystemExit(int(outcome.failed(strict)))
