"""Curly quotes, en dashes, minus signs, and the spaces at which a line should not end."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.model.text import Run

# Every replacement is one character for one, so the result can be cut back into the runs that it came from.
_REPLACEMENTS = [
    (re.compile(r"(?<![\w-])(\d+)-(\d+)(?![\w-])"), r"\1–\2"),
    (re.compile(r"(?<![^\s(\[/=,:;\"“])-(?=\d|[dD]\d)"), "−"),
    (re.compile(r'(?<![^\s(\[{—–/\'])"(?=\S)'), "“"),
    (re.compile('"'), "”"),
    # An opening quote needs a closing one; otherwise it is an apostrophe, as in 'Tis.
    (re.compile(r"(?<![^\s(\[{—–/“])'(?=\S(?:.{0,400}?\S)?'(?!\w))"), "‘"),
    (re.compile("'"), "’"),
]
_TIES = re.compile(r" (?:(?<=[+−]\d )(?=[^\W\d]{1,8}\b)|(?<!\S{10} )(?=\d\d?[.:](?!\S)|\S{1,6}$))")
_RANGE = re.compile(r"(?<=\d)–(?=\d)")
_STAND_IN = "\ufffc"


def polish(runs: list[Run]) -> tuple[Run, ...]:
    """Quotes are judged across runs, since emphasis often starts just inside one."""
    joined = _joined(runs)
    if not re.search("['\"-]", joined):
        return tuple(runs)
    for pattern, replacement in _REPLACEMENTS:
        joined = pattern.sub(replacement, joined)
    return _cut_like(joined, runs)


def with_ties(runs: Sequence[Run]) -> Sequence[Run]:
    """Forbids a break after a modifier, inside a range, before a closing number, and before a short last word."""
    joined = _joined(runs)
    # A shorter text may be in a cell that is only as wide as its longest word.
    if len(joined) <= 28:
        return runs
    # Unlike a no-break space, a space and a word joiner can be searched for and copied as a plain space.
    marked = _cut_like(_TIES.sub("\0", joined), runs)
    return [replace(run, words=_RANGE.sub("–\u2060", run.words).replace("\0", " \u2060")) for run in marked]


def _joined(runs: Sequence[Run]) -> str:
    return "".join(run.words or (" " if run.kind == "break" else _STAND_IN) for run in runs)


def _cut_like(joined: str, runs: Sequence[Run]) -> tuple[Run, ...]:
    cut, start = [], 0
    for run in runs:
        cut.append(replace(run, words=joined[start : start + len(run.words)]) if run.words else run)
        start += len(run.words) or 1
    return tuple(cut)
