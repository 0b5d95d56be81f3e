import pytest
from support import GAME, sheet

FORM = """
    kind: form
    blocks:
      - {id: stats, type: stats, required: true, range: -3..3, sum: 1, raise: 1}
      - {id: moves, type: moves, choose: 1}
      - {id: home, type: field, values: villages}
    checks:
      - {id: modest, test: stats.values() | max <= 2, message: Too strong., level: warning}
"""
SOUND = {
    "game.yaml": GAME + "bundles: {table: [hand, ada]}",
    "playbook.yaml": FORM,
    "villages.yaml": "kind: list\nentries: [Gullhaven, Thrift]",
    "hand.yaml": """
        kind: playbook
        name: Hand
        home: Gullhaven
        stats: {Luck: +2, Nerve: -1}
        moves:
          - {name: Scout, roll: Nerve, text: Look about., results: {10+: All., 7-9: Some., miss: None.}}
          - {name: Sprint, text: "Run, then [[Scout]].", requires: Scout}
    """,
    "ada.yaml": "kind: filled\nsheet: hand\nname: Ada\nanswers: {moves: [Scout], stats: {Luck: +2, Nerve: 0}}",
}


def test_the_pack_that_is_spoilt_below_is_sound(shop):
    assert shop.lint(shop.pack(SOUND)).diagnostics == []


@pytest.mark.parametrize(
    ("file", "sound", "slip", "rule"),
    [
        ("hand.yaml", "Luck: +2", "Lukc: +2", "unknown-stat"),
        ("hand.yaml", "Nerve: -1", "Nevre: -1", "unknown-stat"),
        ("hand.yaml", "Luck: +2", "Luck: +9", "out-of-range"),
        ("hand.yaml", ", Nerve: -1", "", "missing-content"),
        ("hand.yaml", "roll: Nerve", "roll: Nevre", "unknown-stat"),
        ("hand.yaml", "home: Gullhaven", "home: Gulhaven", "unknown-value"),
        ("hand.yaml", "7-9", "7-nine", "unknown-result"),
        ("hand.yaml", "7-9", "7-10", "result-ranges"),
        ("hand.yaml", "7-9", "8-9", "result-ranges"),
        ("hand.yaml", "moves:", "movs:", "unknown-key"),
        ("hand.yaml", "requires: Scout", "requires: Scuot", "unknown-requirement"),
        ("hand.yaml", "requires: Scout", "replaces: Scuot", "unknown-requirement"),
        ("hand.yaml", "requires: Scout", "replaces: Sprint", "circular-requirement"),
        ("hand.yaml", "kind: playbook", "kind: playbok", "unknown-id"),
        ("hand.yaml", "None.}}", "None.}", "yaml-syntax"),
        ("hand.yaml", "text: Look about.", "text: Look about., rows: many", "wrong-type"),
        ("playbook.yaml", "type: moves", "type: mvoes", "wrong-type"),
        ("playbook.yaml", "values: villages}", "values: villages", "yaml-syntax"),
        ("villages.yaml", "Thrift]", "Thrift", "yaml-syntax"),
        ("game.yaml", "Nerve]", "Nerve", "yaml-syntax"),
        ("game.yaml", "stats:", "stast:", "unknown-key"),
        ("ada.yaml", "[Scout]", "[Scuot]", "unknown-value"),
        ("ada.yaml", "Nerve: 0", "Nevre: 0", "unknown-stat"),
        ("ada.yaml", "Nerve: 0", "Nerve: 7", "out-of-range"),
    ],
)
def test_one_slip_gives_one_finding_in_its_own_file(shop, file, sound, slip, rule):
    result = shop.lint(shop.pack(SOUND | {file: SOUND[file].replace(sound, slip)}))
    assert [place[:2] for place in result.places] == [(rule, file)]


def test_a_check_speaks_up_when_the_finding_that_it_echoed_is_turned_off(shop):
    files = SOUND | {"hand.yaml": SOUND["hand.yaml"].replace("+2", "+3"), "ada.yaml": sheet("- {type: lines}")}
    assert shop.lint(shop.pack(files)).rules == ["stat-sum"]
    assert shop.lint(shop.pack(files | {"game.yaml": GAME + "rules: {stat-sum: ignore}"})).rules == ["modest"]


def test_a_fault_in_a_form_is_reported_once_however_many_documents_use_it(shop):
    form = "kind: form\nblocks: [{type: text, title: '{name}', content: 'See [[Nowhere]].'}]"
    documents = {f"{name}.yaml": f"kind: playbook\nname: {name}" for name in ("Hand", "Mate")}
    assert shop.lint(shop.pack({"playbook.yaml": form} | documents)).places == [
        ("unknown-reference", "playbook.yaml", 2)
    ]


def test_every_finding_comes_in_one_run_in_file_order(shop):
    blocks = """
        - {type: text, content: "[[Nowhere]] needs Nevre"}
        - {type: lines, rows: many}
        - {type: list, count: 2, content: [Rope], titel: Kit}
    """
    files = {"b.yaml": sheet(blocks), "a.yaml": "kind: [", "c.yaml": sheet("- {type: image, content: no.png}")}
    assert [(rule, file) for rule, file, _ in shop.lint(shop.pack(files)).places] == [
        ("yaml-syntax", "a.yaml"),
        *((rule, "b.yaml") for rule in ("unknown-reference", "near-miss", "wrong-type", "item-count", "unknown-key")),
        ("missing-image", "c.yaml"),
    ]
