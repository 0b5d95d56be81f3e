import csv
import io
import tempfile
from pathlib import Path

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from workbook_files import ods, xlsx

from generator.diagnostics import Refusal, Span
from generator.loading.files import decode
from generator.loading.spreadsheets import read_spreadsheet
from generator.loading.yaml_reader import read_yaml
from generator.model.pack import Bounds
from generator.model.source import Scalar

TEXT = st.text("ab é—:#-,;|'\"[]{}*&!%\\\n01.", max_size=12)
TREES = st.recursive(
    TEXT, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=4), max_leaves=12
)
SCRAPS = st.sampled_from([*"a:-[]{},#'\"|>?!%\t\n\xa0 ", ": ", "- ", "\n  ", "&a ", "*a", "<<: ", "---\n"])
TABLES = st.lists(st.lists(TEXT, min_size=2, max_size=2), max_size=5).map(lambda rows: [["name", "text"], *rows])


@given(st.dictionaries(TEXT, TREES, max_size=4), st.booleans())
def test_whatever_yaml_writes_is_read_back(tree, in_brackets):
    found = []
    assert read_yaml(yaml.safe_dump(tree, default_flow_style=in_brackets), "a.yaml", found.append) == tree
    assert found == []


@settings(max_examples=400)
@given(st.lists(SCRAPS, max_size=20).map("".join))
def test_any_yaml_is_read_or_faulted_at_a_line_that_it_has(text):
    found = []
    try:
        read_yaml(text, "a.yaml", found.append)
    except Refusal as refusal:
        found.append(refusal.diagnostic)
    assert all(1 <= each.span.line <= text.count("\n") + 1 and each.hint for each in found)


@given(st.binary(max_size=30))
def test_bytes_that_are_not_utf8_never_pass_in_silence(data):
    found = []
    try:
        text = decode(b"name: " + data + b" \xe9", Path("a.yaml"), found.append)
    except Refusal as refusal:
        assert refusal.diagnostic.rule == "bad-encoding"
    else:
        assert text
        assert found


def cells(name, data):
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        (folder / name).write_bytes(data)
        named = Scalar(name, Span(str(folder / "deck.yaml")))
        rows = read_spreadsheet(named, None, None, {"name", "text"}.__contains__, Bounds((folder,)), [].append)
    return {(cell.origin.line, cell.origin.column): cell for row in rows for cell in row.values()}


def filled(table):
    return {(r, c): cell.strip() for r, row in enumerate(table, 1) for c, cell in enumerate(row, 1) if cell.strip()}


@given(TABLES, st.sampled_from(",;\t|"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.booleans())
def test_every_cell_of_a_csv_file_is_read_in_its_place(table, delimiter, encoding, quote_all):
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL).writerows(table)
    assert cells("a.csv", saved.getvalue().encode(encoding)) == filled(table)


@settings(max_examples=12)
@given(TABLES)
def test_every_cell_of_a_workbook_is_read_in_its_place(table):
    assert cells("a.xlsx", xlsx(table)) == cells("a.ods", ods(table)) == filled(table)
