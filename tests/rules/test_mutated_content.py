"""Whatever is done to sound content, the result is findings or success."""

import shutil

from hypothesis import given, settings
from hypothesis import strategies as st
from support import EXAMPLES

LANTERN = EXAMPLES / "lantern"
FILES = {
    each.relative_to(LANTERN).as_posix(): each.read_text(encoding="utf-8") for each in sorted(LANTERN.rglob("*.yaml"))
}
FILES["ada.yaml"] = """\
kind: filled
sheet: log
name: Ada
answers:
  harm: 2
  gear: [Lamp, Lens]
  skills: {Rowing: {dots: 1, picks: [Steady]}}
  debts:
    - [Bea, 2]
"""
FILES["log.yaml"] = """\
kind: sheet
name: Log
blocks:
  - {id: harm, type: track, content: 3}
  # playpress: ignore[item-count]
  - id: gear
    type: checklist
    count: 4
    choose: 1..2
    content: [Lamp, {name: Lens, requires: Lamp}, {name: Boat, later: true}]
  - id: skills
    type: ratings
    content:
      - name: Rowing
        entries: [Steady, Swift]
  - {id: debts, type: table, columns: [Who, {name: Owed, boxes: 3}]}
checks:
  - id: unhurt
    of: answers
    test: answers.harm < 3 and party | length < 4
    message: Rest first.
    at: harm
"""
VALUES = [
    "",
    "[]",
    "{}",
    "~",
    "false",
    "0",
    "-1",
    "99999999999",
    "²",
    "3..1",
    "..",
    "[[",
    "'[[|]]'",
    "''",
    "' '",
    "___",
]
VALUES += [
    "[a, [b]]",
    "[[]]",
    "{a: {b: c}}",
    "{name: ''}",
    "[{}]",
    "*a",
    "!!set {a}",
    "../x.png",
    "Тhe Ü",
    "log",
    "moves",
]
DAMAGE = st.sampled_from([*VALUES, *":,-#'\"[]{}\t\n"])


@st.composite
def mutations(draw):
    name = draw(st.sampled_from(list(FILES)))
    lines = FILES[name].splitlines()
    for _ in range(draw(st.integers(1, 2))):
        index = draw(st.integers(0, len(lines) - 1))
        line, cut = lines[index], draw(st.integers(0, len(lines[index])))
        revalued = f"{line.partition(':')[0]}: {draw(st.sampled_from(VALUES))}"
        damaged = line[:cut] + draw(DAMAGE) + line[cut + 1 :]
        others = [[], [line, line], [f"  {line}"], [line[2:]], [draw(st.sampled_from(lines))]]
        lines[index : index + 1] = draw(st.sampled_from([[revalued], [revalued], [damaged], *others]))
    return name, "\n".join(lines)


def test_the_content_is_sound_before_it_is_mutated(shop):
    assert shop.lint(shop.pack(FILES)).diagnostics == []


@settings(max_examples=100)
@given(mutation=mutations())
def test_mutated_content_gives_placed_findings_or_success(shop, mutation):
    name, text = mutation
    shutil.rmtree(shop.folder / "tides", ignore_errors=True)
    result = shop.lint(shop.pack(FILES | {name: text}))

    assert result.code == any(each["severity"] == "error" for each in result.diagnostics)
    for found in result.diagnostics:
        lines = (shop.folder / found["file"]).read_text(encoding="utf-8").split("\n")
        assert 1 <= found["line"] <= len(lines) + 1
        assert found["message"]
