"""Trying a recipe in a scratch folder, and changing what fails until the document passes `check --strict`."""

import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from generator.authoring.creating import create
from generator.authoring.drafts import Draft
from generator.authoring.recipes import Chosen, Recipe
from generator.diagnostics import CannotRun, Diagnostic
from generator.loading.files import real
from generator.model.parts import Format
from generator.pipeline.request import Request
from generator.pipeline.run import Run
from generator.rules import catalogue

_MOST_TRIALS = 16
# A document can cause these, though they may point at its form.
_REPORTED_IN_THE_FORM = ("overflow", "broken-check")
_KEY = re.compile(r"(\s*(?:- )?)([^\s#:][^:]*):")


@dataclass(frozen=True)
class _Fault:
    """`keys` are those that the faulty line lies under, outermost first."""

    rule: str
    keys: tuple[str, ...]


def faults_in(path: Path, paper: str, layout: bool) -> list[Diagnostic]:
    """What `check --strict` would hold against this file. Faults elsewhere in its game are not its own."""
    request = Request((str(path),), format=Format(paper), jobs=1)
    try:
        found = Run(request).check(layout).diagnostics
    except CannotRun:
        if not layout:
            raise
        return []  # without Pango one can still write, though not print
    return [
        each
        for each in found
        if each.severity != "note"
        and (each.rule in _REPORTED_IN_THE_FORM or each.span.file == str(path) or each.span.cell)
    ]


def best_draft(recipe: Recipe, draft_of: Callable[[Chosen], Draft], file_name: str, paper: str) -> Draft:
    turns = dict.fromkeys(recipe.alternatives, 0)
    tried: list[tuple[Draft, list[_Fault]]] = []
    for _ in range(_MOST_TRIALS):
        draft = draft_of({key: recipe.alternatives[key][turn] for key, turn in turns.items()})
        if not (faults := _try(draft, file_name, paper)):
            return replace(draft, is_proved=True)
        tried.append((draft, faults))
        can_change = {key for key, turn in turns.items() if turn + 1 < len(recipe.alternatives[key])}
        if not (blamed := {key for fault in faults for key in _blamed(fault, recipe)} & can_change):
            break
        turns = {key: turn + (key in blamed) for key, turn in turns.items()}
    return _excused(*min(tried, key=lambda trial: (sum(map(_is_fixed, trial[1])), len(trial[1]))))


def _try(draft: Draft, file_name: str, paper: str) -> list[_Fault]:
    with tempfile.TemporaryDirectory(prefix="playpress-") as folder:
        path = real(Path(folder)) / file_name
        files = draft.files(path)
        create(files)
        found = faults_in(path, paper, layout=False) or faults_in(path, paper, layout=True)
    lines = files[path].decode().split("\n")
    return [
        _Fault(each.rule, _keys_over(lines, each.span.line) if each.span.file == str(path) else ()) for each in found
    ]


def _keys_over(lines: list[str], number: int) -> tuple[str, ...]:
    keys: list[str] = []
    depth = float("inf")
    for match in filter(None, map(_KEY.match, reversed(lines[:number]))):
        if len(match[1]) < depth:
            depth = len(match[1])
            keys.insert(0, match[2])
    return tuple(keys)


def _blamed(fault: _Fault, recipe: Recipe) -> set[str]:
    keys = set(recipe.alternatives)
    if check := next((check for check in recipe.checks if check.id == fault.rule), None):
        words = set(re.findall(r"\w+", check.test))
        return {key for key in keys if key.replace("-", "_") in words}
    given = {key for key in keys if recipe.alternatives[key][0] is not None}
    return given if fault.rule == "overflow" else keys.intersection(fault.keys) or keys


def _is_fixed(fault: _Fault) -> bool:
    rule = catalogue().get(fault.rule)
    return bool(rule and rule.is_fixed)


def _excused(draft: Draft, faults: list[_Fault]) -> Draft:
    """The author must meet what no stand-in could. `check` asks for each such comment to go once it is met."""
    ignores: dict[str, tuple[str, ...]] = {}
    for fault in dict.fromkeys(
        _Fault(each.rule, each.keys[:1]) for each in faults if each.keys and not _is_fixed(each)
    ):
        ignores[fault.keys[0]] = (*ignores.get(fault.keys[0], ()), fault.rule)
    return replace(draft, ignores=ignores)
