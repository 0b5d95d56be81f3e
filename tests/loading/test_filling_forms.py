import pytest
from loaded import labels, load
from support import sheet

FORM = """
kind: form
title: The {name}
blocks:
  - {id: motto, type: text, content: "{name} waits."}
  - {id: gear, type: checklist, title: Gear, choose: 1, content: [Rope], append: [Knife]}
  - {id: extra}
  - type: group
    content:
      - {id: look, type: options, content: {Eyes: [grey], Hair: [short]}}
  - {id: moves, type: moves}
"""
CLANS = "kind: list\nentries:\n  - {name: Ash, text: Tall, boxes: 2}\n  - Elm"


def mate(shop, keys=""):
    return load(shop.pack({"crew.yaml": FORM, "mate.yaml": f"kind: crew\nname: Mate\n{keys}"})).documents["mate"]


def test_a_form_gives_defaults_with_the_documents_name(shop):
    document = mate(shop)
    assert (document.settings.title[0].plain, document.block("motto").content.plain) == ("The Mate", "Mate waits.")
    assert labels(document.block("gear")) == ["Rope", "Knife"]
    assert not document.block("moves").is_printed


def test_content_replaces_the_default_and_comes_before_what_is_appended(shop):
    document = mate(shop, "gear: [Lamp]\nmotto: Call me {name}")
    assert labels(document.block("gear")) == ["Lamp", "Knife"]
    assert document.block("motto").content.plain == "Call me {name}"


def test_a_document_can_change_a_blocks_settings_and_the_pages(shop):
    document = mate(shop, "gear: {content: [Lamp], title: Kit}\ncolumns: 1")
    gear = document.block("gear")
    assert (gear.title.plain, str(gear.choose), labels(gear)) == ("Kit", "1", ["Lamp", "Knife"])
    assert document.settings.columns == 1


def test_false_leaves_a_block_out_unless_it_is_in_quotes(shop):
    assert mate(shop, "motto: false").block("motto") is None
    assert mate(shop, "motto: 'false'").block("motto").content.plain == "false"


def test_labelled_rows_merge_by_label_inside_a_group(shop):
    rows = mate(shop, "look: {Voice: [low], eyes: [green]}").block("look").content
    assert [(row.label.key, row.entries[0].label) for row in rows] == [
        ("eyes", "green"),
        ("hair", "short"),
        ("voice", "low"),
    ]


def test_extra_blocks_go_at_the_slot_or_else_last(shop):
    extra = "extra: [{id: log, type: lines}]"
    assert [block.id for block in mate(shop, extra).blocks] == ["motto", "gear", "log", None, "moves"]
    shop.write("tides/crew.yaml", FORM.replace("  - {id: extra}\n", ""))
    assert load("tides").documents["mate"].blocks[-1].id == "log"


def test_from_takes_a_list_whole_or_in_brief(shop):
    log = sheet("- {type: checklist, from: clans}\n- {type: checklist, from: clans, brief: true, append: [Oak]}")
    whole, brief = load(shop.pack({"clans.yaml": CLANS, "log.yaml": log})).documents["log"].blocks
    assert (labels(whole), whole.content[0].boxes) == (["Ash", "Elm"], 2)
    assert (labels(brief), brief.content[0].boxes) == (["Ash", "Elm", "Oak"], None)


def test_from_gathers_a_block_of_every_document_and_a_name_cites_a_move(shop):
    files = {
        f"{name}.yaml": f"kind: crew\nname: {name}\nmoves: [{{name: {move}, text: Do it.}}]"
        for name, move in (("Cook", "Stir"), ("Mate", "Haul"))
    }
    log = sheet("- {type: moves, from: crew.moves}\n- {type: moves, content: [haul]}")
    gathered, cited = load(shop.pack({"crew.yaml": FORM, "log.yaml": log, **files})).documents["log"].blocks
    assert [(move.owner.plain, move.label) for move in gathered.content] == [("Cook", "Stir"), ("Mate", "Haul")]
    assert (cited.content[0].label, cited.content[0].text.plain) == ("Haul", "Do it.")


@pytest.mark.parametrize(
    "line, rule",
    [
        ("gaer: [Lamp]", "unknown-key"),
        ("gear: {from: nowhere}", "unknown-id"),
        ("moves: [Nothing]", "unknown-move"),
        ("look: 'one'\nLook: two", "duplicate-key"),
        ("extra: [{id: gear, type: lines}]", "duplicate-id"),
    ],
)
def test_a_fault_is_reported_in_the_document_and_not_in_its_form(shop, line, rule):
    result = shop.lint(shop.pack({"crew.yaml": FORM, "mate.yaml": f"kind: crew\nname: Mate\n{line}"}))
    assert result.places == [(rule, "mate.yaml", 3 + line.count("\n"))]


def test_a_block_id_cannot_be_a_document_key(shop):
    result = shop.lint(shop.pack({"crew.yaml": "kind: form\nblocks:\n  - {id: emblem, type: text}"}))
    assert result.places == [("duplicate-id", "crew.yaml", 3)]


@pytest.mark.parametrize("block, rule", [("{idx: gear, type: list}", "unknown-key"), ("{id: gear}", "missing-key")])
def test_a_fault_in_a_form_is_not_repeated_in_its_documents(shop, block, rule):
    files = {"crew.yaml": f"kind: form\nblocks: [{block}]", "mate.yaml": "kind: crew\nname: Mate\ngear: [Rope]"}
    assert shop.lint(shop.pack(files)).places == [(rule, "crew.yaml", 2)]
