"""`# playpress: ignore[rule-id]` comments."""

import re
from collections.abc import Iterator

from generator.diagnostics import Span
from generator.model.pack import Ignore
from generator.model.source import Node, Scalar, descendants

_COMMENT = re.compile(r"(?:^|(?<=\s))#\s*playpress:\s*(?:ignore\s*\[([^\]]*)\])?", re.IGNORECASE)


def find_ignores(text: str, file: str, root: Node) -> Iterator[Ignore]:
    """A comment covers the key or item below it, or the one on its own line, with all that is nested in it."""
    if "playpress:" not in text.lower():
        return
    lines = text.split("\n")
    texts = [node.origin for node in descendants(root) if isinstance(node, Scalar)]
    for index, line in enumerate(lines):
        match = _COMMENT.search(line)
        if not match or _inside_text(texts, index + 1, match.start() + 1):
            continue
        first = next((n for n in range(index, len(lines)) if _is_content(lines[n])), len(lines) - 1)
        covered = range(first + 1, _last_line(lines, first) + 2)
        span = Span(file, index + 1, match.start() + 1, len(line) + 1, (line,))
        for rule in (match[1] or "").split(","):
            yield Ignore(rule.strip(), span.find(rule.strip()), covered)


def _inside_text(texts: list[Span], line: int, column: int) -> bool:
    return any((span.line, span.column) < (line, column) < (span.end_line, span.end_column) for span in texts)


def _is_content(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#")


def _last_line(lines: list[str], first: int) -> int:
    def depth(line: str) -> float:
        # A list may sit at the same indent as its key.
        return len(line) - len(line.lstrip()) + (0.5 if line.lstrip().startswith("-") else 0)

    ends = (n for n in range(first + 1, len(lines)) if _is_content(lines[n]) and depth(lines[n]) <= depth(lines[first]))
    return next(ends, len(lines)) - 1
