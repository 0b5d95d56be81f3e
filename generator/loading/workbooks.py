"""XLSX and ODS files. A few bytes of one can ask for gigabytes or crash the reader, so a worker opens them."""

import datetime
import io
import os
import posixpath
import re
import zipfile
from typing import NamedTuple
from xml.etree import ElementTree

from generator.diagnostics import Diagnostic, Refusal
from generator.model import limits
from generator.model.base import Report
from generator.model.names import either, fold, shortened, suggest
from generator.model.source import Scalar
from generator.workers import Stopped, run_jobs

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_SAVE_AS_CSV = "Delete any stray cells far from the table, or save just the cards' worksheet as CSV."


class _Job(NamedTuple):
    data: bytes
    name: Scalar
    worksheet: Scalar | None


class _Table(NamedTuple):
    title: str
    passed_over: list[str]
    rows: list[tuple[int, list[str]]]


def read_workbook(data: bytes, name: Scalar, worksheet: Scalar | None, report: Report) -> list[tuple[int, list[str]]]:
    """The rows that are not empty, each with its number."""
    ((_, table),) = run_jobs(_read_or_refuse, [_Job(data, name, worksheet)], 1, limits.WORKBOOK_SECONDS)
    if isinstance(table, Stopped):
        raise Refusal("too-large", name.origin, f"'{name}' takes too much time or memory to read.", _SAVE_AS_CSV)
    if isinstance(table, Refusal):
        raise table
    if table.passed_over:
        message = f"Only the first worksheet, '{table.title}', was read, and not {either(table.passed_over)}."
        report(Diagnostic("unread-cells", name.origin, message, "Name the one to read with 'worksheet'."))
    return table.rows


def _read_or_refuse(job: _Job) -> _Table | Refusal:
    # The library writes its own account of a crash to standard error.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    try:
        return _read(*job)
    except Refusal as refusal:
        return refusal
    except MemoryError:
        raise
    except BaseException as error:  # a panic in the library is no Exception
        if "limit exceeded" in str(error):
            return _too_wide(job.name)
        message = f"'{job.name}' cannot be read as a workbook: {shortened(str(error), 100).rstrip('.')}."
        return Refusal("bad-spreadsheet", job.name.origin, message, "Save it again, without a password.")


def _read(data: bytes, name: Scalar, worksheet: Scalar | None) -> _Table:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
        raise Refusal(
            "too-large", name.origin, f"'{name}' unpacks to over {limits.UNPACKED_BYTES >> 20} MiB.", _SAVE_AS_CSV
        )
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    if worksheet is None:
        title, *passed_over = (
            each.name for each in workbook.sheets_metadata if each.visible == SheetVisibleEnum.Visible
        )
    else:
        title, passed_over = _title_like(worksheet, workbook.sheet_names, name), []
    sheet = workbook.get_sheet_by_name(title)
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > limits.CELLS:
        raise _too_wide(name)
    if cell := _cell_without_value(archive, title):
        message = f"The formula in cell {cell} of '{name}' has no value, so nothing would be printed for it."
        hint = "Open the file in a spreadsheet program, mend any error in that cell, and save it."
        raise Refusal("bad-spreadsheet", name.origin, message, hint)
    rows, characters = [], 0
    for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
        if values.count("") < len(values):
            cells = list(map(_as_shown, values))
            rows.append((number, cells))
            characters += sum(map(len, cells))
        if characters > limits.MERGED_CHARACTERS:
            raise Refusal(
                "too-large", name.origin, f"'{name}' has over {limits.MERGED_CHARACTERS:,} characters.", _SAVE_AS_CSV
            )
    return _Table(title, passed_over, rows)


def _too_wide(name: Scalar) -> Refusal:
    return Refusal("too-large", name.origin, f"'{name}' spreads over more than {limits.CELLS:,} cells.", _SAVE_AS_CSV)


def _title_like(wanted: Scalar, titles: list[str], name: Scalar) -> str:
    title = next((title for title in titles if fold(title) == fold(wanted)), None)
    if title is None:
        raise Refusal("unknown-id", wanted.origin, f"'{name}' has no worksheet '{wanted}'.", suggest(wanted, titles))
    return title


def _cell_without_value(archive: zipfile.ZipFile, title: str) -> str | None:
    """The library reads an XLSX error, or a formula that no program has worked out, as an empty cell."""
    try:
        sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        ids = [
            value
            for sheet in sheets
            if sheet.get("name") == title
            for key, value in sheet.items()
            if key.endswith("}id")
        ]
        target = next(link.attrib["Target"] for link in links if link.get("Id") in ids)
        xml = archive.read(posixpath.join("xl", target).lstrip("/"))
    except (KeyError, StopIteration):  # ODS keeps what a cell shows
        return None
    if not re.search(rb"""[<:]f[ >/]|t=["']e["']""", xml):
        return None
    for cell in ElementTree.fromstring(xml).iterfind(".//{*}c"):
        is_unworked = cell.find("{*}f") is not None and not cell.findtext("{*}v") and cell.get("t", "n") == "n"
        if is_unworked or cell.get("t") == "e":
            return cell.get("r", "?")
    return None


def _as_shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value.minute:02}" + (f":{value.second:02}" if value.second else "")
    return _CONTROL.sub(" ", str(value).replace("\r\n", "\n")) if value != "" else ""
