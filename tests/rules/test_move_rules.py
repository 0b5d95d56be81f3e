import pytest
from support import sheet


def lint_move(shop, keys):
    return shop.lint(shop.pack({"log.yaml": sheet(f"- {{type: moves, content: [{{name: Scout, {keys}}}]}}")}))


@pytest.mark.parametrize(
    "keys",
    [
        "text: No roll at all.",
        "roll: Luck, results: {10+: All., 7-9: Some.}",
        "roll: flat, results: {hit: You do., 10+: All., 7-9: Some., 12+: More., miss: None.}",
        "roll: [Luck, Nerve], results: {hit: You do.}",
        "results: {12+: It lasts.}",
        "text: Choose 2., options: [Quick, Quiet]",
        "text: Choose up to 3., options: [Quick, Quiet]",
        "text: Ask three friends.",
        "text: Hold 3. Spend one to choose 1., options: [Quick, Quiet]",
    ],
)
def test_a_sound_move_is_left_alone(shop, keys):
    assert lint_move(shop, keys).diagnostics == []


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("results: {10+: All., 7-10: Some.}", "In 'Scout', the results 10+ and 7-10 overlap."),
        ("results: {7-9: Some., 10+: All., 7-: None.}", "In 'Scout', the results 7-9 and 7- overlap."),
        ("results: {11+: All., 7-9: Some.}", "'Scout' has no result for 10."),
        ("results: {10+: All., miss: None.}", "'Scout' has no result for 7 to 9."),
        ("results: {10+: All., 8-9: Some.}", "'Scout' has no result for 7."),
        ("roll: Luck, results: {7-9: Some., miss: None.}", "'Scout' has no result above 9."),
        ("results: {hit: Choose 3.}, options: [Quick, Quiet]", "'Scout' asks for 3, but offers 2 options."),
        ("text: Pick **three**., options: [Quick, Quiet]", "'Scout' asks for 3, but offers 2 options."),
        ('text: "Ask 2:\\n\\n- Who?"', "'Scout' asks for 2, but offers 1 option."),
    ],
)
def test_a_faulty_move_is_told_what_is_wrong(shop, keys, message):
    assert [each["message"] for each in lint_move(shop, keys).diagnostics] == [message]


def test_a_move_defined_twice_shows_both_places_but_an_advance_may_repeat(shop):
    blocks = """
        - {type: checklist, content: [Take a move, Take a move]}
        - type: moves
          content:
            - {name: Scout, text: Look about.}
            - {name: scout, text: Run ahead.}
    """
    (found,) = shop.lint(shop.pack({"log.yaml": sheet(blocks)})).diagnostics
    assert (found["rule"], found["line"], found["related"]["line"]) == ("duplicate-name", 8, 7)
