"""Curly quotes, en dashes and minus signs."""

import re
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
_STAND_IN = "\ufffc"


def polish(runs: list[Run]) -> tuple[Run, ...]:
    """Quotes are judged across runs, since emphasis often starts just inside one."""
    pieces = [run.words or (" " if run.kind == "break" else _STAND_IN) for run in runs]
    joined = "".join(pieces)
    if not re.search("['\"-]", joined):
        return tuple(runs)
    for pattern, replacement in _REPLACEMENTS:
        joined = pattern.sub(replacement, joined)
    polished, start = [], 0
    for run, piece in zip(runs, pieces, strict=True):
        polished.append(replace(run, words=joined[start : start + len(piece)]) if run.words else run)
        start += len(piece)
    return tuple(polished)
