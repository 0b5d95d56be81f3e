"""Small decks for the tests of cards."""

SENTENCE = "Lantern smoke drifts over the quiet harbour while strangers bargain. "


def deck(cards, form="", top=""):
    """The files of a deck whose first card is on line 5, if `top` is empty."""
    return {
        "omen.yaml": f"kind: form\ntemplate: card\n{form}\nblocks: [{{id: text, type: text}}]",
        "omens.yaml": f"kind: deck\nname: Omens\ncard: omen\n{top}cards:\n"
        + "".join(f"  - {card}\n" for card in cards),
    }


def numbered(count):
    return [f"{{name: Front{n}x, text: Words, back: Back{n}x}}" for n in range(count)]
