"""Giving diagnostics their severity, and honouring a pack's settings and ignore comments."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.diagnostics import Diagnostic
from generator.model.names import fold_key, suggest
from generator.model.pack import Ignore, Pack
from generator.rules import catalogue


class Findings:
    def __init__(self, pack: Pack | None, ignores: Iterable[Ignore]) -> None:
        self._levels = {fold_key(rule): level for rule, level in pack.game.rules.items()} if pack else {}
        self._checks = pack.check_ids() if pack else set()
        self._ignores = list(ignores)
        self._used: set[Ignore] = set()
        self._found: dict[tuple[object, ...], Diagnostic] = {}

    def add(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            rule = catalogue().get(diagnostic.rule)
            level: str = diagnostic.severity or (rule.level if rule else "error")
            if not (rule and rule.is_fixed):
                level = self._levels.get(fold_key(diagnostic.rule), level)
                covering = {ignore for ignore in self._ignores if _covers(ignore, diagnostic)}
                self._used |= covering
                level = "ignore" if covering else level
            if level != "ignore":
                key = diagnostic.span, diagnostic.rule, diagnostic.message
                self._found.setdefault(key, replace(diagnostic, severity=level))  # type: ignore[arg-type]

    def review_ignores(self, files_laid_out: set[str]) -> None:
        """An ignore for a rule of the page can only be called unused in a file that was laid out."""
        self.add(list(self._idle_ignores(files_laid_out)))

    def _idle_ignores(self, files_laid_out: set[str]) -> Iterator[Diagnostic]:
        known = [*catalogue(), *self._checks]
        for ignore in self._ignores:
            rule = catalogue().get(ignore.rule)
            if ignore.rule not in known:
                message = f"There is no rule '{ignore.rule}'." if ignore.rule else "This comment names no rule."
                hint = suggest(ignore.rule, known) or "Write it like '# playpress: ignore[item-count]'."
                yield Diagnostic("unknown-rule", ignore.origin, message, hint)
            elif rule and rule.is_fixed:
                message = f"'{ignore.rule}' cannot be ignored, since text would be lost."
                yield Diagnostic("unused-ignore", ignore.origin, message, "Remove the comment, and mend the fault.")
            elif ignore not in self._used and (
                not rule or not rule.needs_layout or ignore.origin.file in files_laid_out
            ):
                message = f"Nothing here breaks '{ignore.rule}'."
                yield Diagnostic("unused-ignore", ignore.origin, message, "Remove the comment.")

    def in_order(self) -> list[Diagnostic]:
        return sorted(self._found.values(), key=lambda diagnostic: diagnostic.span)

    def errors(self) -> list[Diagnostic]:
        return [diagnostic for diagnostic in self._found.values() if diagnostic.severity == "error"]


def _covers(ignore: Ignore, diagnostic: Diagnostic) -> bool:
    span = diagnostic.span
    return ignore.rule == diagnostic.rule and ignore.origin.file == span.file and span.line in ignore.lines
