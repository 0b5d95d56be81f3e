"""playpress doctor"""

import click

from generator.cli.reporting import say


@click.command()
def doctor() -> None:
    """Check that this machine has what printing needs, and say how to get what it lacks."""
    from generator.authoring.health import examine_machine

    verdicts = examine_machine()
    for verdict in verdicts:
        say(f"{verdict.status:8} {verdict.subject:15} {verdict.detail}")
        if verdict.fix:
            say(f"{'':8} fix: {verdict.fix}")
    failed = any(verdict.status == "error" for verdict in verdicts)
    say("playpress cannot print until that is mended." if failed else "playpress is ready to print.")
    raise SystemExit(int(failed))
