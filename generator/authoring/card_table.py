"""A new deck's cards as a spreadsheet."""

import csv
import io
from typing import Any

DELIMITERS = {".csv": ",", ".tsv": "\t"}


def as_in_cells(cards: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A cell can list only names, so a move or an entry with keys of its own is cut down to that."""

    def named(item: Any) -> Any:
        return item.get("name", item.get("text", "")) if isinstance(item, dict) else item

    return [
        {key: list(map(named, value)) if isinstance(value, list) else value for key, value in card.items()}
        for card in cards
    ]


def as_spreadsheet(cards: list[dict[str, Any]], delimiter: str) -> bytes:
    rows = [dict(pair for key, value in card.items() for pair in _cells(key, value)) for card in as_in_cells(cards)]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    # Without the mark, Excel would garble accents.
    return text.getvalue().encode("utf-8-sig")


def _cells(key: str, value: Any) -> list[tuple[str, str]]:
    """Each stat gets a column, and a list's items go on the lines of one cell."""
    if isinstance(value, dict):
        return [(stat, str(each)) for stat, each in value.items()]
    return [(key, "\n".join(map(str, value)) if isinstance(value, list) else str(value).strip())]
