import pytest
from loaded import cards, deck_pack, labels, load

OMENS = [("Gulls", 'say "hi", go; now', 2), ("Café", "Calm", 1)]
CLEAN = 'name,text,copies\nGulls,"say ""hi"", go; now",2\nCafé,Calm,\n'
SAVED = {
    "clean": CLEAN,
    "bom and crlf": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "windows-1252": CLEAN.encode("windows-1252"),
    "semicolons": 'name;text;copies\nGulls;"say ""hi"", go; now";2,0\nCafé;Calm;',
    "tabs in utf-16": 'name\ttext\tcopies\nGulls\tsay "hi", go; now\t2\nCafé\tCalm'.encode("utf-16"),
    "sep line": 'sep=~\nname~text~copies\nGulls~say "hi", go; now~2\nCafé~Calm~',
    "title": "Omens; first draft; by Ann,,\n\n" + CLEAN,
    "empty rows and columns": ',,,,\n,name,,text,copies\n\n,Gulls,,"say ""hi"", go; now",2.0\n,,,,\n,Café,,Calm,\n',
    "a thousand empty columns": CLEAN.replace("\n", "," * 1000 + "\n"),
    "spaces and capitals": ' Name , TEXT: , Copies\n Gulls , "say ""hi"", go; now", 2 \nCafé, Calm',
    "remarks": 'name,text,copies,# to do\nGulls,"say ""hi"", go; now",2,Reword\nCafé,Calm',
    **{heading: CLEAN.replace("copies", heading) for heading in ("Qty", "count ", "@count", "QUANTITY")},
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_gives_the_same_cards_however_it_was_saved(shop, way):
    assert cards(deck_pack(shop, "omens.csv", SAVED[way])) == OMENS


def test_cells_are_kept_as_typed_and_a_card_needs_no_name(shop):
    pack = deck_pack(shop, "omens.csv", 'name,text\n010,no\n="007",1.10\n,Nameless')
    assert cards(pack) == [("010", "no", 1), ("007", "1.10", 1), (None, "Nameless", 1)]


@pytest.mark.parametrize("name, cell", [("omens.csv", "Gulls; terns | skuas"), ("omens.tsv", "Gulls, terns")])
def test_a_single_column_is_not_cut_at_its_punctuation(shop, name, cell):
    assert cards(deck_pack(shop, name, f"name\n{cell}\n{cell}")) == [(cell, None, 1)] * 2


def test_columns_fill_stats_and_the_lines_of_a_cell_are_items_or_breaks(shop):
    pack = deck_pack(shop, "omens.csv", 'name,luck,Nerve,gear,text\nMate,+1,−2.0,"Rope\nLamp","One\nTwo"')
    (card,) = load(pack).documents["omens"].cards
    assert [stat.number for stat in card.block("stats").content[0].values] == [1, -2]
    assert labels(card.block("gear")) == ["Rope", "Lamp"]
    assert [run.kind for run in card.block("text").content.runs()] == ["words", "break", "words"]


@pytest.mark.parametrize(
    "table, rule, row",
    [
        ("My omens\nname,text\nGulls,Calm", "unread-cells", 1),
        ("name,text\nGulls,Calm, then a gale", "bad-spreadsheet", 2),
        ('name,text\nGulls,"Calm\nTerns,Gale', "bad-spreadsheet", 2),
        ("name,txet\nGulls,Calm", "unknown-key", 1),
        ("name,text,Text\nGulls,Calm,Gale", "duplicate-key", 1),
        ("name,qty,count\nGulls,1,2", "duplicate-key", 1),
        ('name,text,qty\nGulls,"One\nTwo",1\n\nTerns,Gale,lots', "wrong-type", 4),
        ("name,qty\nGulls,1.5", "wrong-type", 2),
    ],
)
def test_a_cell_that_is_not_printed_is_reported_at_its_row(shop, table, rule, row):
    assert shop.lint(deck_pack(shop, "omens.csv", table)).places == [(rule, "omens.csv", row)]


@pytest.mark.parametrize("table", ["", "name,text\n"])
def test_a_table_with_no_cards_is_an_error(shop, table):
    assert shop.lint(deck_pack(shop, "omens.csv", table)).rules == ["missing-key"]
