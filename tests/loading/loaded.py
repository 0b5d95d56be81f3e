"""Loading a source as the commands do, to look at its content without laying it out."""

from generator.model.base import walk
from generator.model.entries import Pick
from generator.pipeline.sources import load_projects

CARD_FORM = """
kind: form
template: card
blocks:
  - {id: text, type: text}
  - {id: stats, type: stats}
  - {id: gear, type: list}
"""


def load(*sources):
    """The pack, which must have loaded with notes at most."""
    (project,) = load_projects(list(map(str, sources)))
    assert [each for each in project.reader.diagnostics if each.rule not in ("guessed-encoding", "unread-cells")] == []
    return project.pack


def labels(block):
    return [entry.label for entry in block.content]


def picked(block):
    return [pick.label for pick in walk(block.content, Pick) if pick.picked]


def deck_pack(shop, name, content, settings=""):
    """A pack whose deck `omens` has its cards in that spreadsheet."""
    deck = f"kind: deck\nname: Omens\ncard: omen\ncards: {name}\n{settings}"
    return shop.pack({"omen.yaml": CARD_FORM, "omens.yaml": deck, name: content})


def cards(pack):
    """Each card as (name, text, copies)."""
    return [
        (card.name and card.name.typed, card.block("text").content and card.block("text").content.typed, card.copies)
        for card in load(pack).documents["omens"].cards
    ]
