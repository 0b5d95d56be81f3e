import pytest
from loaded import CARD_FORM, cards, load

DECK = "kind: deck\nname: Omens\ncard: omen\n"


def pack(shop, keys, form=CARD_FORM, **files):
    return shop.pack(
        {"omen.yaml": form, "omens.yaml": DECK + keys} | {f"{id_}.yaml": text for id_, text in files.items()}
    )


def test_cards_are_listed_with_their_copies_and_blanks_come_last(shop):
    keys = "blanks: 3\ncards:\n  - {name: Gulls, text: Calm, copies: 2}\n  - Terns"
    assert cards(pack(shop, keys)) == [("Gulls", "Calm", 2), ("Terns", None, 1), (None, None, 3)]


def test_each_entry_of_a_list_is_a_card(shop):
    birds = "kind: list\nentries: [{name: Gulls, text: Calm}, Terns]"
    assert cards(pack(shop, "cards: {from: birds}", birds=birds)) == [("Gulls", "Calm", 1), ("Terns", None, 1)]


def test_a_form_says_each_cards_own_name(shop):
    form = "kind: form\nblocks: [{id: text, type: text, content: '{name} cry'}]"
    assert cards(pack(shop, "cards: [Gulls, Terns]", form)) == [("Gulls", "Gulls cry", 1), ("Terns", "Terns cry", 1)]


@pytest.mark.parametrize(
    "on_form, on_deck, usual", [("", "", "Omens"), ("back: Sea", "", "Sea"), ("back: Sea", "back: Sky", "Sky")]
)
def test_the_nearest_back_wins(shop, on_form, on_deck, usual):
    keys = f"cards: [Gulls, {{name: Terns, back: Own}}, {{name: Skuas, back: false}}]\n{on_deck}"
    deck = load(pack(shop, keys, CARD_FORM + on_form)).documents["omens"]
    assert [card.back and card.back.plain for card in deck.cards] == [usual, "Own", None]


@pytest.mark.parametrize(
    "keys, rule",
    [("cards: gone.csv", "missing-file"), ("cards: omens.xls", "wrong-type"), ("cards: [[a]]", "wrong-type")],
)
def test_cards_that_cannot_be_had_are_an_error_at_their_key(shop, keys, rule):
    assert shop.lint(pack(shop, keys)).places == [(rule, "omens.yaml", 4)]
