import pytest
from loaded import load, picked
from support import sheet

LOG = sheet("""
    - {id: name, type: field}
    - {id: story, type: lines}
    - {id: look, type: options, content: {Eyes: [grey, green], Hair: [short, long]}}
    - {id: gear, type: checklist, content: ["Sailor's Knife", {name: Lamp, entries: [Oil, Wax]}]}
    - {id: ties, type: prompts, content: ["Who?", "Why?"]}
    - {id: stats, type: stats}
    - {id: harm, type: track, content: 4}
    - {id: skills, type: ratings, content: [{name: Climb, entries: [Grip]}]}
    - {id: debts, type: table, columns: [To, Sum], rows: 3}
""")


def pack(shop, answer):
    return shop.pack({"log.yaml": LOG, "ann.yaml": f"kind: filled\nname: Ann\nsheet: log\nanswers:\n  {answer}"})


def ann(shop, answer):
    return load(pack(shop, answer)).documents["ann"]


def test_the_name_answers_its_block_and_the_blank_sheet_stays_blank(shop):
    documents = load(pack(shop, "story: Lost at sea")).documents
    assert [documents["ann"].block(id_).written.plain for id_ in ("name", "story")] == ["Ann", "Lost at sea"]
    assert documents["log"].block("name").written is None


@pytest.mark.parametrize(
    "block, answer, ticked, data",
    [
        ("look", "[Green, short]", ["green", "short"], ["green", "short"]),
        ("look", "{Hair: LONG}", ["long"], {"Hair": "long"}),
        ("gear", "[sailor’s knife]", ["Sailor’s Knife"], ["Sailor's Knife"]),
        ("gear", "{lamp: [wax]}", ["Lamp", "Wax"], {"Lamp": ["Wax"]}),
        ("gear", "[Oil]", ["Lamp", "Oil"], ["Oil"]),
        ("skills", "{climb: {dots: 2, picks: grip}}", ["Climb", "Grip"], {"Climb": {"dots": 2, "picks": ["Grip"]}}),
        ("harm", "2", ["", ""], 2),
        ("stats", "{luck: +1}", [], {"Luck": 1}),
    ],
)
def test_an_answer_ticks_what_it_names_and_checks_see_the_sheets_spelling(shop, block, answer, ticked, data):
    filled = ann(shop, f"{block}: {answer}")
    assert (picked(filled.block(block)), filled.filling.answers[block]) == (ticked, data)


@pytest.mark.parametrize("answer", ["['', Money]", "{'why?': Money}"])
def test_prompts_are_answered_in_order_or_by_their_words(shop, answer):
    prompts = ann(shop, f"ties: {answer}").block("ties").content
    assert [prompt.written and prompt.written.plain for prompt in prompts] == [None, "Money"]


def test_rows_take_the_place_of_blank_ones(shop):
    debts = ann(shop, "debts: [[Cook, 3]]").block("debts")
    assert ([cell.plain for cell in debts.content[0].cells], debts.rows) == (["Cook", "3"], 2)


@pytest.mark.parametrize(
    "answer, rule",
    [
        ("gear: [Harpoon]", "unknown-value"),
        ("look: {Nose: long}", "unknown-key"),
        ("ties: [a, b, c]", "out-of-range"),
        ("harm: some", "wrong-type"),
        ("weather: fair", "unknown-key"),
    ],
)
def test_an_answer_with_nowhere_to_go_is_an_error_at_its_line(shop, answer, rule):
    assert shop.lint(pack(shop, answer)).places == [(rule, "ann.yaml", 5)]


def test_an_answer_that_cannot_be_printed_is_an_error_whatever_the_packs_rules(shop):
    folder = pack(shop, "gear: [Harpoon]")
    shop.write("tides/game.yaml", "name: Tides\nrules: {unknown-value: ignore}")
    result = shop.lint(folder)
    assert (result.code, result.rules) == (1, ["unknown-value"])
