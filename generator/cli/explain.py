"""playpress explain"""

import textwrap

import click

from generator.cli.reporting import say
from generator.diagnostics import CannotRun
from generator.model.names import fold_key, suggest


@click.command()
@click.argument("rule", required=False)
def explain(rule: str | None) -> None:
    """Say what a rule is for, with examples. With no RULE, list them all."""
    from generator.rules import catalogue

    rules = catalogue()
    if rule is None:
        for each in rules.values():
            say(f"{each.id:20} {each.level:8} {each.summary}")
        return
    if (found := rules.get(fold_key(rule))) is None:
        raise CannotRun(f"There is no rule '{rule}'.", suggest(rule, rules) or "'playpress explain' lists them.")
    fixed = ", and cannot be turned off" if found.is_fixed else ""
    click.echo(f"{found.id} ({found.level}{fixed})\n\n{found.summary}\n\n{found.reason}")
    for heading, example in (("Fails", found.failing), ("Passes", found.passing)):
        click.echo(f"\n{heading}:\n{textwrap.indent(example, '    ')}")
