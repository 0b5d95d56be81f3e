from support import sheet

STATS = "- {id: stats, type: stats, content: [{Luck: +1, Nerve: 0}, {luck: +3, Nerve: -2}]}"


def lint(shop, test, blocks=STATS):
    check = f'checks: [{{id: own, test: "{test}", message: Too lucky., at: stats}}]'
    return shop.lint(shop.pack({"log.yaml": sheet(blocks, check)}))


def test_a_check_runs_for_each_alternative_line_of_stats(shop):
    assert lint(shop, "stats.Luck <= 3").diagnostics == []
    (found,) = lint(shop, "stats.Luck <= 2").diagnostics
    assert (found["rule"], found["line"], found["message"], found["related"]["line"]) == ("own", 5, "Too lucky.", 3)


def test_a_name_that_no_document_has_is_a_fault_in_the_check(shop):
    (found,) = lint(shop, "stats.Lukc <= 2").diagnostics
    assert (found["rule"], found["line"]) == ("broken-check", 3)
    assert "'Lukc'" in found["message"]


def test_a_check_on_a_block_that_the_document_leaves_out_is_skipped(shop):
    form = """
        kind: form
        blocks: [{id: gear, type: list}, {type: lines}]
        checks: [{id: own, test: gear | length > 1, message: Pack more.}]
    """
    files = {"playbook.yaml": form, "hand.yaml": "kind: playbook\nname: Hand"}
    assert shop.lint(shop.pack(files)).diagnostics == []
    files["mate.yaml"] = "kind: playbook\nname: Mate\ngear: [Rope]"
    assert shop.lint(shop.pack(files)).places == [("own", "mate.yaml", 1)]


def test_a_cards_check_sees_the_rest_of_its_deck(shop):
    form = """
        kind: form
        template: card
        blocks: [{id: text, type: text}]
        checks: [{id: own, test: "cards | selectattr('name', 'eq', name) | list | length == 1", message: Twice.}]
    """
    deck = "kind: deck\nname: Omens\ncard: omen\ncards:\n- {name: Fog}\n- {name: Gulls}\n- {name: Fog}"
    assert shop.lint(shop.pack({"omen.yaml": form, "omens.yaml": deck})).places == [("own", "omens.yaml", 7)]
