"""`playpress odds` against closed forms, and against an enumeration that shares no code with it."""

from fractions import Fraction
from itertools import product

import pytest
from support import run

from generator.odds.chances import percent


def chances(source, *keys):
    rows = run("odds", source, "--format", "json").json["rolls"]
    return {
        tuple(row[key] for key in keys): {name: Fraction(each["fraction"]) for name, each in row["chances"].items()}
        for row in rows
    }


def falls_short(sides, target):
    """An exploding die stays under the target by showing its top face some times, and then a low enough one."""
    ways = product(range(target), range(1, sides))
    return sum(Fraction(1, sides ** (tops + 1)) for tops, face in ways if tops * sides + face < target)


@pytest.mark.parametrize("game", ["the-watch", "keeper"])
def test_two_dice_match_a_count_of_all_36_rolls(game):
    found = chances(game, "modifier")
    assert found[0,]["10+"] == Fraction(6, 36)
    assert list(found) == [(modifier,) for modifier in range(-3, 4)]
    for (modifier,), row in found.items():
        totals = [one + other + modifier for one, other in product(range(1, 7), repeat=2)]
        bands = {"10+": range(10, 99), "7-9": range(7, 10), "Hit (7+)": range(7, 99), "Miss (6-)": range(-9, 7)}
        assert row == {name: Fraction(sum(total in band for total in totals), 36) for name, band in bands.items()}


def test_step_dice_match_an_enumeration_of_their_explosions():
    found = chances("nightwatch", "roll", "target")
    assert found["D4", 5]["Success"] == 1 - Fraction(3, 4) * Fraction(4, 6)
    assert len(found) == 5 * 8
    for (roll, target), row in found.items():
        sides = int(roll[1:])
        assert row == {
            "Success": 1 - falls_short(sides, target) * falls_short(6, target),
            "Overkill": 1 - falls_short(sides, 2 * target) * falls_short(6, 2 * target),
            "Debacle": Fraction(1, 6 * sides),
        }


def test_an_explosion_is_followed_as_far_as_the_highest_target_needs(shop):
    dice = "dice: {roll: d2, explode: true, targets: 39..40, outcomes: {Far: {multiple: 5}}}"
    assert chances(shop.pack({"game.yaml": dice}), "target")[40,] == {"Far": Fraction(1, 2**100)}


def test_a_natural_counts_for_no_other_outcome(shop):
    outcomes = "{Pass: 1+, High: 8+, Fumble: {natural: 1}, Triumph: {natural: 6}, Never: {natural: 7}}"
    found = chances(shop.pack({"game.yaml": f"dice: {{roll: d6, explode: true, outcomes: {outcomes}}}"}), "modifier")
    sixth = Fraction(1, 6)
    assert found[3,] == {"Pass": 4 * sixth, "High": sixth, "Fumble": sixth, "Triumph": sixth, "Never": 0}


@pytest.mark.parametrize(
    ("chance", "shown"), [("0", "0"), ("1/1000", "<1"), ("1/8", "13"), ("999/1000", ">99"), ("1", "100")]
)
def test_only_the_impossible_and_the_certain_are_rounded_to_0_and_100(chance, shown):
    assert percent(Fraction(chance)) == shown
