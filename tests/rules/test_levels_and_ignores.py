import pytest
from support import GAME, sheet

SHORT = "- {type: list, count: 3, content: [Rope]}"
FORM = "kind: form\nblocks: [{id: gear, type: list, count: 3}, {id: intro, type: text}]"
CHECK = "checks: [{id: has-oil, test: \"'Oil' in gear\", message: Pack oil.}]"


def lint(shop, blocks, rules="{}", settings="", *arguments):
    files = {"game.yaml": f"{GAME}rules: {rules}\n", "log.yaml": sheet(blocks, settings)}
    return shop.lint(shop.pack(files), *arguments)


@pytest.mark.parametrize(
    ("rules", "severities", "code", "strict_code"),
    [("{}", ["warning"], 0, 1), ("{item-count: error}", ["error"], 1, 1), ("{item-count: ignore}", [], 0, 0)],
)
def test_a_rules_level_decides_the_exit_code(shop, rules, severities, code, strict_code):
    result = lint(shop, SHORT, rules)
    assert ([each["severity"] for each in result.diagnostics], result.code) == (severities, code)
    assert lint(shop, SHORT, rules, "", "--strict").code == strict_code


def test_a_games_own_check_takes_a_level_and_an_ignore(shop):
    gear = "- {id: gear, type: list, content: [Rope]}"
    assert lint(shop, gear, "{has-oil: warning}", CHECK).diagnostics[0]["severity"] == "warning"
    assert lint(shop, f"# playpress: ignore[has-oil]\n{gear}", "{}", CHECK.replace("}", ", at: gear}")).rules == []


def test_a_rule_that_guards_against_lost_text_cannot_be_turned_off(shop):
    result = lint(shop, "# playpress: ignore[wrong-type]\n- {type: lines, rows: many}", "{wrong-type: ignore}")
    assert result.rules == ["unknown-rule", "unused-ignore", "wrong-type"]


@pytest.mark.parametrize(
    "blocks",
    [
        f"# playpress: ignore[item-count]\n{SHORT}",
        f"{SHORT}  # playpress: ignore[item-count]",
        f"# playpress: ignore[Item_Count]\n# The book has only one.\n\n{SHORT}",
        "# playpress: ignore[item-count, unknown-reference]\n- type: list\n  count: 3\n  content: ['[[Rope]]']",
    ],
)
def test_an_ignore_covers_the_item_below_or_beside_it(shop, blocks):
    assert lint(shop, blocks).diagnostics == []


def test_an_ignore_covers_nothing_further_down(shop):
    assert lint(shop, f"# playpress: ignore[item-count]\n{SHORT}\n{SHORT}").places == [("item-count", "log.yaml", 6)]


def test_an_ignore_above_a_forms_key_covers_that_document_alone(shop):
    document = "kind: playbook\nname: Hand\n{}gear:\n  - Rope\nintro: Hello."
    files = {"a.yaml": document.format("# playpress: ignore[item-count]\n"), "b.yaml": document.format("")}
    assert shop.lint(shop.pack({"playbook.yaml": FORM} | files)).places == [("item-count", "b.yaml", 3)]


def test_a_mistyped_ignore_is_reported_and_silences_nothing(shop):
    result = lint(shop, f"# playpress: ignore[item-cuont]\n{SHORT}")
    assert result.places == [("unknown-rule", "log.yaml", 4), ("item-count", "log.yaml", 5)]
    assert result.diagnostics[0]["hint"] == "Did you mean 'item-count'?"


def test_an_ignore_is_not_called_unused_when_its_rule_could_not_run(shop):
    assert lint(shop, "# playpress: ignore[low-resolution]\n- {type: lines}").rules == []
    unreadable = "# playpress: ignore[item-count]\n- {type: lisst, count: 3, content: [Rope]}"
    assert lint(shop, unreadable).rules == ["wrong-type"]


def test_a_level_is_inherited_through_extends(shop):
    shop.pack({"game.yaml": GAME + "rules: {item-count: error}"}, name="base")
    result = shop.lint(shop.pack({"game.yaml": "name: Child\nextends: ../base", "log.yaml": sheet(SHORT)}))
    assert (result.rules, result.code) == (["item-count"], 1)
