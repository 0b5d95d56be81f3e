"""Valid YAML of the wrong shape, which fuzzing by bytes seldom reaches."""

import copy
import random

import pytest
import yaml
from support import EXAMPLES

from generator.pipeline.sources import load_projects

SHAPES = [
    "",
    "x",
    "false",
    "-1",
    "999",
    "1..",
    "a.b",
    "extra",
    "group",
    [],
    ["x"],
    [["x"]],
    [{}],
    {},
    {"x": "y"},
    {"content": []},
]
KEYS = ["content", "from", "append", "id", "type", "name", "entries", "values", "brief", "back", "extra", "<<", " "]
ANSWERED = """
kind: sheet
name: Log
blocks:
  - {id: look, type: options, content: {Eyes: [grey]}}
  - {id: gear, type: checklist, choose: 1, content: [{name: Lamp, entries: [Oil]}]}
  - {type: group, content: [{id: ties, type: prompts, content: [Who]}, {id: debts, type: table, columns: [To]}]}
  - {id: harm, type: track, content: 3}
  - {id: stats, type: stats, names: [Grit], content: {Grit: 1}}
  - {id: skills, type: ratings, content: [{name: Climb, entries: [Grip]}]}
"""
ANSWERS = """
kind: filled
name: Ann
sheet: log
answers: {look: {Eyes: grey}, gear: {Lamp: [Oil]}, ties: [Me], debts: [[Cook]], harm: 1, stats: {Grit: 1},
  skills: {Climb: {dots: 1, picks: [Grip]}}}
"""


def slots(tree):
    for key in tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
        yield tree, key
        yield from slots(tree[key])


@pytest.mark.parametrize("seed", range(40))
def test_a_value_of_the_wrong_shape_never_crashes_and_never_drops_a_document_in_silence(shop, seed):
    pack = shop.copy(EXAMPLES / "lantern")
    shop.write("lantern/log.yaml", ANSWERED)
    shop.write("lantern/ann.yaml", ANSWERS)
    chance = random.Random(seed)
    path = chance.choice(sorted(pack.rglob("*.yaml")))
    tree = yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
    holder, key = chance.choice(list(slots(tree)))
    key = chance.choice([key, chance.choice(KEYS)]) if isinstance(holder, dict) else key
    holder[key] = copy.deepcopy(chance.choice(SHAPES))
    path.write_text(yaml.safe_dump(tree), "utf-8")

    result = shop.lint(pack)
    assert all(each["file"] and each["file"] != "." for each in result.diagnostics)
    if result.code == 0:
        (project,) = load_projects([str(pack)])
        assert set(project.pack.documents) == set(project.pack.files)
