"""CSV, TSV, XLSX and ODS files as rows of text."""

import csv
import datetime
import io
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from generator.diagnostics import Diagnostic, Refusal, Span
from generator.loading.files import decode, read_bytes, real
from generator.model import limits
from generator.model.base import Report
from generator.model.names import either, fold, suggest
from generator.model.pack import Bounds
from generator.model.source import Scalar
from generator.model.values import path_from

TEXT_ENDINGS = (".csv", ".tsv", ".txt")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".ods")
_DELIMITERS = ",;\t|"
# A row's filled cells, by column.
Row = dict[int, Scalar]


def read_spreadsheet(
    name: Scalar, worksheet: Scalar | None, encoding: Scalar | None, bounds: Bounds, report: Report
) -> list[Row]:
    """The rows that are not empty."""
    path = path_from(name.origin, name)
    if path.suffix.lower() not in TEXT_ENDINGS + WORKBOOK_ENDINGS:
        hint = "Give a list of cards, or the path of a CSV, TSV, XLSX or ODS file."
        raise Refusal("wrong-type", name.origin, f"'{name}' is not a spreadsheet.", hint)
    if not bounds.allow(real(path), name.origin):
        raise Refusal("outside-pack", name.origin, f"'{name}' is outside this pack's folder.", "Copy it inside.")
    data = read_bytes(path, name.origin)
    if path.suffix.lower() in WORKBOOK_ENDINGS:
        rows = _rows(_workbook(data, name, worksheet, report), path)
    else:
        rows = _rows(_delimited(decode(data, path, report, encoding), path), path)
    if not rows:
        raise Refusal("missing-key", name.origin, f"'{name}' is empty.", "Give it a row of headings, and a row a card.")
    return rows


def _rows(table: Iterable[list[str]], path: Path) -> list[Row]:
    rows = []
    for number, cells in enumerate(table, 1):
        filled = {column: text for column, cell in enumerate(cells, 1) if cell and (text := cell.strip())}
        if filled:
            rows.append({c: Scalar(text, _cell(path, number, c, text)) for c, text in filled.items()})
        if len(rows) > limits.CARDS + 100:
            message = f"This spreadsheet has over {limits.CARDS:,} rows."
            raise Refusal("too-large", Span(str(path), number), message, "Split it into several decks.")
    return rows


def _cell(path: Path, row: int, column: int, text: str) -> Span:
    return Span(str(path), row, column, lines=(text,), cell=True)


def _delimited(text: str, path: Path) -> Iterable[list[str]]:
    # Excel hides a first line such as "sep=;", so it is not counted as a row.
    if declared := re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _regularity(text, candidate))
    number = 0
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True):
            number += 1
            yield cells
    except (csv.Error, ValueError) as error:
        message = f"This row cannot be read ({error}): a quote is not closed, or text follows its end."
        hint = 'Put the whole cell in double quotes, and double those inside it: "say ""hi"", go".'
        raise Refusal("bad-spreadsheet", Span(str(path), number + 1), message, hint) from error


def _regularity(text: str, delimiter: str) -> tuple[float, int]:
    """How evenly a delimiter cuts the first rows. Text is full of commas, but a heading has none."""
    lines = [line for line in re.sub(r'"[^"]*"', "x", text[:20_000]).split("\n")[:50] if line.strip()]
    counts = Counter(line.count(delimiter) for line in lines)
    cuts, times = max(((n, times) for n, times in counts.items() if n), key=lambda pair: pair[1], default=(0, 0))
    in_heading = any(line.count(delimiter) == cuts for line in lines[: max(1, min(4, len(lines) // 2))])
    return times * (1 if in_heading else 0.1), cuts


def _workbook(data: bytes, name: Scalar, worksheet: Scalar | None, report: Report) -> Iterable[list[str]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_unpacked_size(data, name)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        titles = workbook.sheet_names
        chosen = next((title for title in titles if worksheet is None or fold(title) == fold(worksheet)), None)
        if chosen is None:
            message = f"'{name}' has no worksheet '{worksheet}'."
            raise Refusal("unknown-id", (worksheet or name).origin, message, suggest(worksheet or "", titles))
        if worksheet is None and len(titles) > 1:
            message = f"Only the first worksheet, '{chosen}', was read, and not {either(titles[1:])}."
            report(Diagnostic("unread-cells", name.origin, message, "Name the one to read with 'worksheet'."))
        table = workbook.get_sheet_by_name(chosen).to_python(skip_empty_area=False)
    except (CalamineError, zipfile.BadZipFile, OSError, RuntimeError, EOFError) as error:
        message = f"'{name}' cannot be read as a workbook: {error}."
        raise Refusal("bad-spreadsheet", name.origin, message, "Save it again, without a password.") from error
    return ([_as_shown(value) for value in cells] for cells in table)


def _check_unpacked_size(data: bytes, name: Scalar) -> None:
    """A few bytes can unpack to gigabytes, or name one cell so far out that the grid fills the memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            message = f"'{name}' unpacks to over {limits.UNPACKED_BYTES >> 20} MiB."
            raise Refusal("too-large", name.origin, message, "Save just the cards' worksheet, as CSV.")
        for member in archive.namelist():
            if member.endswith(".xml") and _grid_cells(archive.read(member)) > limits.CELLS:
                message = f"'{name}' spreads over more than {limits.CELLS:,} cells."
                raise Refusal("too-large", name.origin, message, "Delete stray cells far from the table.")


def _grid_cells(xml: bytes) -> int:
    rows = columns = 0
    for match in re.finditer(rb'<(?:\w+:)?c\s[^>]*?r=["\']([A-Z]{1,3})(\d{1,9})["\'][^>]*(?<!/)>', xml):
        columns = max(columns, sum((letter - 64) * 26**place for place, letter in enumerate(reversed(match[1]))))
        rows = max(rows, int(match[2]))
    row = 0
    for match in re.finditer(rb"<table:table-row\b([^>]*)>(.*?)</table:table-row>", xml, re.DOTALL):
        row += _repeats(match[1])
        if (end := match[2].rfind(b"office:value-type")) >= 0:
            cells = re.finditer(rb"<table:table-cell\b[^>]*", match[2])
            rows, columns = row, max(columns, sum(_repeats(cell[0]) for cell in cells if cell.start() < end))
    return rows * columns


def _repeats(attributes: bytes) -> int:
    match = re.search(rb'-repeated=["\'](\d{1,12})', attributes)
    return int(match[1]) if match else 1


def _as_shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value.minute:02}" + (f":{value.second:02}" if value.second else "")
    text = unicodedata.normalize("NFC", str(value)).replace("\r\n", "\n")
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f]", " ", text)
