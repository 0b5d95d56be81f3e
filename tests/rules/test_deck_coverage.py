import pytest

FORM = """
    kind: form
    template: card
    covers: {hour: 1..3}
    blocks: [{id: hour, type: field, required: true, range: 1..3}, {id: text, type: text, required: true}]
"""


def lint_deck(shop, rows, settings=""):
    deck = f"kind: deck\nname: Omens\ncard: omen\ncards: omens.csv\n{settings}"
    table = "\n".join(["hour,text,copies", *rows.split()])
    return shop.lint(shop.pack({"omen.yaml": FORM, "omens.yaml": deck, "omens.csv": table}))


@pytest.mark.parametrize(
    ("rows", "place"),
    [
        ("1,Fog 3,Gulls 3,Rain", ("deck-coverage", "omens.csv", 4)),
        ("1,Fog 2,Gulls,2 3,Rain", ("deck-coverage", "omens.csv", 3)),
        ("1,Fog 3,Rain", ("deck-coverage", "omens.yaml", 2)),
        ("1,Fog 9,Gulls 3,Rain", ("out-of-range", "omens.csv", 3)),
        ("1,Fog ,Gulls 3,Rain", ("missing-content", "omens.csv", 3)),
        ("1,Fog 2, 3,Rain", ("missing-content", "omens.csv", 3)),
    ],
)
def test_a_faulty_deck_fails_once_at_its_own_row(shop, rows, place):
    assert lint_deck(shop, rows).places == [place]


def test_a_repeat_names_the_first_card_and_the_number_that_is_missing(shop):
    (found,) = lint_deck(shop, "1,Fog 3,Gulls 3,Rain").diagnostics
    assert (found["related"]["line"], found["hint"]) == (3, "No card has 2.")


@pytest.mark.parametrize(
    ("rows", "settings"),
    [("3,Rain 1,Fog 2,Gulls", "blanks: 2"), ("3,Fog 3,Gulls", "pool: true"), ("1,Fog 2,Gulls 2,Old,0 3,Rain", "")],
)
def test_blanks_pools_and_cards_with_no_copies_do_not_count(shop, rows, settings):
    assert lint_deck(shop, rows, settings).diagnostics == []
