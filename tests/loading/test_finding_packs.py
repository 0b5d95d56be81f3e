import pytest
from loaded import labels, load
from support import sheet

LOG = sheet("- {type: lines}")


def test_every_yaml_file_below_a_pack_is_a_document_unless_it_is_set_aside(shop):
    aside = [".github/ci.yml", "output/old.yaml", "drafts/a.yaml", "a/b.bak.yaml", "other/game.yaml", "other/c.yaml"]
    game = "name: Tides\nexclude: [drafts/, '*.bak.yaml']"
    pack = shop.pack({"game.yaml": game, "log.yaml": LOG, "deep/er/map.yml": LOG} | dict.fromkeys(aside, "]["))
    assert load(pack).paths == {"log": "log.yaml", "map": "deep/er/map.yml"}


def test_one_id_in_two_files_is_an_error_with_both_places(shop):
    (found,) = shop.lint(shop.pack({"a/log.yaml": LOG, "b/Log.yml": LOG})).diagnostics
    assert found["rule"] == "duplicate-id"
    assert (found["file"], found["related"]["file"]) == ("tides/b/Log.yml", "tides/a/log.yaml")


def test_forms_lists_and_printed_documents_have_their_own_ids(shop):
    files = {
        "forms/crew.yaml": "kind: form\nblocks: [{type: list, from: crew}]",
        "lists/crew.yaml": "kind: list\nentries: [Ann]",
        "crew.yaml": "kind: crew\nname: Crew",
    }
    assert labels(load(shop.pack(files)).documents["crew"].blocks[0]) == ["Ann"]


def test_a_lone_file_and_a_file_in_a_pack_both_draw_on_the_pack(shop):
    uses_list = sheet("- {type: list, from: crew}")
    pack = shop.pack({"crew.yaml": "kind: list\nentries: [Ann]", "inside.yaml": uses_list})
    lone = shop.write("mine/lone.yaml", "game: ../tides\n" + uses_list)
    documents = load(lone, pack / "inside.yaml").documents
    assert labels(documents["lone"].blocks[0]) == labels(documents["inside"].blocks[0]) == ["Ann"]


@pytest.mark.parametrize("line", ["", "game: no-such-game\n", "game: .\n"])
def test_a_lone_file_must_name_a_real_pack(shop, line):
    assert shop.lint(shop.write("log.yaml", line + LOG)).places == [("unknown-game", "log.yaml", 1)]


def test_a_child_inherits_everything_and_replaces_by_id(shop):
    game = "name: Tides\ncredits: Ann\nterms: [Salt]\nlabels: {miss: Ebb, gm: Moon}"
    shop.pack({"game.yaml": game, "log.yaml": LOG, "map.yaml": LOG})
    child = "name: Neap\nextends: ../tides\nterms: [Foam]\nlabels: {gm: Sun}"
    pack = load(shop.pack({"game.yaml": child, "new/log.yaml": LOG.replace("Log", "Diary")}, "neap"))
    assert {id_: document.name.plain for id_, document in pack.documents.items()} == {"log": "Diary", "map": "Log"}
    assert (pack.game.name.plain, pack.game.credits.plain) == ("Neap", "Ann")
    assert [term.name.plain for term in pack.game.terms] == ["Salt", "Foam"]
    assert (pack.look.labels.miss, pack.look.labels.gm) == ("Ebb", "Sun")


@pytest.mark.parametrize("parent", [".", "..", "../nowhere"])
def test_a_parent_must_be_another_real_pack(shop, parent):
    result = shop.lint(shop.pack({"game.yaml": f"name: Tides\nextends: {parent}"}))
    assert result.places == [("unknown-game", "game.yaml", 2)]


def test_a_newer_format_asks_for_an_upgrade(shop):
    (found,) = shop.lint(shop.pack({"game.yaml": "format: 2\nname: Tides\nweather: new"})).diagnostics
    assert "upgrade playpress" in found["hint"]


def test_a_broken_file_gives_one_message_however_many_use_it(shop):
    users = {f"{name}.yaml": sheet("- {type: list, from: crew}") for name in "ab"}
    assert shop.lint(shop.pack({"crew.yaml": "kind: list\nentries: [Ann", **users})).rules == ["yaml-syntax"]


def test_references_to_the_moves_of_a_broken_file_are_not_faults_too(shop):
    moves = "kind: sheet\nblocks: [\n  - name: Haul\n"
    pack = shop.pack({"moves.yaml": moves, "log.yaml": sheet("- {type: text, content: 'You [[Haul]].'}")})
    assert {file for _, file, _ in shop.lint(pack).places} == {"moves.yaml"}
