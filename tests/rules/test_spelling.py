import json

import pytest
from support import GAME, sheet

TERMS = """\
terms: [Royshan, Thedon, Richti, Charsa, Lioness, Transmitter, Fireteam, Puppet Master, Pack Hunter, Holy Official,
  Deliver a Eulogy, Lick Your Wounds, Surrender to Weariness, Dark Mark, Weary, Wolf Pack, Ability, Mama's Boy]
"""


def lint_text(shop, words):
    blocks = f"- {{type: text, content: {json.dumps(words, ensure_ascii=False)}}}"
    return shop.lint(shop.pack({"game.yaml": GAME + TERMS, "log.yaml": sheet(blocks)}))


@pytest.mark.parametrize(
    ("words", "slip", "meant"),
    [
        ("Ask the Roysan for help.", "Roysan", "Royshan"),
        ("Roysan riders come.", "Roysan", "Royshan"),
        ("When *you meet the Roysan*, bow.", "Roysan", "Royshan"),
        ("It has a **Trasmitter**.", "Trasmitter", "Transmitter"),
        ("Then Delivery a Eulogy for her.", "Delivery", "Deliver a Eulogy"),
        ("*Delivery a Eulogy* now.", "Delivery", "Deliver a Eulogy"),
        ("**Delivery** a Eulogy now.", "Delivery", "Deliver a Eulogy"),
        ("The Royshan are not the Roysha.", "Roysha.", "Royshan"),
        ("It is the Royschan's horse.", "Royschan", "Royshan"),
        ("A Boyshan scout.", "Boyshan", "Royshan"),
        ("ASK THE ROYSAN", "ROYSAN", "Royshan"),
        ("A Rich-ti tent.", "Rich-ti", "Richti"),
        ("A Charza mine.", "Charza", "Charsa"),
        ("Playing the Lionesse", "Lionesse", "Lioness"),
        ("Take Holy Officiant.", "Holy", "Holy Official"),
        ("They form a Fire Team.", "Fire", "Fireteam"),
        ("Ask the Puppetmaster.", "Puppetmaster", "Puppet Master"),
        ("Now Lick Yuor Wounds.", "Lick", "Lick Your Wounds"),
        ("Now Surrender to Wearines.", "Surrender", "Surrender to Weariness"),
    ],
)
def test_a_near_miss_is_shown_where_it_stands_with_the_name_meant(shop, words, slip, meant):
    (found,) = lint_text(shop, words).diagnostics
    line = (shop.folder / "tides/log.yaml").read_text().splitlines()[3]
    assert (found["rule"], found["line"], found["column"]) == ("near-miss", 4, line.index(slip) + 1)
    assert found["hint"] == f"Did you mean '{meant}'?"


@pytest.mark.parametrize(
    "words",
    [
        "Two Royshans, three Transmitters and some Lionesses.",
        "The Royshan's horse and the Royshans' tents.",
        "They are Pack Hunters with Abilities.",
        "She Delivers a Eulogy, having Delivered a Eulogy, and Licks Your Wounds.",
        "They Lick Their Wounds, or Lick Your Wound.",
        "Wear it. Weary? Wearily, he came. Wary folk hid.",
        "Nerves fail. Lucky you. Serve them.",
        "The Thedonian road.",
        "He wears the Dark Mask.",
        "Delivery, a Eulogy and a feast.",
        "Take Mama’s Boy.",
        "The fire team asks the roysan.",
        "Привет, Φάρος, naïve café, 5 μm.",
    ],
)
def test_plurals_inflections_and_ordinary_words_are_not_slips(shop, words):
    assert lint_text(shop, words).diagnostics == []


def test_personal_names_are_neither_slips_nor_what_was_meant(shop):
    blocks = """
        - {id: names, type: options, content: [Charsi, Pilte, Pilta]}
        - {type: options, content: {Family name: [Thedun]}}
        - {type: list, from: npc_names}
        - {type: text, content: Charsi met Teasu and Pilto.}
    """
    files = {"game.yaml": GAME + TERMS, "log.yaml": sheet(blocks), "npc_names.yaml": "kind: list\nentries: [Teaso]"}
    assert shop.lint(shop.pack(files)).diagnostics == []


def test_a_slip_made_twice_in_one_text_is_shown_on_both_lines(shop):
    blocks = """
        - type: text
          content: >
            The Roysan and the Theдон ride.
            Then the Roysan and the Theдон Delivery a
            Eulogy.
    """
    result = shop.lint(shop.pack({"game.yaml": GAME + TERMS, "log.yaml": sheet(blocks)}))
    assert [(rule, line) for rule, _, line in result.places] == [
        ("near-miss", 6),
        ("mixed-scripts", 6),
        ("near-miss", 7),
        ("mixed-scripts", 7),
        ("near-miss", 7),
    ]


def test_the_stray_letter_is_named_even_when_it_comes_first(shop):
    (found,) = lint_text(shop, "The Тhedon ride.").diagnostics
    assert (found["rule"], found["hint"]) == ("mixed-scripts", "Type it again: 'Т' came from Cyrillic.")


def test_a_lone_file_is_spelt_against_its_game(shop):
    blocks = """
        - {type: text, content: Roysan scouts watch.}
        - {type: text, content: "Then *Delivery a Eulogy*."}
    """
    result = shop.lint(shop.write("log.yaml", sheet(blocks, "game: the-watch")))
    assert result.places == [("near-miss", "log.yaml", 5), ("near-miss", "log.yaml", 6)]


def test_an_alias_accepts_another_spelling(shop):
    files = {
        "game.yaml": GAME + TERMS + "aliases: {Roysan: Royshan}",
        "log.yaml": sheet("- {type: text, content: Roysan}"),
    }
    assert shop.lint(shop.pack(files)).diagnostics == []


def test_a_text_full_of_one_slip_does_not_flood_the_report(shop):
    assert lint_text(shop, "Ask Roysan. " * 2000).rules == ["near-miss"] * 31
