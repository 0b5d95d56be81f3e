from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml

from generator.model.names import fold
from generator.pipeline.sources import load_projects

FACTS = yaml.safe_load(Path(__file__).with_name("facts.yaml").read_text("utf-8"))


@cache
def game(name):
    return load_projects([name])[0].pack


def labels(picks):
    return sorted(fold(pick.label) for pick in picks)


@pytest.mark.parametrize(("name", "facts"), FACTS["the-watch"]["playbooks"].items())
def test_a_playbook_has_the_books_stats_moves_and_advances(name, facts):
    playbook = game("the-watch").documents[name.lower()]
    assert {stat.name.plain: stat.number for stat in playbook.block("stats").content[0].values} == facts["stats"]
    for block in ("moves", "jaded"):
        assert labels(playbook.block(block).content) == sorted(map(fold, facts[block]))
    advances = Counter({entry.label: entry.boxes or 1 for entry in playbook.block("advances").content})
    assert advances.total() == 15
    assert {stat: advances[f"Raise {stat} by 1"] for stat in facts["stats"]} == facts["stat_advances"]


@pytest.mark.parametrize("name", ["the-watch", "keeper"])
def test_each_move_rolls_the_books_stat(name):
    stats = {*FACTS[name]["rolls"].values()}
    rolls = {
        move.name.key: next((roll.plain for roll in move.roll if roll.plain in stats), None)
        for move in game(name).moves
    }
    assert {move: rolls[fold(move)] for move in FACTS[name]["rolls"]} == FACTS[name]["rolls"]


def test_each_hazard_has_the_books_subtypes_and_count_of_moves():
    hazards = game("keeper").documents["hazard"].block("nature").content
    found = {
        each.label: {"subtypes": [kind.label for kind in each.subtypes], "moves": len(each.moves)} for each in hazards
    }
    assert found == FACTS["keeper"]["hazards"]


def test_each_perk_is_under_its_own_skill():
    skills = game("nightwatch").documents["associate"].block("skills").content
    wanted = {skill: sorted(map(fold, perks)) for skill, perks in FACTS["nightwatch"]["skills"].items()}
    assert {skill.label: labels(skill.entries) for skill in skills} == wanted


def test_each_npc_card_has_the_books_numbers():
    cards = {card.name.plain: card for card in game("nightwatch").documents["npcs"].cards if card.name}
    for name, facts in FACTS["nightwatch"]["npcs"].items():
        for stat in cards[name].block("stats").content[0].values:
            # A value may carry a number of attacks before it, or a bracketed one after it.
            value = stat.value.typed.rpartition("x")[2].partition("(")[0]
            assert value == str("-" if facts[stat.name.key] is None else facts[stat.name.key]), (name, stat.name.plain)


@pytest.mark.parametrize("deck", ["streets", "factory", "rift"])
def test_a_fortune_deck_has_each_initiative_once_and_an_icon_on_every_card(deck):
    cards = game("nightwatch").documents[deck].cards
    assert sorted(int(card.block("initiative").content.typed) for card in cards) == list(range(1, 11))
    assert all(card.block("icon").content for card in cards)
