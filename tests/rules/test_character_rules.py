"""Filled sheets of the bundled games, each with one answer changed."""

import pytest
import yaml
from support import EXAMPLES


def lint_changed(shop, example, change, more=""):
    document = yaml.safe_load((EXAMPLES / example).read_text(encoding="utf-8"))
    ((block, answer),) = yaml.safe_load(change).items()
    others = {key: value for key, value in document.pop("answers").items() if key != block}
    answers = yaml.safe_dump({"answers": {block: answer} | others}, sort_keys=False, default_flow_style=None, width=999)
    return shop.lint(shop.write("hero.yaml", answers + yaml.safe_dump(document) + more))


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ("moves: [Mama Bear]", "wrong-pick-count"),
        ("moves: [Mama Bear, Spirit Walk]", "unknown-value"),
        ("clan: Roysan", "unknown-value"),
        ("rank: Sergeant", "earned-later"),
        ("stats: {Cunning: 1, Luck: -1, Training: 2, Valour: 1}", "stat-raise"),
        ("stats: {Cunning: -1, Luck: -1, Training: 3, Valour: 1}", "stat-raise"),
        ("weary: 5", "out-of-range"),
        ("experience: 6", "out-of-range"),
        ("experience: 5", "experience-clears"),
        ("jaded: [The Tipping Point]", "starts-without-jaded-moves"),
    ],
)
def test_a_starting_character_of_the_watch_is_held_to_the_playbook(shop, change, rule):
    assert lint_changed(shop, "locha.yaml", change).places == [(rule, "hero.yaml", 2)]


@pytest.mark.parametrize(
    ("change", "rules"),
    [
        ("moves: [Mama Bear]", []),
        ("rank: Sergeant", []),
        ("stats: {Cunning: 1, Luck: 0, Training: 3, Valour: 1}", []),
        ("stats: {Cunning: 1, Luck: 0, Training: 4, Valour: 1}", ["out-of-range"]),
    ],
)
def test_an_advanced_character_is_free_of_the_starting_rules_only(shop, change, rules):
    assert lint_changed(shop, "locha.yaml", change, "advanced: true").rules == rules


@pytest.mark.parametrize(
    ("change", "rules"),
    [
        ("hp: 8", []),
        ("hp: 10", []),
        ("hp: 7", ["hit-points"]),
        ("hp: 12", ["hit-points"]),
        ("hp: plenty", ["hit-points"]),
        ("traits: {Might: d7, Hardiness: D6}", ["unknown-value"]),
        ("traits: {Hardiness: d7}", ["unknown-value"]),
        ("skills: {Athletics: {dots: 1, picks: [Climber, Rugged]}}", ["wrong-pick-count"]),
        ("skills: {Athletics: {dots: 6}}", ["out-of-range"]),
        ("skills: {Subterfuge: {dots: 1, picks: [Locksmith]}}", ["unknown-value"]),
        ("skills: {Subterfuge: {dots: 2, picks: [Disguise, Master of Disguise]}}", ["unmet-requirement"]),
        ("skills: {Piloting: {dots: 2, picks: [Helmsman, Deckhand]}}", []),
    ],
)
def test_an_associate_is_held_to_its_dice_hit_points_and_perks(shop, change, rules):
    assert lint_changed(shop, "associate-47.yaml", change).rules == rules
