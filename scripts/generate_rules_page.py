"""Writes docs/rules.md from the rules' docstrings."""

from pathlib import Path

from generator.diagnostics.catalogue import ABOUT_EXAMPLES, Rule
from generator.rules import catalogue

PAGE = Path(__file__).resolve().parent.parent / "docs" / "rules.md"

INTRODUCTION = f"""\
<!-- Generated from the docstrings in generator/rules/ by `make docs`. -->

# Rules

`playpress check` and `playpress build` apply these rules, and `playpress explain RULE` prints one.
[Checking in CI](ci.md) shows how to change a rule's level or ignore one finding.

A *fixed* rule guards against lost text, so it is always an error. A *layout* rule is skipped by `--no-layout`.

{ABOUT_EXAMPLES}

| Rule | Level | Finds |
|---|---|---|"""


def level(rule: Rule) -> str:
    return ", ".join([rule.level, *["fixed"] * rule.is_fixed, *["layout"] * rule.needs_layout])


def section(rule: Rule) -> str:
    return (
        f"## {rule.id}\n\n{rule.summary} Level: {level(rule)}.\n\n{rule.reason}\n\n"
        f"Fails:\n\n```yaml\n{rule.failing}\n```\n\nPasses:\n\n```yaml\n{rule.passing}\n```"
    )


def rules_page() -> str:
    rules = sorted(catalogue().values(), key=lambda rule: rule.id)
    rows = [f"| [{rule.id}](#{rule.id}) | {level(rule)} | {rule.summary} |" for rule in rules]
    return "\n\n".join(["\n".join([INTRODUCTION, *rows]), *map(section, rules)]) + "\n"


def main() -> None:
    PAGE.write_text(rules_page(), encoding="utf-8")


if __name__ == "__main__":
    main()
