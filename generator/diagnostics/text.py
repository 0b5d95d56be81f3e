"""Diagnostics for a terminal."""

import re
import unicodedata

from generator.diagnostics.diagnostic import Diagnostic
from generator.diagnostics.span import Span

_COLOURS = {"error": "1;31", "warning": "1;33", "note": "1;36", "frame": "34", "strong": "1"}
_WIDEST_EXCERPT = 110
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """An author's text must not move the cursor, start a line of its own or give a CI runner orders."""
    return _UNSAFE.sub(lambda match: " " if match[0] in "\t\n" else "\ufffd", text).replace("##[", "## [")


def place(span: Span) -> str:
    return harmless(f"{span.shown_file}:{span.line}:{span.column}").replace("::", ": :")


def as_text(diagnostic: Diagnostic, colour: bool = False) -> str:
    def paint(text: str, style: str) -> str:
        return f"\x1b[{_COLOURS[style]}m{text}\x1b[0m" if colour else text

    severity, span = diagnostic.severity or "error", diagnostic.span
    label = paint(f"{severity}[{harmless(diagnostic.rule)}]", severity)
    lines = [f"{place(span)}: {label}: {paint(harmless(diagnostic.message), 'strong')}"]
    number = f"row {span.line}" if span.cell else str(span.line)
    margin = " " * (len(number) + 2)
    if span.lines and span.lines[0].strip():
        before, marked, after = _excerpt(span)
        lines.append(paint(f" {number} |", "frame") + f" {before}{marked}{after}".rstrip())
        lines.append(
            paint(f"{margin}|", "frame") + " " * (_width(before) + 1) + paint("^" * max(_width(marked), 1), severity)
        )
    if diagnostic.related:
        lines.append(f"{margin}{paint('see', 'frame')}: {place(diagnostic.related)}")
    if diagnostic.hint:
        lines.append(f"{margin}{paint('fix', 'frame')}: {harmless(diagnostic.hint[:2000])}")
    return "\n".join(lines)


def _excerpt(span: Span) -> tuple[str, str, str]:
    """The first line, cut at the span's ends. A long one is shortened round the span."""
    line = span.lines[0].partition("\n")[0]
    start = 0 if span.cell else span.column - 1
    stop = span.end_column - 1 if len(span.lines) == 1 and span.end_column and not span.cell else len(line)
    before, marked, after = line[:start], line[start:stop], line[max(stop, start) :]
    if len(line) > _WIDEST_EXCERPT:
        before = "…" + before[-40:] if len(before) > 40 else before
        marked, after = (marked[:70], "…") if len(marked) > 70 else (marked, after[:30] + "…" * (len(after) > 30))
    return harmless(before), harmless(marked), harmless(after)


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
