import unicodedata

import pytest
from loaded import cards, deck_pack, load
from support import sheet

TEXT = sheet("- type: text\n  content: |\n    Café déjà vu – “naïve”\n\n    Straße")
SAVED = {
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be": b"\xfe\xff" + TEXT.encode("utf-16-be"),
    "utf-32": TEXT.encode("utf-32"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "decomposed": unicodedata.normalize("NFD", TEXT).encode(),
    "no-final-newline": TEXT.rstrip().encode(),
}
GUESSED = {name: TEXT.encode(name) for name in ("windows-1252", "utf-16-le", "utf-16-be")}


def content(shop, data):
    return repr(load(shop.pack({"log.yaml": data})).documents["log"])


@pytest.mark.parametrize("way", SAVED)
def test_a_file_is_the_same_however_it_was_saved(shop, way):
    assert content(shop, TEXT) == content(shop, SAVED[way])
    assert shop.lint("tides").diagnostics == []


@pytest.mark.parametrize("encoding", GUESSED)
def test_a_guessed_encoding_is_a_note_that_passes_strict(shop, encoding):
    assert content(shop, TEXT) == content(shop, GUESSED[encoding])
    result = shop.lint("tides", "--strict")
    assert (result.code, result.rules, result.diagnostics[0]["severity"]) == (0, ["guessed-encoding"], "note")


def test_a_file_from_notepad_gives_the_very_same_pdf(shop):
    def built(data):
        result = shop.build(shop.pack({"log.yaml": data}) / "log.yaml", "--no-cache")
        return (shop.folder / result.json["files"][0]["path"]).read_bytes()

    assert built(TEXT) == built(TEXT.replace("\n", "\r\n").encode("windows-1252"))


@pytest.mark.parametrize(
    "words, encoding",
    [
        ("Привет всем", "cp1251"),
        ("Żółta łódź płynie", "cp1250"),
        ("嵐の夜に", "shift-jis"),
        ("Café crème", "mac-roman"),
    ],
)
def test_another_alphabet_is_a_warning_until_the_deck_names_its_encoding(shop, words, encoding):
    data = f"name,text\nGulls,{words}\n".encode(encoding)
    result = shop.lint(deck_pack(shop, "omens.csv", data), "--strict")
    assert result.code == 1
    assert ("doubtful-encoding", "omens.csv", 2) in result.places
    assert cards(deck_pack(shop, "omens.csv", data, f"encoding: {encoding}")) == [("Gulls", words, 1)]


def test_a_byte_order_mark_outranks_a_named_encoding(shop):
    pack = deck_pack(shop, "omens.csv", "name\nCafé".encode("utf-8-sig"), "encoding: windows-1252")
    assert cards(pack) == [("Café", None, 1)]


@pytest.mark.parametrize("encoding", ["klingon", "punycode", "unicode_escape", "zlib"])
def test_an_encoding_that_files_do_not_have_is_refused_at_its_line(shop, encoding):
    result = shop.lint(deck_pack(shop, "omens.csv", "name\nGulls", f"encoding: {encoding}"))
    assert result.places == [("bad-encoding", "omens.yaml", 5)]


@pytest.mark.parametrize(
    "typed, rule",
    [
        ("CafÃ©".encode(), "doubtful-encoding"),
        ("Caf\ufffd".encode(), "doubtful-encoding"),
        ("déjà vu ".encode() + b"caf\xe9", "bad-encoding"),
        (b"a\x00b", "bad-encoding"),
        (b'"a\\eb"', "bad-encoding"),
    ],
)
def test_garbled_text_is_reported_at_its_line(shop, typed, rule):
    data = sheet("- type: text\n  content: WORDS").encode().replace(b"WORDS", typed)
    assert shop.lint(shop.pack({"log.yaml": data})).places == [(rule, "log.yaml", 5)]


def test_a_file_whose_name_has_its_accents_apart_is_found(shop):
    assert cards(deck_pack(shop, unicodedata.normalize("NFD", "café.csv"), "name\nGulls")) == [("Gulls", None, 1)]
